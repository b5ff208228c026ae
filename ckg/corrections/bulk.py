"""Many corrections from one file: an edited review, edited mentions, a list of pairs, or an export."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from pathlib import Path

import msgspec

from ckg import lookup, progress
from ckg.corrections import people
from ckg.corrections.ledger import Ledger, timestamp
from ckg.corrections.spellings import Spellings
from ckg.errors import CkgError, InputError
from ckg.files.sheets import Row, read_rows
from ckg.files.text import read_text
from ckg.loaders.identity import kinds
from ckg.loaders.records import Decision
from ckg.store import Store, marker

_IS_SAME = dict.fromkeys(("merge", "same", "yes", "y"), True) | dict.fromkeys(("split", "different", "no", "n"), False)
_UNCHANGED = "Nothing was changed."


def apply(store: Store, ledger: Ledger, file: Path, of: str, verb: str | None) -> None:
    """`verb` is what to do with each pair of a file that has no column `decision`."""
    if _is_export(file):
        for decision in _exported(file):
            ledger.keep(decision)
        return
    marker.ready(store)
    rows = read_rows(file)
    columns = set().union(*rows)
    if "a" in columns and not columns.isdisjoint(("b", "mentions")):
        _apply_pairs(store, ledger, file, _verdicts(file, rows, None if "decision" in columns else verb), of)
    elif "person" in columns and ("mention" in columns or {"publication", "position"} <= columns):
        _apply_mentions(store, ledger, file, rows)
    else:
        cause = "it needs rows under the columns a and b, or under publication, position and person"
        raise InputError(file, cause, "Edit what `review` or `people mentions` prints with --format csv.")


def decision_ids(file: Path) -> list[str]:
    if _is_export(file):
        return [decision.id for decision in _exported(file)]
    ids = [row["id"] for row in read_rows(file, ("id",), {"decision": "id"}) if row["id"]]
    if not ids:
        raise InputError(file, "it lists no decision", "Keep the rows to undo of `ckg people decisions`.")
    return ids


def _verdicts(file: Path, rows: Sequence[Row], verb: str | None) -> list[tuple[Row, bool]]:
    verdicts = []
    for row in rows:
        if word := verb or row["decision"].lower():
            if word not in _IS_SAME:
                raise InputError(file, f"{word!r} is no decision", "Write merge or split, or nothing.", row.line)
            verdicts.append((row, _IS_SAME[word]))
    if not verdicts:
        raise InputError(file, "no row has a decision", "Write merge or split in a column called decision.")
    return verdicts


def _apply_pairs(store: Store, ledger: Ledger, file: Path, verdicts: list[tuple[Row, bool]], of: str) -> None:
    spelled = cache(lambda kind: Spellings(ledger.inputs, kind))
    merged: dict[tuple[str, str], list[str]] = {}  # pairs may chain, so a whole set makes one decision
    for row, is_same in verdicts:
        with _blaming(file, row):
            kind = row["of"].lower() or of
            if not row["a"] or not (row["b"] or row["mentions"]):
                raise CkgError("a or b is empty")
            if kind not in kinds.SPELLED:
                _decide_people(store, ledger, row, is_same)
            elif is_same:
                a, b = (merged.get((kind, name), [name]) for name in map(spelled(kind).name, (row["a"], row["b"])))
                names = list(dict.fromkeys(a + b))
                merged |= {(kind, name): names for name in names}
            else:
                spelled(kind).separate(ledger, row["a"], row["b"])
    for (kind, name), names in merged.items():
        if name == names[0]:
            spelled(kind).merge(ledger, names)


def _decide_people(store: Store, ledger: Ledger, row: Row, is_same: bool) -> None:
    if row["b"]:
        (people.merge_typed if is_same else people.separate_typed)(store, ledger, [row["a"], row["b"]])
        return
    person = lookup.person(store, row["a"])["id"]
    held = people.mentions_of(store, [person])[person]
    chosen = row["mentions"].replace(";", " ").split()
    has_none = people.by_handle(held).keys().isdisjoint(chosen)
    if has_none and not is_same and len(lookup.current_ids(store, chosen)) == len(set(chosen)):
        return  # split already, as when a file is edited further and applied again
    part = people.pick(held, chosen)
    if rest := people.without(held, set(part)):
        (people.merge if is_same else people.split)(ledger, [rest, part])


def _apply_mentions(store: Store, ledger: Ledger, file: Path, rows: Sequence[Row]) -> None:
    now = store.read("identity/mentions", person=None)
    by_id = {one["mention"]: one for one in now}
    by_place = {(one["publication"], str(one["position"])): one for one in now}
    edited = {}
    for row in (row for row in rows if row["person"] and row["publication"] + row["mention"]):
        found = by_id.get(row["mention"]) or by_place.get((row["publication"], row["position"].removesuffix(".0")))
        if found is None and row["publication"]:
            cause = f"publication {row['publication']!r} has no author at position {row['position']!r}"
            raise InputError(file, cause, f"Positions count from 0. {_UNCHANGED}", row.line)
        if found is None or found["person"] != row["person"]:
            edited[found["mention"] if found else row["mention"]] = row
    owner = lookup.current_ids(store, [*edited, *{row["person"] for row in edited.values()}])
    held = people.mentions_of(store, owner.values())
    handled = people.by_handle([mention for mentions in held.values() for mention in mentions])
    wanted = {}
    for mention_id, row in edited.items():
        with _blaming(file, row):
            if mention_id not in handled:
                raise CkgError(f"no mention has the id {mention_id!r}")
            mention, target = handled[mention_id][0], owner.get(row["person"], row["person"])
            if target != mention.person:
                wanted[mention] = target
    if not wanted:
        progress.note(f"Every mention in {file} has that person already. Edit the column person to move one.")
    people.move(ledger, held, wanted)


def _is_export(file: Path) -> bool:
    return file.suffix.lower() in (".json", ".jsonl")


def _exported(file: Path) -> Iterator[Decision]:
    advice = f"Give a CSV file, or one that `ckg people export` wrote. {_UNCHANGED}"
    for line, text in enumerate(read_text(file).split("\n"), 1):
        if not text.strip():
            continue
        try:
            decision = msgspec.json.decode(text, type=Decision)
            made = timestamp(datetime.fromisoformat(decision.made))
        except (ValueError, OverflowError, RecursionError, msgspec.DecodeError) as error:
            raise InputError(file, f"this is no decision ({error})", advice, line) from None
        if not kinds.is_well_formed(decision.kind, decision.groups):
            raise InputError(file, "this is no merge or split", advice, line)
        yield msgspec.structs.replace(decision, made=made)


@contextmanager
def _blaming(file: Path, row: Row) -> Iterator[None]:
    try:
        yield
    except CkgError as error:
        raise InputError(file, str(error), f"Correct the row. {_UNCHANGED}", row.line) from None
