"""Chains of introductions between people."""
