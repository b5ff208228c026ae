"""From content to the reader of its format."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ckg.errors import InputError, UsageError
from ckg.files import json_items
from ckg.files.faults import Place, UnknownFormatError
from ckg.files.sheets import WORKBOOK_STARTS, Sheet, find_sheets, is_table, normalise
from ckg.files.text import MIB, STANDARD_INPUT, decode, gather
from ckg.loaders.formats import layouts
from ckg.loaders.formats.reading import Found, Reading, ReadOptions
from ckg.loaders.formats.registry import Family, Format, named

_XML = re.compile(r"\s*<[?!a-zA-Z]")
# Pasted JSON may come in a Markdown fence, or under a comment.
_AROUND_JSON = re.compile(r"\A(?:\s*+(?:```|//|#)[^\n]*)*+")
_JSON = re.compile(_AROUND_JSON.pattern + r'\s*(?:\{\s*["}]|\[\s*[\[{\]])')


def from_chunks(chunks: Iterator[bytes], reading: Reading, options: ReadOptions) -> Found:
    formats = named(options.format)
    head = next(chunks, b"")
    chunks = chain([head], chunks)
    # Formats are told by their ASCII marks, which are the same in every encoding.
    start = "" if head.startswith(WORKBOOK_STARTS) else head.decode("ascii", "ignore")
    start = start.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
    if _XML.match(start) and (format := _choose(formats, "xml", [start], reading)):
        return format.read(chunks, reading)
    is_json = _JSON.match(start) and any(format.family == "json" for format in formats)
    format = None if is_json else _choose(formats, "text", [start], reading)
    data = gather(chunks, reading.file, format.mark if format else b"")
    if data.startswith(WORKBOOK_STARTS):
        return from_sheets(find_sheets(data, reading.file, Columns(options).accepts), reading, options)
    text = decode(data, reading.file)
    del data  # a large export is held several times over while it is parsed
    if not text or text.isspace():
        return _nothing(reading, "the file is empty")
    if is_json:
        if around := _AROUND_JSON.findall(text[:MIB])[0]:
            text = "\n" * around.count("\n") + text[len(around) :].rstrip().removesuffix("```")
        return from_items(json_items.split(text, reading.file), formats, reading)
    if format:
        return format.read(text, reading)
    sheets = find_sheets(text, reading.file, Columns(options).accepts)
    if (
        reading.file == STANDARD_INPUT
        and not options.format
        and not (sheets[0].headers or _XML.match(start) or is_table(text))
    ):
        reading.format = "lines"
        return named("lines")[0].read(text, reading)
    return from_sheets(sheets, reading, options)


def from_items(items: Iterator[tuple[Place, json_items.Item]], formats: Sequence[Format], reading: Reading) -> Found:
    first = list(islice(items, 20))
    decoded = [json_items.parse(item, reading.file, place) for place, item in first]
    # A bare first record, with only a title, could be of any kind.
    if format := _choose(formats, "json", [item for item in decoded if isinstance(item, dict)], reading):
        return format.read(chain(first, items), reading)
    if first:
        raise _unknown(reading.file, "its JSON objects are of no known kind")
    return _nothing(reading, "the file holds no records")


def from_sheets(sheets: list[Sheet], reading: Reading, options: ReadOptions) -> Found:
    columns, titled = Columns(options), {sheet.name.casefold(): sheet for sheet in sheets if sheet.name}
    if titled and options.sheets:
        if missing := [name for name in options.sheets if name.casefold() not in titled]:
            choices = ", ".join(str(sheet.name) for sheet in sheets)
            raise InputError(reading.file, f"it has no sheet {missing[0]!r}", f"Choose from: {choices}.")
        sheets = [sheet for sheet in sheets if sheet.name in {titled[n.casefold()].name for n in options.sheets}]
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
            if sheet.total:
                yield sheet.place(sheet.total), "a row of totals"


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
        return [self._fields.get(header, f"other_{header}" if header in taken else header) for header in headers]

    def accepts(self, headers: list[str]) -> bool:
        renamed = set(self.renamed(headers))
        return any(format.fits(renamed) for format in self.formats)


def _nothing(reading: Reading, why: str) -> Found:
    reading.format = "empty"
    reading.notes.append(why)
    return iter(())


def _choose(formats: Sequence[Format], family: Family, evidence: Sequence[object], reading: Reading) -> Format | None:
    forced = len(formats) == 1
    for format in formats:
        if format.family == family and (forced or any(map(format.fits, evidence))):
            reading.format = format.name
            return format
    return None


def _unknown(file: str, cause: str) -> InputError:
    return UnknownFormatError(file, cause, "Name its format with --as, or export it as RIS, BibTeX or CSV.")


def _no_header(file: str, titles: list[str], options: ReadOptions) -> InputError:
    if options.format and not Columns(options).formats:
        return InputError(file, f"it is not in the format {options.format}", "Leave out --as.")
    headers = Columns(options).renamed([normalise(title) for title in titles])
    lacking = "name"
    if layouts.has(headers, layouts.PUBLICATIONS, "authors"):
        lacking = "title"
    elif layouts.has(headers, layouts.PUBLICATIONS, "title") and {"year", "doi", "journal", "venue"} & {*headers}:
        lacking = "authors"
    elif layouts.has(headers, layouts.PAGES, "query"):
        lacking = "url"
    elif layouts.has(headers, layouts.POSTS, "date") and len(headers) < 5:
        lacking = "text"
    seen = ", ".join(title.strip()[:30] for title in titles[:8])
    return UnknownFormatError(
        file,
        f"it is no known export, and as a sheet it has no {lacking} column (found: {seen})",
        f"Map a header with --column 'HEADER={lacking}', or name the format with --as (--as text for prose).",
    )
