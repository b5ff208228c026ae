"""Measures of rankings, groups, networks and summaries."""
