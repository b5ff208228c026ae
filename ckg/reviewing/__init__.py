"""Conflicts of interest, and reviewers for submissions."""
