"""Entities (the kinds of profile field) and the categories that group them."""

import tomllib
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import polars as pl

from ckg.errors import InputError
from ckg.loaders.formats.text import read_text
from ckg.loaders.records import Decision
from ckg.loaders.tables import Edges, Nodes, Table
from ckg.loaders.terms import Usage
from ckg.text.folding import entity_name

_KIND = "categories"
_OTHERWISE = "work"
_DEFAULTS = (
    ("research", "publications", "projects", "interests", "pages"),
    ("education", "education", "teaching"),
    ("personal", "bio"),
)


def entity_tables(usage: Usage, decisions: Sequence[Decision]) -> list[Table]:
    groups = [*_DEFAULTS, *(group for made in decisions if made.kind == _KIND for group in made.groups)]
    category_of = {entity: category for category, *entities in groups for entity in entities}
    part_of = pl.DataFrame(
        [(name, category_of.get(name, _OTHERWISE), int(counts.sum())) for name, counts in usage.occurrences.items()],
        schema={"start": pl.String, "end": pl.String, "count": pl.Int64},
        orient="row",
    )
    tables: list[Table] = [
        Nodes(("Entity",), part_of.select(id="start", name="start")),
        Nodes(("Category",), part_of.select(id="end", name="end").unique(maintain_order=True)),
        Edges("PART_OF", "Entity", "Category", part_of),
    ]
    for entity, counts in usage.occurrences.items():
        terms = np.flatnonzero(counts)
        rows = pl.DataFrame({"start": terms, "count": counts[terms]}).with_columns(end=pl.lit(entity))
        tables.append(Edges("OCCURS_IN", "Term", "Entity", rows))
    return tables


def read_categories(path: Path) -> Decision:
    """A TOML file of lines such as `research = ["publications", "grants"]`. It takes the place of the last one."""
    advice = 'Write one line for each category, such as: research = ["publications", "grants"]'
    try:
        given = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(path, f"not valid TOML ({error})", advice) from None
    for category, entities in given.items():
        if not isinstance(entities, list) or not all(isinstance(entity, str) for entity in entities):
            raise InputError(path, f"{category} is not a list of entities", advice)
    groups = tuple(tuple(map(entity_name, (category, *entities))) for category, entities in given.items())
    return Decision(_KIND, _KIND, datetime.now(UTC).isoformat(), groups, f"Categories from {path.name}")
