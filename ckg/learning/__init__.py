"""Relevance judgments, what to ask next, and the ranker learned from the answers."""

from ckg.errors import UsageError

DEPTH = 200  # people of the default ranking that the learned ranker reorders
STRATEGIES = ("random", "qbc", "elo-query", "elo-document", "elo-two-stage")


def require_strategy(name: str) -> str:
    if name not in STRATEGIES:
        raise UsageError(f"--strategy {name} is none of: {', '.join(STRATEGIES)}.")
    return name
