"""Found groups against true labels. Python matches the two files' items; Cypher does the counting."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ckg import progress
from ckg.errors import CkgError, InputError
from ckg.loaders.formats.sheets import read_rows
from ckg.store import Store

Key = tuple[str, ...]
Rows = Sequence[Mapping[str, str]]

# The first of each that a file has is used.
_ITEM_COLUMNS = (("publication", "position"), ("query", "url"), ("id",), ("url",), ("item",), ("name",))
_FOUND_COLUMNS = ("group", "topic", "cluster", "person", "label")
_TRUE_COLUMNS = ("person", "group", "label", "topic", "cluster", "class")


def score(store: Store, found_file: Path | str, truth_file: Path | str) -> list[tuple[str, float | None]]:
    found, truth = _read(found_file), _read(truth_file)
    key = _item_columns(found, truth, found_file, truth_file)
    groups = _values(found, key, _column(found, _FOUND_COLUMNS, found_file), keep_blank=True)
    truth = _of_matching_kind(truth, key, groups)
    labels = _values(truth, key, _column(truth, _TRUE_COLUMNS, truth_file), keep_blank=False)
    shared = sorted(groups.keys() & labels.keys())
    if not shared:
        raise CkgError(f"{found_file} and {truth_file} have no {' and '.join(key)} in common. Are they of one graph?")
    if missing := len(labels) - len(shared):
        progress.note(f"{missing:,} of the {len(labels):,} labelled items are not in {found_file}, and are left out.")

    def measures(names: Mapping[Key, str]) -> dict[str, float | None]:
        items = [{"name": names.get(one, ""), "groups": groups[one], "labels": labels[one]} for one in shared]
        return store.ask("evaluate/groups_pairs", items=items)[0] | store.ask("evaluate/groups_nmi", items=items)[0]

    result = measures({})
    result["pair_accuracy"] = result["pairwise_precision"]
    name_column = {"query": "query", "publication": "name"}.get(key[0], "")
    if name_column in truth[0]:
        names = {tuple(row[column] for column in key): row[name_column] for row in truth}
        result |= {f"{measure}_by_name": value for measure, value in measures(names).items()}
    counts = {
        "items": len(shared),
        "missing_items": missing,
        "groups": len({group for one in shared for group in groups[one]}),
        "labels": len({label for one in shared for label in labels[one]}),
    }
    return [*result.items(), *counts.items()]


def _read(file: Path | str) -> Rows:
    if rows := read_rows(file):
        return rows
    raise InputError(file, "it has no rows", "Give a table with an item and its group in each row.")


def _item_columns(found: Rows, truth: Rows, found_file: Path | str, truth_file: Path | str) -> Key:
    for columns in _ITEM_COLUMNS:
        if all(column in found[0] and column in truth[0] for column in columns):
            return columns
    raise CkgError(
        f"{found_file} and {truth_file} do not name their items alike. Both need the column id, "
        "or publication and position, or query and url."
    )


def _column(rows: Rows, choices: Sequence[str], file: Path | str) -> str:
    for column in choices:
        if column in rows[0]:
            return column
    raise InputError(file, "no column holds the groups", f"Call it one of: {', '.join(choices)}.")


def _values(rows: Rows, key: Key, column: str, keep_blank: bool) -> dict[Key, list[int]]:
    """Each item's groups, as numbers. An item found in no group is a group of its own."""
    numbers: dict[object, int] = {}
    values: defaultdict[Key, set[int]] = defaultdict(set)
    for row in rows:
        item = tuple(row[part] for part in key)
        if row[column] or keep_blank:
            # Each query numbers its groups afresh.
            value = (item[0] if key[0] == "query" else "", row[column] or item)
            values[item].add(numbers.setdefault(value, len(numbers)))
    return {item: sorted(held) for item, held in values.items()}


def _of_matching_kind(truth: Rows, key: Key, found: Iterable[Key]) -> Rows:
    """One file may label both people and venues, told apart by a column `kind`."""
    items = set(found)
    kinds = Counter(row["kind"] for row in truth if tuple(row[part] for part in key) in items)
    best = max(sorted(kinds), key=kinds.__getitem__, default="")
    return [row for row in truth if row["kind"] == best] or truth
