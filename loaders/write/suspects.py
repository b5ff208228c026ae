"""Which of some people's edges differ between two builds, so that their others need be neither read nor compared."""

from dataclasses import dataclass, replace

import polars as pl

from ckg.columns import places
from ckg.loaders.tables import Edges
from ckg.loaders.write.digests import Sealed, edge_hashes, end_hashes, leaving


@dataclass(frozen=True)
class Suspects:
    """Row numbers are the new graph's."""

    wanted: list[Edges]  # the new edges between each pair of nodes whose edges differ
    linked: list[Edges]  # those of the pairs that had edges before, sorted by their start


def suspects(before: Sealed, graph: Sealed, is_chosen: pl.Series) -> Suspects:
    """`before` has the edges of the people who are chosen in `graph`, and no others."""
    tables = [leaving(edges, is_chosen) for edges in graph.edges if edges.start == "Person"]
    new, old = [_keyed(graph, edges) for edges in tables], [_keyed(before, edges) for edges in before.edges]
    nothing = pl.DataFrame(schema={"pair": pl.UInt64, "edge": pl.UInt64})
    edges_now, edges_before = (pl.concat([nothing, *side]) for side in (new, old))
    sides = ((edges_now, edges_before), (edges_before, edges_now))
    pairs = pl.concat([ours.join(theirs, on="edge", how="anti")["pair"] for ours, theirs in sides]).implode()

    def differing(edges: Edges, keys: pl.DataFrame) -> Edges:
        return replace(edges, rows=edges.rows.filter(keys["pair"].is_in(pairs)))

    linked = [
        _renumbered(edges, before, graph) for edges in map(differing, before.edges, old) if edges.end in graph.nodes
    ]
    return Suspects(list(map(differing, tables, new)), linked)


def _keyed(graph: Sealed, edges: Edges) -> pl.DataFrame:
    """A hash of each edge's two ids, and one of all of it. Sums wrap around."""
    starts = graph.nodes[edges.start].rows["id"].hash(0).gather(edges.rows["start"])
    ends = end_hashes(graph.nodes, edges)
    whole = pl.Series(edge_hashes(edges.rows, ends))
    return pl.DataFrame({"pair": starts + ends.gather(edges.rows["end"]), "edge": starts + whole})


def _renumbered(edges: Edges, before: Sealed, graph: Sealed) -> Edges:
    """Only the distinct pairs, and not those with a node that goes."""
    ends = {
        column: places(before.nodes[label].rows["id"].gather(edges.rows[column]), graph.nodes[label].rows["id"])
        for column, label in (("start", edges.start), ("end", edges.end))
    }
    return replace(edges, rows=pl.DataFrame(ends).drop_nulls().unique().sort("start"))
