"""The few records that a change can bear on, where ids settle who is who and which records are one paper."""

from dataclasses import dataclass, replace

import polars as pl

from ckg.loaders.identity import keys
from ckg.loaders.inputs import Inputs
from ckg.loaders.reuse.index import Index, hashed
from ckg.loaders.reuse.memo import Memo

# If more of the records than this are near a change, reading them all is as quick.
MOST_NEARBY = 0.5
_RECORD = ("source", "position")


@dataclass(frozen=True)
class Nearby:
    # The records that come or go or that a decision points at, with all that could be taken for the same.
    touched_before: Inputs
    touched: Inputs
    people: pl.Series  # the keys of everyone on those
    inputs: Inputs  # the touched records, and all of those people's


def nearby(old: Inputs, new: Inputs, index: Index, memo: Memo) -> Nearby | None:
    """None if any record may be, or too many are. `index` is of the new inputs, and `memo` of the old."""
    if index.keys.is_empty() or memo.index.keys.is_empty():
        return None
    rows = pl.concat([index.keys, memo.index.keys.filter(~pl.col("source").is_in(list(new.sources)))])
    of_documents, of_people = rows.filter(~pl.col("is_person")), rows.filter("is_person")
    is_moved = pl.col("source").is_in(list(old.sources.keys() ^ new.sources.keys()))
    is_anchor = pl.col("key").is_in(hashed(keys.anchors([*old.decisions.values(), *new.decisions.values()])).implode())
    touched = _spread(of_documents.filter(is_moved | is_anchor), of_documents, _RECORD)
    named = of_people.join(touched, on=_RECORD, how="semi").select("key")
    held = memo.facts.input_ids.with_columns(key=hashed(memo.facts.input_ids["id"]))
    people = pl.concat([named, _spread(held.join(named, on="key", how="semi"), held, ("person",)).select("key")])
    records = _spread(pl.concat([touched, of_people.join(people, on="key", how="semi")]), of_documents, _RECORD)
    if records.n_unique(_RECORD) > MOST_NEARBY * sum(len(source.records) for source in new.sources.values()):
        return None
    return Nearby(_only(touched, old), _only(touched, new), people["key"], _only(records, new))


def _spread(some: pl.DataFrame, rows: pl.DataFrame, holder: tuple[str, ...]) -> pl.DataFrame:
    """The rows of these holders, of all who share a key with them, and so on."""
    found = rows.join(some, on=holder, how="semi")
    while len(more := rows.join(found, on="key", how="semi")) > len(found):
        found = rows.join(more, on=holder, how="semi")
    return found


def _only(records: pl.DataFrame, inputs: Inputs) -> Inputs:
    chosen = dict(records.group_by("source").agg(pl.col("position").unique().sort()).rows())
    sources = {
        key: replace(source, records=[source.records[position] for position in chosen.get(key, ())])
        for key, source in inputs.sources.items()
    }
    return Inputs(sources, inputs.decisions)
