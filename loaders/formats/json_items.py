"""JSON in any packaging (lines, an array, one object, a service's reply) as a run of objects."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from ckg.errors import InputError
from ckg.loaders.formats.reading import Place, fault

# Where services put their list of records.
_WRAPPERS = ("message", "items", "results", "records", "data", "publications", "people", "posts", "pages")
_SPACE = re.compile(r"[\s,\ufeff]*")


def parse(text: str, file: str, place: Place) -> Any:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        values = list(_values(text, file, place))
    if len(values) != 1:
        raise fault(file, place, "it holds more than one JSON value", "Put each record on a line of its own.")
    return values[0][1]


def split(text: str, file: str) -> Iterator[tuple[Place, Any]]:
    """The top-level values. JSON Lines stay text, for the reader to decode as it likes."""
    first = text[_SPACE.match(text).end() :][: 1 << 26].partition("\n")[0].rstrip()  # type: ignore[union-attr]
    if first.startswith("{") and first.endswith("}"):
        for number, line in enumerate(text.split("\n"), 1):
            if line and not line.isspace():
                yield number, line
        return
    try:
        yield 1, msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        yield from _values(text, file, 1)


def unwrap(values: Iterator[tuple[Place, Any]], file: str) -> Iterator[tuple[Place, Any]]:
    """The records inside the values, decoded."""
    count = 0
    for place, value in values:
        decoded = parse(value, file, place) if isinstance(value, str) else value
        for item in records_in(decoded):
            count += 1
            yield (place if item is decoded else f"record {count}"), item


def records_in(value: Any, depth: int = 0) -> Iterator[Any]:
    if isinstance(value, list) and depth < 4:
        for item in value:
            yield from records_in(item, depth + 1)
        return
    if isinstance(value, dict) and depth < 4 and not value.keys() & {"title", "query", "text", "DOI"}:
        for key in _WRAPPERS:
            if isinstance(value.get(key), list | dict):
                yield from records_in(value[key], depth + 1)
                return
    yield value


def _values(text: str, file: str, place: Place) -> Iterator[tuple[Place, Any]]:
    """The lenient parser: it takes NaN and values that follow one another, and knows the line of a fault."""
    decoder = json.JSONDecoder(parse_constant=lambda name: None, strict=False)
    line, start, end = place if isinstance(place, int) else 1, 0, 0
    while (following := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line, start = line + text.count("\n", start, following), following
        try:
            value, end = decoder.raw_decode(text, start)
            msgspec.json.encode(value)  # half of a surrogate pair could not be stored
        except json.JSONDecodeError as error:
            cause = f"not valid JSON ({error.msg.removesuffix(' at')}, column {error.colno})"
            line += text.count("\n", start, error.pos)
            raise InputError(file, cause, "Correct the line, or export the file again.", line) from error
        except RecursionError as error:
            raise InputError(file, "JSON is nested past the limit", "Flatten the record.", line) from error
        except ValueError as error:
            raise InputError(file, "a number or a character is out of range", "Correct it.", line) from error
        yield line, value
