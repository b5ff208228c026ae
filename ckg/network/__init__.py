"""The links that SimRank and the grouping methods work on, as sparse matrices."""

DECAY = 0.8  # what each step away keeps of a similarity
