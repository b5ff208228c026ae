"""The list of command modules. Importing one registers its commands, in the order that help shows."""

from importlib import import_module

from ckg.cli.commands import app

_MODULES = (
    "loading",
    "convert",
    "openalex",
    "ranking",
    "paths",
    "reviewing",
    "people",
    "identity",
    "spellings",
    "groups",
    "simrank",
    "streams",
    "web",
    "web_search",
    "judging",
    "learning",
    "browse",
    "query",
    "report",
    "export",
    "evaluation",
    "server",
)

for _module in _MODULES:
    import_module(f"ckg.cli.{_module}")

__all__ = ["app"]
