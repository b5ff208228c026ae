"""The flat records of an XML file, streamed. Nothing outside the file is read, not even its DTD."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from html.entities import html5
from itertools import chain
from typing import NoReturn
from xml.parsers import expat

from ckg.errors import InputError
from ckg.files.text import LARGEST_RECORD, MIB

DEEPEST_XML = 100
LONGEST_ENTITY = 16  # a DTD names letters, and a bomb needs more


@dataclass(slots=True)
class Element:
    line: int
    attributes: dict[str, str]
    children: list[tuple[str, dict[str, str], str]]  # tag, attributes, and all the text within


def elements(chunks: Iterator[bytes], tags: Collection[str], file: str) -> Iterator[Element]:
    reader = _Reader(tags, file)
    size = 0
    for chunk in chain(chunks, [b""]):
        size += len(chunk)
        yield from reader.feed(chunk)
        if size - reader.last_record > LARGEST_RECORD + MIB:
            reader.refuse(f"a record is larger than the limit of {LARGEST_RECORD // MIB} MiB")


class _Reader:
    def __init__(self, tags: Collection[str], file: str) -> None:
        self.last_record = 0  # the byte at which it ended
        self._tags, self._file = tags, file
        self._open: list[dict[str, str]] = []
        self._texts: list[str] = []
        self._done: list[Element] = []
        self._record = Element(0, {}, [])
        self._level = 0  # the depth of the open record's children, or 0 outside a record
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.UseForeignDTD(True)  # an entity that the file does not define is then asked of `_entity`
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._texts.append
        parser.SkippedEntityHandler, parser.EntityDeclHandler = self._entity, self._declaration

    def feed(self, chunk: bytes) -> list[Element]:
        try:
            self._parser.Parse(chunk, not chunk)
        except (expat.ExpatError, LookupError, ValueError) as error:
            self.refuse(f"not well-formed XML ({str(error).partition(':')[0]})")
        done, self._done = self._done, []
        return done

    def refuse(self, cause: str) -> NoReturn:
        raise InputError(self._file, cause, "Download the file again.", self._parser.CurrentLineNumber)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        depth = len(self._open)
        self._open.append(attributes)
        if depth == self._level:
            self._texts.clear()
        elif depth >= DEEPEST_XML:
            self.refuse(f"XML is nested past the limit of {DEEPEST_XML} levels")
        if not self._level and tag in self._tags:
            self._record, self._level = Element(self._parser.CurrentLineNumber, attributes, []), depth + 1

    def _end(self, tag: str) -> None:
        attributes = self._open.pop()
        depth = len(self._open)
        if depth == self._level and depth:
            self._record.children.append((tag, attributes, " ".join("".join(self._texts).split())))
        elif depth < self._level:
            self._done.append(self._record)
            self._level, self.last_record = 0, self._parser.CurrentByteIndex

    def _entity(self, name: str, is_parameter: bool) -> None:
        self._texts.append(html5.get(f"{name};", f"&{name};"))

    def _declaration(self, name: str, is_parameter: bool, value: str | None, *source: str | None) -> None:
        if value is None:
            self.refuse(f"the entity {name[:40]} points outside the file, which is never followed")
        if not is_parameter and (len(value) > LONGEST_ENTITY or "&" in value):
            self.refuse(f"the entity {name[:40]} expands past the limit of {LONGEST_ENTITY} characters")
