"""Which nodes of a new graph differ from those stored, by their digests."""

from dataclasses import dataclass, field, replace

import polars as pl

from ckg.loaders.tables import Edges
from ckg.loaders.write.digests import Sealed, leaving
from ckg.loaders.write.suspects import Suspects

_FLAGS = {
    "is_new": pl.col("_row_stored").is_null(),
    "is_changed": (pl.col("_row") != pl.col("_row_stored")).fill_null(False),
    "is_relinked": pl.col("_links").ne_missing(pl.col("_links_stored")),
}


@dataclass(frozen=True)
class Difference:
    graph: Sealed
    # For each label, a row for each node: `id`, its digests, the three flags, and `node`: its element id, if known.
    states: dict[str, pl.DataFrame]
    gone: pl.DataFrame  # label, id, node
    # For each person, whether they are known to differ from the stored one in no more than terms and signature.
    reweighed: pl.Series | None = None
    # By label. Without them, any edge of a relinked node may differ.
    suspects: dict[str, Suspects] = field(default_factory=dict)

    @classmethod
    def between(cls, graph: Sealed, stored: pl.DataFrame) -> "Difference":
        states, gone = {}, [stored.filter(~pl.col("label").is_in(list(graph.nodes)))]
        for label, table in graph.nodes.items():
            rows, theirs = table.rows.select("id", "_row", "_links"), stored.filter(label=label)
            both = rows.join(theirs, on="id", how="left", maintain_order="left", suffix="_stored")
            states[label] = both.with_columns(**_FLAGS)
            if len(theirs) > (~states[label]["is_new"]).sum():
                gone.append(theirs.join(rows, on="id", how="anti"))
        return cls(graph, states, pl.concat(gone))

    def located(self, nodes: pl.DataFrame) -> "Difference":
        """With the element ids from columns `label`, `id` and `node`."""

        def joined(rows: pl.DataFrame) -> pl.DataFrame:
            return rows.drop("node").join(nodes, on=("label", "id"), how="left", maintain_order="left")

        states = {label: joined(rows) for label, rows in self.states.items()}
        return replace(self, states=states, gone=joined(self.gone))

    def wanted(self, label: str) -> list[Edges]:
        """The edges from the label's relinked nodes that may not be stored as they should."""
        if label in self.suspects:
            return self.suspects[label].wanted
        return [leaving(edges, self.states[label]["is_relinked"]) for edges in self.graph.edges if edges.start == label]

    def rewritten(self, label: str) -> pl.Series:
        """For each node, whether all its properties are set anew."""
        is_changed = self.states[label]["is_changed"]
        return is_changed & ~self.reweighed if label == "Person" and self.reweighed is not None else is_changed

    def edited(self) -> pl.DataFrame:
        """Columns `label` and `id`: the stored nodes that go, or are rewritten or relinked."""
        staying = [
            state.filter(self.rewritten(label) | state["is_relinked"], ~pl.col("is_new"))
            for label, state in self.states.items()
        ]
        return pl.concat(rows.select("label", "id") for rows in (self.gone, *staying))

    def ends(self) -> pl.DataFrame:
        """The same for the stored nodes at which an edge may come or go."""
        edges = [
            *(some for label in self.states for some in self.wanted(label)),
            *(some for suspects in self.suspects.values() for some in suspects.linked),
        ]
        found = [self.states[some.end].select("label", "id")[some.rows["end"].unique()] for some in edges]
        # A new node has no stored label.
        return pl.concat([self.gone.select("label", "id").clear(), *found]).drop_nulls().unique()
