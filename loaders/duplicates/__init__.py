"""One publication from many records, and the guard on users' own ids."""

from ckg.loaders.duplicates.grouping import shared_schemes
from ckg.loaders.duplicates.own_ids import check_ids, with_prefix
from ckg.loaders.duplicates.works import merge_publications

__all__ = ["check_ids", "merge_publications", "shared_schemes", "with_prefix"]
