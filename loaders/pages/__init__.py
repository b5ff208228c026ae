"""Search results to tables: pages, the layers of their addresses, and who each page is about."""

from ckg.loaders.pages.results import searched_names
from ckg.loaders.pages.tables import PageTables, page_tables

__all__ = ["PageTables", "page_tables", "searched_names"]
