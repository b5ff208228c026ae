"""Relevance judgments, what to ask next, and the ranker learned from the answers."""

DEPTH = 200  # people of the default ranking that the learned ranker reorders
STRATEGIES = ("random", "qbc", "elo-query", "elo-document", "elo-two-stage")
