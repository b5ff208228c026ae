"""Where each key occurs among the records, which tells what bears on what as long as ids settle who is who."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import polars as pl

from ckg.loaders.duplicates import shared_schemes
from ckg.loaders.identity import keys
from ckg.loaders.inputs import Inputs, Source
from ckg.loaders.records import Author, Profile, Publication

_SCHEMES = pl.Schema({"source": pl.String(), "papers": pl.List(pl.String), "people": pl.List(pl.String)})
_KEYS = pl.Schema({"source": pl.String, "position": pl.UInt32, "key": pl.UInt64, "is_person": pl.Boolean})


@dataclass(frozen=True)
class Index:
    # A row a source: the schemes of id that all its papers have, and all its people. Null if it has none of them.
    schemes: pl.DataFrame
    keys: pl.DataFrame  # a row for each key of each record; none unless the ids settle everything

    @classmethod
    def of(cls, inputs: Inputs, earlier: "Index | None") -> "Index":
        """Only the sources that `earlier` lacks are read."""
        earlier = earlier or cls(pl.DataFrame(schema=_SCHEMES), pl.DataFrame(schema=_KEYS))
        schemes = _updated(earlier.schemes, inputs, _schemes)
        is_settled = all(_have_one_in_common(schemes[column]) for column in ("papers", "people"))
        return cls(schemes, _updated(earlier.keys, inputs, _keys) if is_settled else earlier.keys.clear())


def hashed(texts: Iterable[str] | pl.Series) -> pl.Series:
    """A clash of two only makes more records seem related."""
    return pl.Series(texts if isinstance(texts, pl.Series) else list(texts), dtype=pl.String).hash()


def _updated(rows: pl.DataFrame, inputs: Inputs, rows_of: Callable[[Source], pl.DataFrame]) -> pl.DataFrame:
    known = set(rows["source"].unique())
    added = [rows_of(source) for source in inputs.sources.values() if source.id not in known]
    return pl.concat([rows.filter(pl.col("source").is_in(list(inputs.sources))), *added])


def _have_one_in_common(lists: pl.Series) -> bool:
    sets = [set(schemes) for schemes in lists.drop_nulls().to_list()]
    return not sets or bool(set.intersection(*sets))


def _schemes(source: Source) -> pl.DataFrame:
    papers = [record for record in source.records if isinstance(record, Publication)]
    profiles = [record for record in source.records if isinstance(record, Profile)]
    people: list[Author | Profile] = [*profiles, *(author for paper in papers for author in paper.authors)]
    found = [shared_schemes(holders) if holders else None for holders in (papers, people)]
    # Pages and posts have no keys.
    return pl.DataFrame(
        [(source.id, *(found if len(papers) + len(profiles) == len(source.records) else ([], [])))],
        _SCHEMES,
        orient="row",
    )


def _keys(source: Source) -> pl.DataFrame:
    parts = []
    for is_person, keys_of in ((False, keys.document), (True, keys.people)):
        found = [keys_of(record) for record in source.records]
        positions = [position for position, some in enumerate(found) for _ in some]
        rows = pl.DataFrame({"position": positions, "key": hashed(key for some in found for key in some)})
        parts.append(rows.with_columns(source=pl.lit(source.id), is_person=is_person).select(*_KEYS).cast(_KEYS))
    return pl.concat(parts)
