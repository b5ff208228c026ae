"""The kinds of Decision that identity reads, and what their `groups` hold. Cheap to import."""

# A group of anchors (see `anchors`) for each person. A split also keeps each of its groups together.
MERGE_PEOPLE, SPLIT_PEOPLE = "merge_people", "split_people"

# Spellings are of an "organization" or a "venue".
SPELLED = ("organization", "venue")


def merge_of(spelled: str) -> str:
    """Groups: (the name that stays,), the other names."""
    return f"merge_{spelled}"


def split_of(spelled: str) -> str:
    """Groups: (the old name,), (the new name,), the printed texts that move. With none, two names stay apart."""
    return f"split_{spelled}"


ALL = (MERGE_PEOPLE, SPLIT_PEOPLE, *map(merge_of, SPELLED), *map(split_of, SPELLED))
