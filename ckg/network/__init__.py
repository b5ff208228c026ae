"""The links that SimRank and the grouping methods work on, as sparse matrices."""
