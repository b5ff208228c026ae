"""The kinds of Decision that identity reads, and what their `groups` hold. Cheap to import."""

from collections.abc import Sequence

SPELLED = ("organization", "venue")


def merge_of(what: str) -> str:
    """Of a person, a group of anchors for each part. Else (the name that stays,) and the other names."""
    return f"merge_{what}"


def split_of(what: str) -> str:
    """Of a person, the anchors of what is left, and of each part that is taken off and stays together.

    What is left is not confirmed: it stays open to evidence, review and the undoing of earlier merges.
    Else (the old name,), (the new name,) and the printed texts that move; with none, two names are not one.
    """
    return f"split_{what}"


MERGE_PEOPLE, SPLIT_PEOPLE = merge_of("person"), split_of("person")
ALL = (MERGE_PEOPLE, SPLIT_PEOPLE, *map(merge_of, SPELLED), *map(split_of, SPELLED))


def is_well_formed(kind: str, groups: Sequence[Sequence[str]]) -> bool:
    if kind in (MERGE_PEOPLE, SPLIT_PEOPLE):
        return len(groups) > 1 and all(groups)
    size = 2 if kind in map(merge_of, SPELLED) else 3
    return kind in ALL and len(groups) == size and all(group and all(group) for group in groups[:2])
