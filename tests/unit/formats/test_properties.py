"""Whatever is written in a format is read back, and no damage to a file gives anything but a message."""

import csv
import io
import json
import textwrap
from datetime import date
from xml.sax.saxutils import escape

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pylatexenc.latexencode import unicode_to_latex

from ckg.errors import InputError
from ckg.loaders.formats import dates
from ckg.loaders.records import Record

PHRASE = "Éloge TY ER PT and R&D 50% a=b #1 x<y it's naïve Łódź @home nets, (a) 2020"
WORDS = st.sampled_from(PHRASE.split())
NAMES = st.builds(
    "{}, {}".format,
    st.sampled_from(["Lee", "van Dijk", "O'Neil", "Müller-Øst", "Anderson", "Dvořák"]),
    st.sampled_from(["Ann", "J. C.", "Bo", "José Luis", "Andy"]),
)
TITLES = st.lists(WORDS, min_size=1, max_size=20).map(" ".join)
PAPERS = st.lists(st.tuples(TITLES, st.lists(NAMES, max_size=4), st.integers(1900, 2030)), min_size=1, max_size=4)


def wrapped(text, indent):
    return f"\n{' ' * indent}".join(textwrap.wrap(text, 30, break_on_hyphens=False))


def bibtex(title, names, year):
    title, authors = (unicode_to_latex(text) for text in (title, " and ".join(names)))
    return f"@article{{k,\n title = {{{wrapped(title, 2)}}},\n author = {{{authors}}},\n year = {year}\n}}\n"


def ris(title, names, year):
    authors = "".join(f"AU  - {name}\n" for name in names)
    return f"TY  - JOUR\nTI  - {wrapped(title, 2)}\n{authors}PY  - {year}\nER  - \n"


def medline(title, names, year):
    authors = "".join(f"FAU - {name}\nAU  - X Y\n" for name in names)
    return f"PMID- 1\nTI  - {wrapped(title, 6)}\nDP  - {year} Mar\n{authors}\n"


def wos(title, names, year):
    return "PT J\nAF {}\nTI {}\nPY {}\nER\n\n".format("\n   ".join(names), wrapped(title, 3), year)


def csl(title, names, year):
    authors = [dict(zip(("family", "given"), name.split(", "), strict=True)) for name in names]
    return json.dumps({"type": "book", "title": title, "author": authors, "issued": {"date-parts": [[year]]}}) + "\n"


def dblp(title, names, year):
    authors = "".join(f"<author>{name}</author>" for name in names)
    return f"<article>{authors}<title>{escape(title)}</title><year>{year}</year></article>\n"


def sheet(title, names, year):
    row = io.StringIO()
    csv.writer(row).writerow([title, "".join(f"{name};" for name in names), year])
    return row.getvalue()


def native(title, names, year):
    return json.dumps({"title": title, "authors": [{"name": name} for name in names], "year": year}) + "\n"


WRITERS = [bibtex, ris, medline, wos, csl, dblp, sheet, native]
AROUND = {dblp: "<dblp>{}</dblp>", sheet: "title,authors,year\n{}"}


def written(writer, papers):
    return AROUND.get(writer, "{}").format("".join(writer(*paper) for paper in papers))


@pytest.mark.parametrize("writer", WRITERS)
@settings(max_examples=25)
@given(papers=PAPERS, encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_what_is_written_is_read(reading_of, writer, papers, encoding):
    records = reading_of(written(writer, papers).encode(encoding)).records
    assert [(one.title, [author.name for author in one.authors], one.year) for one in records] == papers


MARKS = st.sampled_from(
    [b"", b"\xff", b"\0", b"null", b"\nER  - ", b"\\ud800", *(bytes([c]) for c in b'{}[]"\\\n\t,;=#@<&$')]
)


@pytest.mark.parametrize("writer", WRITERS)
@settings(max_examples=40)
@given(damage=st.lists(st.tuples(st.integers(0, 250), st.integers(0, 6), MARKS), min_size=1, max_size=4))
def test_damage_gives_records_or_a_message(reading_of, writer, damage):
    data = written(writer, [("Über nets", ["Lee, Ann", "Chen, B."], 2020)] * 2).encode()
    for at, length, mark in damage:
        data = data[:at] + mark + data[at + length :]
    try:
        records = reading_of(data).records
    except InputError as error:
        assert "export" in str(error)  # the file's name
    else:
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(records), type=list[Record]) == records


@given(
    st.dates(date(1950, 1, 1), date(2049, 12, 31)),
    st.sampled_from(["%Y/%m/%d", "%d.%m.%Y", "%b %d, %Y", "%d %B %Y"]),
)
def test_date_spellings(day, spelling):
    assert dates.to_iso(day.strftime(spelling)) == day.isoformat()
