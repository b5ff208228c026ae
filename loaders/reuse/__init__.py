"""Building a graph again without repeating the work that a change leaves as it was."""
