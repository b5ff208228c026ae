"""Relevance judgments, what to ask next, and the ranker learned from the answers."""
