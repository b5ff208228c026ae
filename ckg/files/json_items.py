"""JSON in any packaging (lines, an array, one object, a service's reply) as a run of records.

An item stays undecoded text until its reader decodes just the keys that it needs.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Any, TypeVar

import msgspec
from msgspec import Raw

from ckg.errors import InputError
from ckg.files.faults import Place, fault

Item = str | Raw | dict[str, Any]
Items = Iterable[tuple[Place, Item]]
Shape = TypeVar("Shape")

# Where services put their list of records, and keys that only a record has.
_WRAPPERS = ("message", "items", "results", "records", "data", "publications", "people", "posts", "pages")
_OF_A_RECORD = frozenset(("title", "text", "DOI", "authorships", "authors", "sections"))
_SPACE = re.compile(r"[\s,]*")
_FIRST_LINE = re.compile(r"\s*\{[^\n]*\}[ \t]*\n\s*\S")
_DEEPEST_WRAPPER = 4
_SHALLOW = msgspec.json.Decoder(list[Raw] | dict[str, Raw] | str | float | bool | None)
UNDECODABLE = (msgspec.DecodeError, RecursionError)


def split(text: str, file: str) -> Iterator[tuple[Place, Item]]:
    values = _top_level(text, file)
    first = next(values)
    if _contents(first[1], file, first[0]) is None:
        return chain([first], values)
    records = (item for line, value in chain([first], values) for item in _records(value, file, line, 0))
    return zip(map("record {}".format, count(1)), records, strict=False)


def parse(item: Item, file: str, place: Place) -> Any:
    """The whole item, decoded."""
    if isinstance(item, dict):
        return item
    try:
        return msgspec.json.decode(item)
    except UNDECODABLE:
        values = list(_leniently(item if isinstance(item, str) else bytes(item).decode(), file, place))
    if len(values) != 1:
        raise fault(file, place, "it holds more than one JSON value", "Put each record on a line of its own.")
    return msgspec.json.decode(values[0][1])


def typed(items: Items, shape: type[Shape], file: str) -> Iterator[tuple[Place, Shape | str]]:
    """Each item in the given shape, or why it does not fit."""
    decode = msgspec.json.Decoder(shape, strict=False).decode
    for place, item in items:
        try:
            found: Shape | str | None = None if isinstance(item, dict) else decode(item)
        except UNDECODABLE:
            found = None
        try:
            found = found or msgspec.convert(parse(item, file, place), shape, strict=False)
        except msgspec.ValidationError as error:
            found = str(error).replace("`", "")
        yield place, found


def _top_level(text: str, file: str) -> Iterator[tuple[int, str | Raw]]:
    if _FIRST_LINE.match(text):
        return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    try:
        return iter([(1, msgspec.json.decode(text, type=Raw))])
    except UNDECODABLE:
        return _leniently(text, file, 1)


def _records(value: str | Raw, file: str, line: int, depth: int) -> Iterator[str | Raw]:
    inside = _contents(value, file, line) if depth < _DEEPEST_WRAPPER else None
    if inside is None:
        yield value
    elif inside and _contents(inside[0], file, line) is None:
        yield from inside
    else:
        for item in inside:
            yield from _records(item, file, line, depth + 1)


def _contents(value: str | Raw, file: str, line: int) -> list[Raw] | None:
    """What an array or a reply holds, or None for a record."""
    try:
        found = _SHALLOW.decode(value)
    except UNDECODABLE:
        found = _SHALLOW.decode(msgspec.json.encode(parse(value, file, line)))
    if isinstance(found, list):
        return found
    if not isinstance(found, dict) or found.keys() & _OF_A_RECORD:
        return None
    if "items" not in found and found.keys() & {"query", "name"}:
        return None
    return next(([found[key]] for key in _WRAPPERS if key in found and memoryview(found[key])[0] in b"[{"), None)


def _leniently(text: str, file: str, place: Place) -> Iterator[tuple[int, Raw]]:
    """The slow parser takes NaN and values that follow one another, and knows the line of a fault."""
    decoder = json.JSONDecoder(parse_constant=lambda name: None, strict=False)
    line, start, end = place if isinstance(place, int) else 1, 0, 0
    while (following := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line, start = line + text.count("\n", start, following), following
        try:
            value, end = decoder.raw_decode(text, start)
            encoded = msgspec.json.encode(value)
            msgspec.json.decode(encoded)
        except json.JSONDecodeError as error:
            cause = f"not valid JSON ({error.msg.removesuffix(' at')}, column {error.colno})"
            line += text.count("\n", start, error.pos)
            raise InputError(file, cause, "Correct the line, or export the file again.", line) from error
        except RecursionError as error:
            raise InputError(file, "JSON is nested past the limit", "Flatten the record.", line) from error
        except (ValueError, msgspec.DecodeError) as error:
            raise InputError(file, "a number or a character is out of range", "Correct it.", line) from error
        yield line, Raw(encoded)
