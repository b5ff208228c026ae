"""Users' own ids are one scheme for all sources, so two files numbered 1, 2, 3 must be kept apart."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence

from msgspec.structs import replace

from ckg.errors import InputError
from ckg.loaders.records import Page, Post, Profile, Publication, Record
from ckg.text.folding import fold

Labels = dict[str, dict[str, set[str]]]  # kind, then id: the titles or names that the id carries


def check_ids(new: Sequence[Record], file: str, others: Mapping[str, Sequence[Record]]) -> None:
    """Refuse a file if most of the ids that it shares with another source carry unrelated titles or names."""
    mine = _labels(new) if others else {}
    ids = set().union(*mine.values())
    for source in sorted(others) if mine else ():
        for kind, theirs in _labels(others[source], ids).items():
            shared = sorted(mine.get(kind, {}).keys() & theirs.keys())
            clashes = [id for id in shared if not _any_related(kind, mine[kind][id], theirs[id])]
            if 2 * len(clashes) > len(shared):
                id = clashes[0]
                cause = (
                    f"{len(clashes):,} of the {len(shared):,} {kind} ids that it shares with {source} "
                    f"mean something else there: {id} is {min(mine[kind][id])[:60]!r} here "
                    f"and {min(theirs[id])[:60]!r} there"
                )
                raise InputError(file, cause, "Load it with --id-prefix PREFIX to keep its ids apart.")


def with_prefix(records: Sequence[Record], prefix: str) -> list[Record]:
    """The records with a prefix on every id of the user's own, and on references among them."""
    cited = {record.id for record in records if isinstance(record, Publication)}

    def prefixed(record: Record) -> Record:
        if isinstance(record, Publication):
            record = replace(
                record,
                authors=tuple(replace(a, id=prefix + a.id) if a.id else a for a in record.authors),
                references=tuple(prefix + id if id in cited else id for id in record.references),
            )
        return record if isinstance(record, Page) or not record.id else replace(record, id=prefix + record.id)

    return [prefixed(record) for record in records]


def _labels(records: Sequence[Record], only: Container[str] | None = None) -> Labels:
    labels: Labels = {}
    for kind, id, label in _labelled(records):
        if id and (only is None or id in only) and label and label != id:
            labels.setdefault(kind, {}).setdefault(id, set()).add(label)
    return labels


def _labelled(records: Sequence[Record]) -> Iterator[tuple[str, str | None, str]]:
    for record in records:
        if isinstance(record, Publication):
            yield "publication", record.id, record.title
            for author in record.authors:
                yield "person", author.id, author.name
        elif isinstance(record, Profile):
            yield "person", record.id, record.name
        elif isinstance(record, Post):
            yield "post", record.id, record.text or record.title or ""


def _any_related(kind: str, ones: set[str], others: set[str]) -> bool:
    if not ones.isdisjoint(others):
        return True
    related = _related_names if kind == "person" else _related_texts
    return any(related(_words(one), _words(other)) for one in sorted(ones)[:5] for other in sorted(others)[:5])


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text[:1000]))


def _related_names(one: list[str], other: list[str]) -> bool:
    """A name in common, and the rest agreeing in an initial: Ann Lee is A. Lee, and is not Bo Lee."""
    from rapidfuzz.fuzz import ratio

    common = {word for word in one if len(word) > 1 and word in other}
    left, right = ({word for word in words if word not in common} for words in (one, other))
    if common and (not left or not right or len(common) > 1):
        return True
    if common and any(a[0] == b[0] and (min(len(a), len(b)) < 4 or a[:3] == b[:3]) for a in left for b in right):
        return True
    return ratio(" ".join(sorted(one)), " ".join(sorted(other))) >= 85


def _related_texts(one: list[str], other: list[str]) -> bool:
    from rapidfuzz.fuzz import token_set_ratio

    return token_set_ratio(" ".join(one), " ".join(other)) >= 80
