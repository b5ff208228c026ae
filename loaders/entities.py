"""Entities (the kinds of profile field) and the categories that group them."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from ckg.loaders import categories
from ckg.loaders.records import Decision
from ckg.loaders.tables import Edges, Nodes, Table
from ckg.loaders.terms import Counts

_OTHERWISE = "work"
_DEFAULTS = (
    ("research", "publications", "projects", "interests", "pages"),
    ("education", "education", "teaching"),
    ("personal", "bio"),
)


def entity_tables(used: Counts, decisions: Sequence[Decision]) -> list[Table]:
    occurrences = {entity: np.ones(matrix.shape[0], np.int32) @ matrix for entity, matrix in used.items()}
    groups = [*_DEFAULTS, *(group for made in decisions if made.kind == categories.KIND for group in made.groups)]
    category_of = {entity: category for category, *entities in groups for entity in entities}
    part_of = pl.DataFrame(
        [(name, category_of.get(name, _OTHERWISE), int(counts.sum())) for name, counts in occurrences.items()],
        schema={"start": pl.String, "end": pl.String, "count": pl.Int64},
        orient="row",
    )
    tables: list[Table] = [
        Nodes(("Entity",), part_of.select(id="start", name="start")),
        Nodes(("Category",), part_of.select(id="end", name="end").unique(maintain_order=True)),
        Edges("PART_OF", "Entity", "Category", part_of),
    ]
    for entity, counts in occurrences.items():
        terms = np.flatnonzero(counts)
        rows = pl.DataFrame({"start": terms, "count": counts[terms].astype(np.int64)}).with_columns(end=pl.lit(entity))
        tables.append(Edges("OCCURS_IN", "Term", "Entity", rows))
    return tables
