"""Printed names of people: their parts, and whether two could be one person. Cheap to import."""

from ckg.text.names.matching import Fit, block_key, block_keys, could_be_same, fit, fitting_pairs
from ckg.text.names.parsing import Name, parse

__all__ = ["Fit", "Name", "block_key", "block_keys", "could_be_same", "fit", "fitting_pairs", "parse"]
