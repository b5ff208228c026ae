"""Sentence embeddings: making them with an ONNX model, and keeping them current in the graph."""
