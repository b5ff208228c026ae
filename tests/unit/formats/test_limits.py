import gzip
import io
from itertools import chain, repeat

import openpyxl
import pytest

from ckg.errors import InputError
from ckg.files.text import MIB
from ckg.loaders.formats import Reading, ReadOptions
from ckg.loaders.formats.dispatch import from_chunks


@pytest.mark.parametrize(
    ("start", "filler", "most_read"),
    [
        (b'{"title": "', b"a", 66),
        (b"name,bio\nAnn,", b"a", 66),
        (b"@article{a, title={", b"a\n", 18),
        (b"TY  - JOUR\nAB  - ", b"a\n", 18),
        (b"<dblp><article><title>", b"a\n", 19),
    ],
)
def test_an_endless_line_or_record_is_refused_early(start, filler, most_read):
    rest = repeat(filler * (MIB // len(filler)), 1024)
    with pytest.raises(InputError, match="the limit"):
        list(from_chunks(chain([start], rest), Reading("file", ""), ReadOptions()))
    assert 1024 - len(list(rest)) <= most_read


LAUGHS = "".join(f'<!ENTITY a{n + 1} "&a{n};&a{n};">' for n in range(40))
DOUBLINGS = "".join(f"@string{{a{n + 1} = a{n} # a{n}}}\n" for n in range(40))
BOMBS = {
    "entities": f'<!DOCTYPE dblp [<!ENTITY a0 "ha">{LAUGHS}]><dblp><www><title>&a40;</title></www></dblp>',
    "nested XML": "<dblp>" + "<i>" * 10_000,
    "nested JSON": '{"title": "One", "x": ' + "[" * 100_000 + "]" * 100_000 + "}",
    "macros": f"@string{{a0 = {{ha}}}}\n{DOUBLINGS}",
    "gzip": gzip.compress(b"\n" * MIB) * 1024,
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_bombs_are_refused(reading_of, bomb):
    with pytest.raises(InputError, match="past the limit"):
        reading_of(BOMBS[bomb])


def test_a_far_off_cell_is_refused(reading_of):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "name", "x"
    book.save(saved)
    with pytest.raises(InputError, match="limit"):
        reading_of(saved.getvalue())


def test_xml_reads_nothing_outside_the_file(reading_of, tmp_path):
    (tmp_path / "outside.dtd").write_text('<!ENTITY x "outside">')
    link, body = (tmp_path / "outside.dtd").as_uri(), "<dblp><www><title>&x;</title></www></dblp>"
    assert reading_of(f'<!DOCTYPE dblp SYSTEM "{link}">{body}').records[0].title == "&x;"
    with pytest.raises(InputError, match="never followed"):
        reading_of(f'<!DOCTYPE dblp [<!ENTITY x SYSTEM "{link}">]>{body}')


def test_damaged_gzip_is_refused(reading_of):
    with pytest.raises(InputError, match="cut short"):
        reading_of(gzip.compress(b"name\nAnn Lee\n")[:-9])
