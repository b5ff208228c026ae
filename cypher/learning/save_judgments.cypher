// Store grades. A judge's new grade for a topic and a person replaces their earlier one.
// :params {judgments: [{topic: 'mt', person: 'a', judge: 'ana', grade: 2}]}
CYPHER 5
UNWIND $judgments AS row
MERGE (judgment:Judgment {id: row.topic + '\t' + row.person + '\t' + row.judge})
SET judgment += row, judgment.name = row.topic + ': ' + row.person, judgment.made = datetime()
