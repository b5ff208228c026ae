"""Measurements: `python -m bench`. docs/figures.md has the results."""
