"""Records to works."""

from collections.abc import Sequence

from ckg.loaders.records import Publication, Work


def merge_publications(given: Sequence[tuple[str, Publication]]) -> list[Work]:
    """One work for each publication, sorted by id. `given` pairs a source with a record, in any order."""
    import hashlib

    groups: dict[str, list[tuple[str, Publication]]] = {}
    for source, record in given:
        key = record.id or (
            record.ids[0] if record.ids else hashlib.sha256(repr(record).encode()).hexdigest()[:16]
        )
        groups.setdefault(key, []).append((source, record))
    return [
        Work(
            key,
            group[0][1] if len(group) == 1 else max((r for _, r in group), key=repr),
            tuple(sorted({s for s, _ in group})),
        )
        for key, group in sorted(groups.items())
    ]
