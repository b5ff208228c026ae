"""From content to the reader of its format."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from ckg.errors import InputError, UsageError
from ckg.loaders.formats import json_items, layouts
from ckg.loaders.formats.reading import Found, Reading, ReadOptions, UnknownFormatError
from ckg.loaders.formats.registry import Family, Format, named
from ckg.loaders.formats.sheets import WORKBOOK_STARTS, Sheet, find_sheets, normalise
from ckg.loaders.formats.text import MIB, decode, gather

_XML = re.compile(rb"(?:\xef\xbb\xbf)?\s*<[?!a-zA-Z]")
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{\]])')


def from_chunks(chunks: Iterator[bytes], reading: Reading, options: ReadOptions) -> Found:
    formats = named(options.format)
    head = next(chunks, b"")
    chunks = chain([head], chunks)
    if _XML.match(head) and (format := _choose(formats, "xml", head.decode("latin-1"), reading)):
        return format.read(chunks, reading)
    data = gather(chunks, reading.file)
    content = data if data.startswith(WORKBOOK_STARTS) else decode(data, reading.file)
    if isinstance(content, str):
        if not content or content.isspace():
            reading.format = "empty"
            reading.notes.append("the file is empty")
            return iter(())
        if _JSON.match(content) and any(format.family == "json" for format in formats):
            return _from_json(content, formats, reading)
        if format := _choose(formats, "text", content[:MIB], reading):
            return format.read(content, reading)
    return from_sheets(find_sheets(content, reading.file, Columns(options).accepts), reading, options)


def from_objects(items: Iterator[Any], formats: Sequence[Format], reading: Reading) -> Found:
    first = list(islice(items, 20))
    for _, item in first:
        if isinstance(item, dict) and (format := _choose(formats, "json", item, reading)):
            return format.read(chain(first, items), reading)
    if first:
        raise _unknown(reading.file, "its JSON objects are of no known kind")
    reading.format = "empty"
    reading.notes.append("the file holds no records")
    return iter(())


def from_sheets(sheets: list[Sheet], reading: Reading, options: ReadOptions) -> Found:
    columns, titled = Columns(options), {sheet.name.casefold(): sheet for sheet in sheets if sheet.name}
    if titled and options.sheets:
        if missing := [name for name in options.sheets if name.casefold() not in titled]:
            choices = ", ".join(str(sheet.name) for sheet in sheets)
            raise InputError(reading.file, f"it has no sheet {missing[0]!r}", f"Choose from: {choices}.")
        sheets = [
            sheet for sheet in sheets if sheet.name in {titled[n.casefold()].name for n in options.sheets}
        ]
    if not any(sheet.headers for sheet in sheets):
        raise _no_header(reading.file, sheets[0].titles if sheets else [], options)
    for label, listed in (("read", True), ("passed over, for want of a name or title column", False)):
        if found := [sheet.name for sheet in sheets if sheet.name and bool(sheet.headers) == listed]:
            reading.notes.append(f"sheets {label}: {', '.join(found)}")
    used: dict[str, None] = {}
    for sheet in sheets:
        if sheet.headers:
            sheet.headers = columns.renamed(sheet.headers)
            format = next(format for format in columns.formats if format.fits(sheet.headers))
            used[format.name] = None
            reading.format = "+".join(used)
            yield from format.read(sheet, reading, columns.wanted)


class Columns:
    """What `--column` and `--as` say about a sheet's header."""

    def __init__(self, options: ReadOptions) -> None:
        self.formats = [format for format in named(options.format) if format.family == "sheet"]
        self._fields: dict[str, str] = {}
        for option in options.columns:
            header, equals, field = option.rpartition("=")
            if not normalise(field) or (equals and not normalise(header)):
                raise UsageError(f"--column {option!r} should be HEADER or HEADER=FIELD.")
            self._fields[normalise(header or field)] = normalise(field)
        self.wanted = frozenset(self._fields.values())

    def renamed(self, headers: list[str]) -> list[str]:
        """A mapped column takes its field from one that has the field's own name."""
        taken = {self._fields[header] for header in headers if header in self._fields} & layouts.FIELDS
        return [
            self._fields.get(header, f"other_{header}" if header in taken else header) for header in headers
        ]

    def accepts(self, headers: list[str]) -> bool:
        renamed = set(self.renamed(headers))
        return any(format.fits(renamed) for format in self.formats)


def _from_json(text: str, formats: Sequence[Format], reading: Reading) -> Found:
    values = json_items.split(text, reading.file)
    place, first = next(values)
    values = chain([(place, first)], values)
    if isinstance(first, str):  # JSON Lines: native ones go to their reader undecoded, which is faster
        item = json_items.parse(first, reading.file, place)
        format = (
            _choose(formats, "json", item, reading)
            if next(json_items.records_in(item), None) is item
            else None
        )
        if format and format.name == "native":
            return format.read(values, reading)
    return from_objects(json_items.unwrap(values, reading.file), formats, reading)


def _choose(formats: Sequence[Format], family: Family, evidence: object, reading: Reading) -> Format | None:
    forced = len(formats) == 1
    for format in formats:
        if format.family == family and (forced or format.fits(evidence)):
            reading.format = format.name
            return format
    return None


def _unknown(file: str, cause: str) -> InputError:
    return UnknownFormatError(file, cause, "Name its format with --as, or export it as RIS, BibTeX or CSV.")


def _no_header(file: str, titles: list[str], options: ReadOptions) -> InputError:
    if options.format and not Columns(options).formats:
        return InputError(file, f"it is not in the format {options.format}", "Leave out --as.")
    seen = ", ".join(title.strip()[:30] for title in titles[:8])
    return UnknownFormatError(
        file,
        f"it is no known export, and as a sheet it has no name column, nor title and authors (found: {seen})",
        "Map a header with --column 'HEADER=name', or name the format with --as (--as text for a post).",
    )
