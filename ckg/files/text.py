"""Files as bytes and as text, within the limits on size and expansion."""

import gzip
import io
import sys
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ckg import progress
from ckg.errors import InputError
from ckg.files.faults import UnknownFormatError

MIB = 1 << 20
LONGEST_LINE = 64 * MIB
LARGEST_RECORD = 16 * MIB
LARGEST_TEXT = 2048 * MIB
GREATEST_EXPANSION = 200  # real exports expand 3 to 20 times
FREE_EXPANSION = 32 * MIB  # so little does no harm, however well it was packed
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
STANDARD_INPUT = "standard input"


def file_name(path: Path) -> str:
    return STANDARD_INPUT if str(path) == "-" else str(path)


def read_text(path: Path | str) -> str:
    """The text of a file or of standard input (`-`), unzipped and decoded, with \\n ending its lines."""
    file = file_name(Path(path))
    return decode(gather(read_chunks(Path(path)), file), file)


def read_chunks(path: Path) -> Iterator[bytes]:
    """The content, unzipped, a mebibyte at a time."""
    file = file_name(path)
    with _opened(path) as stream:
        packed = _Counted(stream)
        buffered = io.BufferedReader(packed)
        source = gzip.GzipFile(fileobj=buffered) if buffered.peek(2)[:2] == b"\x1f\x8b" else buffered
        size = 0
        while chunk := source.read(MIB):
            size += len(chunk)
            check_expansion(packed.size, size, file)
            yield chunk


def check_expansion(packed: int, unpacked: int, file: str) -> None:
    if unpacked > max(FREE_EXPANSION, GREATEST_EXPANSION * packed):
        cause = f"it expands more than {GREATEST_EXPANSION} times, which is past the limit"
        raise InputError(file, cause, "If you trust it, unpack it or save it as CSV, and load that.")


def gather(chunks: Iterator[bytes], file: str, record_mark: bytes = b"") -> bytes:
    """All the chunks, unless a line, a record or the whole is too long. A record begins with its mark."""
    parts: list[bytes] = []
    size = unbroken = unmarked = 0
    for chunk in chunks:
        parts.append(chunk)
        # JSON is often one line, so there the end of an object counts as a break.
        breaks = (b"\n", b"\r", b"},") if parts[0].startswith((b"[", b"{")) else (b"\n", b"\r")
        unbroken = 0 if any(mark in chunk for mark in breaks) else unbroken + len(chunk)
        marked = record_mark in chunk or record_mark in chunk.replace(b"\0", b"")
        unmarked = 0 if marked else unmarked + len(chunk)
        size += len(chunk)
        if unbroken > LONGEST_LINE:
            line = 1 + sum(part.count(b"\n") for part in parts)
            cause = f"the line is longer than the limit of {LONGEST_LINE // MIB} MiB"
            raise InputError(file, cause, "Save it with one record a line.", line)
        if unmarked > LARGEST_RECORD:
            raise InputError(
                file, f"a record is larger than the limit of {LARGEST_RECORD // MIB} MiB", "Export it again."
            )
        if size > LARGEST_TEXT:
            raise InputError(file, f"it is larger than the limit of {LARGEST_TEXT // MIB} MiB", "Split it.")
    return b"".join(parts)


def decode(data: bytes, file: str) -> str:
    from charset_normalizer import from_bytes

    # The first encoding that fits is taken: the library's own ranking can prefer cp1252 to sound UTF-8.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    match = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    # A stray NUL is dropped, but many of them mean that this is no text.
    if match is None or 20 * (text := str(match)).count("\0") > len(text):
        raise UnknownFormatError(file, "it is not text in a known encoding", "Save it as UTF-8 text.")
    if match.encoding == "cp1252":
        progress.note(f"{file}: read as Windows-1252; if letters look wrong, save it as UTF-8.")
    return tidy(text)


def tidy(text: str) -> str:
    """One spelling for what looks the same: line ends, spaces and accents. Joined files have a BOM each."""
    for written, plain in (("\r\n", "\n"), ("\r", "\n"), ("\0", ""), ("\ufeff", ""), ("\xa0", " ")):
        if written[0] in text:
            text = text.replace(written, plain)
    if text.isascii():
        return text
    # Line by line, since one loose accent would send the whole text down the slow path.
    return "\n".join([unicodedata.normalize("NFC", line) for line in text.split("\n")])


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if str(path) == "-":
            yield sys.stdin.buffer
        else:
            with path.open("rb") as stream:
                yield stream
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(file_name(path), "the gzip data is damaged or cut short", "Get it again.") from error
    except OSError as error:
        raise InputError(file_name(path), str(error.strerror or error), "Check the path.") from error


class _Counted(io.RawIOBase):
    """A stream that knows how much was read from it, which a pipe cannot tell."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self.size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        self.size += len(data)
        return len(data)
