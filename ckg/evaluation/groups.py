"""Found groups against true labels. Python matches the two tables' items; Cypher does the counting."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ckg import progress
from ckg.errors import CkgError, InputError
from ckg.files.rows import as_text, frame_rows, read_any_rows
from ckg.store import Store

Key = tuple[str, ...]

# The first of each that a table has is used.
_ITEM_COLUMNS = (("publication", "position"), ("query", "url"), ("id",), ("url",), ("item",), ("name",))
_FOUND_COLUMNS = ("group", "topic", "cluster", "person", "label", "class")
_TRUE_COLUMNS = ("person", "group", "label", "topic", "cluster", "class")
# Items known by these columns belong to a name, and are also scored one name at a time.
_NAME_COLUMN = {"query": "query", "publication": "name"}


@dataclass(frozen=True)
class _Table:
    title: str
    rows: Sequence[Mapping[str, str]]

    def has(self, *columns: str) -> bool:
        return all(column in self.rows[0] for column in columns)


def score(store: Store, found: Any, truth: Any) -> dict[str, float | None]:
    """Each argument is a file, a DataFrame, or a mapping from an item to its group or groups."""
    found, truth = _table(found, "the found groups"), _table(truth, "the true labels")
    key = _item_columns(found, truth)
    groups = _values(found, key, _FOUND_COLUMNS, keep_blank=True)
    truth = _of_matching_kind(truth, key, groups)
    labels = _values(truth, key, _TRUE_COLUMNS, keep_blank=False)
    shared = sorted(groups.keys() & labels.keys())
    if not shared:
        raise CkgError(
            f"{found.title} and {truth.title} have no {' and '.join(key)} in common. "
            "Check that both describe the same items."
        )
    if missing := len(labels) - len(shared):
        progress.note(f"Left out: {missing:,} of {len(labels):,} labelled items that are not in {found.title}.")

    def measures(names: Mapping[Key, str]) -> dict[str, float | None]:
        items = [{"name": names.get(one, ""), "groups": groups[one], "labels": labels[one]} for one in shared]
        pairs = store.ask("evaluate/groups_pairs", items=items)[0]
        return pairs | store.ask("evaluate/groups_nmi", items=items)[0]

    result = measures({})
    result["pair_accuracy"] = result["pairwise_precision"]
    if truth.has(name_column := _NAME_COLUMN.get(key[0], "")):
        names = {_item(row, key): row.get(name_column, "") for row in truth.rows}
        result |= {f"{measure}_by_name": value for measure, value in measures(names).items()}
    return result | {
        "items": len(shared),
        "missing_items": missing,
        "groups": len({group for one in shared for group in groups[one]}),
        "labels": len({label for one in shared for label in labels[one]}),
    }


def _table(given: Any, role: str) -> _Table:
    rows: Sequence[Mapping[str, str]]
    if isinstance(given, str | Path):
        role, rows = str(given), read_any_rows(Path(given))
    elif isinstance(given, Mapping):
        rows = as_text(
            {"id": item, "group": group}
            for item, held in given.items()
            for group in (held if isinstance(held, list | tuple | set | frozenset) else [held])
        )
    else:
        rows = frame_rows(given)
    if not rows:
        raise InputError(role, "there are no rows", "Give a table with an item and its group in each row.")
    return _Table(role, rows)


def _item_columns(found: _Table, truth: _Table) -> Key:
    for columns in _ITEM_COLUMNS:
        if found.has(*columns) and truth.has(*columns):
            return columns
    raise CkgError(
        f"{found.title} and {truth.title} do not name their items alike. Both need the column id, "
        "or publication and position, or query and url."
    )


def _item(row: Mapping[str, str], key: Key) -> Key:
    """pandas writes 3.0 in a column of positions that has gaps."""
    return tuple(row.get(column, "").removesuffix(".0" if column == "position" else "") for column in key)


def _values(table: _Table, key: Key, choices: Sequence[str], keep_blank: bool) -> dict[Key, list[int]]:
    """Each item's groups, as numbers. An item found in no group is a group of its own."""
    column = next(filter(table.has, choices), None)
    if column is None:
        raise InputError(table.title, "no column holds the groups", f"Call it one of: {', '.join(choices)}.")
    numbers: dict[object, int] = {}
    values: defaultdict[Key, set[int]] = defaultdict(set)
    for row in table.rows:
        item, value = _item(row, key), row.get(column)
        if value or keep_blank:
            # Each query numbers its groups afresh.
            scoped = (item[0] if key[0] == "query" else "", value or item)
            values[item].add(numbers.setdefault(scoped, len(numbers)))
    return {item: sorted(held) for item, held in values.items()}


def _of_matching_kind(truth: _Table, key: Key, found: Mapping[Key, object]) -> _Table:
    """One file may label both people and venues, told apart by a column `kind`."""
    kinds = Counter(row.get("kind", "") for row in truth.rows if _item(row, key) in found)
    best = max(sorted(kinds), key=kinds.__getitem__, default="")
    return _Table(truth.title, [row for row in truth.rows if row.get("kind", "") == best] or truth.rows)
