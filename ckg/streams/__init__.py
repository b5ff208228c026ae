"""Topics, summaries and timelines of a stream of texts."""
