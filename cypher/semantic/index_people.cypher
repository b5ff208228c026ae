// The vector index of people. It is made after the first embeddings, and so takes its width from the model.
CYPHER 5
CREATE VECTOR INDEX ckg_people_by_meaning IF NOT EXISTS FOR (n:Person) ON n.embedding
OPTIONS {indexConfig: {`vector.similarity_function`: 'cosine', `vector.quantization.enabled`: false}}
