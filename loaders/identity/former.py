"""Keeps every id that a person was ever shown by pointing at that person.

This is the one thing in the graph that depends on its history, so it is no table of a build.
"""

from collections import Counter
from collections.abc import Collection, Sequence

import polars as pl

from ckg.loaders.write.digests import Sealed
from ckg.store import Store


def carry(store: Store, graph: Sealed, leaving: Sequence[str]) -> None:
    """Call this before the Person nodes with the element ids `leaving` are deleted for `graph`."""
    stored = store.read("identity/former_ids")[0]
    before = dict(zip(stored["ids"], stored["people"], strict=True))
    if not (before or leaving):
        return
    traces = {row["id"]: row["traces"] for row in store.read("identity/leaving", nodes=list(leaving))}
    owner = _owners(graph, {*before, *before.values(), *traces}.union(*traces.values()))

    def heir(person: str) -> str | None:
        """Whoever has the id in some form; else whoever has most of what its bearer had."""
        votes = Counter(owner[trace] for trace in traces.get(person, ()) if trace in owner)
        return owner.get(person) or max(sorted(votes), key=votes.__getitem__, default=None)

    after = {one: heir(one) or heir(before.get(one, one)) for one in {*before, *traces}}
    rows = [(one, None if person == one else person) for one, person in sorted(after.items())]
    store.write_in_batches("identity/put_former_ids", rows=[row for row in rows if row[1] != before.get(row[0])])


def _owners(graph: Sealed, traces: Collection[str]) -> dict[str, str]:
    """The person of each of these ids, mention ids and printed names that the new graph has."""
    if "Person" not in graph.nodes:
        return {}
    people = graph.nodes["Person"].rows
    held = [
        people.select("id", trace=column).explode("trace", empty_as_null=False)
        for column in ("profile_mentions", "aliases")
    ]
    for wrote in (edges.rows for edges in graph.edges if edges.type == "WROTE"):
        wrote = wrote.with_columns(
            id=people["id"].gather(wrote["start"]),
            paper=graph.nodes["Publication"].rows["id"].gather(wrote["end"]),
        )
        held.append(wrote.select("id", trace=pl.col("name") + " @" + pl.col("paper")))
        held.append(wrote.select("id", trace=pl.col("mention").str.split(" ")).explode("trace", empty_as_null=False))
    held.append(people.select("id", trace="id"))  # last, so that it holds
    found = pl.concat(held).filter(pl.col("trace").is_in(list(traces)))
    return dict(zip(found["trace"], found["id"], strict=True))
