"""The graph of some inputs, built from nothing or with the memo of those before them."""

from dataclasses import replace

import polars as pl

from ckg import progress
from ckg.columns import places
from ckg.loaders import sources
from ckg.loaders.build import build, survey
from ckg.loaders.coauthors import note_crowded
from ckg.loaders.facts import Documents, Facts, understand
from ckg.loaders.gathering import gather
from ckg.loaders.inputs import Inputs
from ckg.loaders.reuse.fingerprints import fingerprints
from ckg.loaders.reuse.index import Index
from ckg.loaders.reuse.memo import Memo
from ckg.loaders.reuse.nearby import nearby
from ckg.loaders.reuse.splicing import spliced
from ckg.loaders.write.digests import Sealed, digests_of, link_digests, seal


def rebuild(old: Inputs, new: Inputs, memo: Memo | None) -> tuple[Sealed, Memo | None]:
    """The new graph and its memo. What the old memo shows to be unchanged may be left out, but not from digests."""
    with progress.step("Telling publications and people apart"):
        index = Index.of(new, memo.index if memo else None)
        near = nearby(old, new, index, memo) if memo else None
        sources.check_added(old, near.inputs if near else new)
        facts, documents = (memo and near and spliced(memo.facts, near)) or understand(gather(new))
    with progress.step("Counting terms and co-authors"):
        note_crowded(facts.authors)
        # Whom a page is about depends on everyone of that name, which no fingerprint covers.
        graph, people = _tables(facts, documents, new, None if documents.web else memo)
    return graph, None if documents.web else Memo(facts, index, people, digests_of(graph))


def _tables(facts: Facts, documents: Documents, inputs: Inputs, memo: Memo | None) -> tuple[Sealed, pl.DataFrame]:
    community = survey(facts, inputs.in_order())
    people = fingerprints(community)
    known = memo.fingerprints if memo else people.with_columns(plain_links=pl.lit(0, pl.Int64)).clear()
    people = people.join(known, on="own", how="left", maintain_order="left", suffix="_before")
    is_known, is_same = people["plain_links"].is_not_null(), people["whole"].eq_missing(people["whole_before"])
    tables = build(community, (~is_known).to_numpy(), (~is_same).to_numpy())
    graph = seal([*tables, documents.publications, documents.posts, *documents.web])
    if "Person" in graph.nodes:
        # A digest of edges is a sum, so the part for those that were not built can be added.
        unbuilt = people["plain_links"].fill_null(0)
        plain = link_digests(
            graph.nodes, [edges for edges in graph.edges if edges.start == "Person" and edges.type != "USES"]
        )
        people = people.with_columns(plain_links=unbuilt + plain["Person"])
        _set(graph, "Person", _links=graph.nodes["Person"].rows["_links"] + unbuilt)
    if memo:
        _keep(graph, memo, "Person", is_same, ("_row", "_links"))
        _keep(graph, memo, "Publication", documents.publications.rows["sources"].is_null(), ("_row",))
    return graph, people.drop("whole_before")


def _keep(graph: Sealed, memo: Memo, label: str, is_kept: pl.Series, columns: tuple[str, ...]) -> None:
    """Take these digests of some nodes from the memo."""
    if is_kept.any():
        rows, kept = graph.nodes[label].rows, memo.digests.filter(label=label)
        place = places(rows["id"], kept["id"])
        _set(graph, label, **{name: kept[name].gather(place).zip_with(is_kept, rows[name]) for name in columns})


def _set(graph: Sealed, label: str, **columns: pl.Series) -> None:
    graph.nodes[label] = replace(graph.nodes[label], rows=graph.nodes[label].rows.with_columns(**columns))
