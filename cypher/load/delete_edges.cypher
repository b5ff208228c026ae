// :params {edges: []}
CYPHER 5
UNWIND $edges AS edge
MATCH ()-[r]->() WHERE elementId(r) = edge
DELETE r
