"""BibTeX entries from bibtexparser, with @string, # and crossref resolved and nothing dropped."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bibtexparser import model
from bibtexparser.splitter import Splitter

from ckg.errors import InputError

logging.getLogger("bibtexparser").addHandler(logging.NullHandler())  # its faults are reported as skips

GREATEST_GROWTH = 10_000  # characters that @string macros may add to one value
_NO_KEY = re.compile(r"(?i)(@(?!string)\w{1,30}\s{0,9}\{)(?=\s*[\w-]+\s*=\s*[{\"])")
_PIECE_MARK = re.compile(r'\\.|[{}"#=]')
_INHERITED = ("year", "date", "month", "booktitle")


@dataclass(slots=True)
class Entry:
    key: str
    fields: dict[str, str]  # by lower-case name, still in LaTeX


def entries(text: str, file: str) -> Iterator[tuple[int, Entry | str]]:
    """Each entry's line, with the entry or why it cannot be read."""
    macros: dict[str, str] = {}
    found: list[tuple[int, Entry | str]] = []
    for block in Splitter(_NO_KEY.sub(r"\1,", text)).split().blocks:
        line = (block.start_line or 0) + 1
        # The parser sets aside a block that repeats a key or a field, as real exports do.
        while isinstance(block, model.ParsingFailedBlock) and block.ignore_error_block:
            block = block.ignore_error_block
        try:
            if isinstance(block, model.Entry):
                found.append((line, Entry(block.key, _fields(block.fields, macros))))
            elif isinstance(block, model.String):
                macros[block.key.lower()] = _value(block.value, macros)[0]
        except OverflowError as error:
            cause = f"@string macros expand past the limit of {GREATEST_GROWTH:,} characters"
            raise InputError(file, cause, "Write the value out.", line) from error
        if isinstance(block, model.ParsingFailedBlock) and not (block.raw or "").lower().startswith("@comment"):
            found.append((line, "the entry's braces, quotes or commas do not match"))
    _inherit([entry for _, entry in found if isinstance(entry, Entry)])
    return iter(found)


def _fields(given: list[model.Field], macros: dict[str, str]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for field in given:
        name, rest = field.key, field.value
        while name:
            value, following, rest = _value(rest, macros)
            fields.setdefault(name.rpartition("\n")[2].strip().lower(), value)  # a comment may precede it
            name = following
    return fields


def _value(raw: str, macros: dict[str, str]) -> tuple[str, str, str]:
    """The text, and where a comma was forgotten after it, the next field's name and all that follows."""
    if raw[:1] == "{" and raw[-1] == "}" and "#" not in raw and "=" not in raw:
        return raw[1:-1], "", ""
    pieces: list[str] = []
    start, depth, quoted = 0, 0, False
    for mark in _PIECE_MARK.finditer(raw):
        sign = mark[0]
        depth += (sign == "{") - (sign == "}")
        quoted ^= sign == '"' and depth == 0
        if depth or quoted or sign not in "#=":
            continue
        before, start = raw[start : mark.start()].strip(), mark.end()
        if sign == "=" and len(words := before.rsplit(None, 1)) == 2:
            return _joined([*pieces, words[0]], macros), words[1], raw[start:].strip()
        pieces.append(before)
    return _joined([*pieces, raw[start:].strip()], macros), "", ""


def _joined(pieces: list[str], macros: dict[str, str]) -> str:
    texts = [_piece(piece, macros) for piece in pieces]
    if sum(map(len, texts)) > sum(map(len, pieces)) + GREATEST_GROWTH:
        raise OverflowError
    return "".join(texts)


def _piece(piece: str, macros: dict[str, str]) -> str:
    if piece[:1] in ("{", '"'):
        return piece[1 : piece.rfind("}" if piece[0] == "{" else '"')]
    return macros.get(piece.lower(), piece)


def _inherit(found: list[Entry]) -> None:
    parents = {entry.key.lower(): entry.fields for entry in found}
    for fields in (entry.fields for entry in found if "crossref" in entry.fields):
        parent = parents.get(fields["crossref"].lower(), {})
        for name, value in ({"booktitle": parent.get("title", "")} | parent).items():
            if name in _INHERITED and value:
                fields.setdefault(name, value)
