"""The inputs by kind, with duplicates combined, in an order that does not depend on that of loading."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import msgspec

from ckg.loaders.duplicates import merge_publications
from ckg.loaders.inputs import Inputs
from ckg.loaders.records import Decision, Page, Post, Profile, Publication, Work


@dataclass(frozen=True)
class Gathered:
    """A str beside a record is its source's id."""

    works: list[Work]
    profiles: list[Profile]
    pages: list[tuple[str, Page]]
    posts: list[tuple[str, Post]]
    decisions: list[Decision]


def gather(inputs: Inputs) -> Gathered:
    given: defaultdict[type, list[tuple[str, Any]]] = defaultdict(list)
    for key in sorted(inputs.sources):
        for record in inputs.sources[key].records:
            given[type(record)].append((key, record))
    profiles: set[Profile] = {profile for _, profile in given[Profile]}
    if given[Page]:
        from ckg.loaders.pages import searched_names

        profiles |= set(map(Profile, searched_names([page for _, page in given[Page]])))
    return Gathered(
        works=merge_publications(given[Publication]),
        profiles=sorted(profiles, key=msgspec.json.encode),
        pages=given[Page],
        posts=given[Post],
        decisions=inputs.in_order(),
    )
