"""What differs from the stored graph, told from the memo: only the nodes that the write touches are read."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import polars as pl

from ckg.loaders.build import person_edges, survey
from ckg.loaders.inputs import Inputs
from ckg.loaders.reuse.memo import Memo
from ckg.loaders.tables import Nodes, Table
from ckg.loaders.terms import strongest_terms, uses_edges
from ckg.loaders.write.difference import Difference
from ckg.loaders.write.digests import NONE, Sealed, seal
from ckg.loaders.write.suspects import Suspects, suspects
from ckg.store import Store


def compare(store: Store, graph: Sealed, old: Inputs, memo: Memo, left: Memo) -> Difference | None:
    """None if one of those nodes is not as `memo` has it. `left` is the memo of the new graph."""
    reweighed = left.fingerprints["own"].is_in(memo.fingerprints["own"].implode())
    difference = Difference.between(graph, memo.digests.with_columns(node=pl.lit(None, pl.String)))
    difference = replace(difference, reweighed=reweighed)
    with ThreadPoolExecutor(1) as beside:
        edited = difference.edited()
        first = beside.submit(_look_up, store, edited)
        if "Person" in graph.nodes:
            is_relinked = difference.states["Person"]["is_relinked"]
            difference.suspects["Person"] = _suspects(graph, is_relinked, reweighed, old, memo)
        ends = difference.ends().join(edited, on=("label", "id"), how="anti")
        found = pl.concat([_look_up(store, ends), first.result()]).unique()
    # A row's digest covers its id.
    nodes = memo.digests.join(found, on=("label", "_row", "_links")).select("label", "id", "node")
    if len(pl.concat([edited, ends]).join(nodes, on=("label", "id"), how="anti")):
        return None
    return difference.located(nodes)


def _look_up(store: Store, nodes: pl.DataFrame) -> pl.DataFrame:
    ids = {label: nodes.filter(label=label)["id"].to_list() for label in ("Person", "Term")}
    others = nodes.filter(~pl.col("label").is_in(list(ids)))["id"].to_list()
    row = store.read("load/digests_of", batch={**ids, "others": others})[0]
    return pl.DataFrame(row, NONE.drop("id").schema)


def _suspects(graph: Sealed, is_relinked: pl.Series, reweighed: pl.Series, old: Inputs, memo: Memo) -> Suspects:
    """By building the relinked people's edges as they were. Of the reweighed, only the terms can differ."""
    facts = memo.facts
    relinked, rebuilt = (
        facts.people["id"].is_in(graph.nodes["Person"].rows["id"].filter(chosen).implode()).to_numpy()
        for chosen in (is_relinked, is_relinked & ~reweighed)
    )
    community = survey(facts, old.in_order())
    ids = {
        "Person": facts.people["id"],
        "Publication": facts.works["id"],
        "Section": facts.sections["id"],
        "Term": facts.terms["id"],
        "Venue": community.venues.names,
        "Organization": community.sightings["end"].unique(),
    }
    before: list[Table] = [
        *(Nodes((label,), column.to_frame("id")) for label, column in ids.items()),
        *person_edges(community, rebuilt),
        uses_edges(community.usage, strongest_terms(community.usage, facts.counts, relinked)),
    ]
    return suspects(seal(before), graph, is_relinked)
