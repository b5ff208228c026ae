"""Readers and the joining of duplicates. No server is needed."""

import csv
import time
from collections.abc import Callable, Iterator
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from bench.harness import ACL, Figure
from bench.large_exports import EXPORTS, SAMPLES
from ckg.loaders.duplicates import merge_publications
from ckg.loaders.formats import Reading, read, read_all
from ckg.loaders.records import Author, Publication

Given = list[tuple[str, Publication]]


def quality() -> Iterator[Figure]:
    with (EXPORTS / "expected.csv").open(encoding="utf-8") as stream:
        expected = list(csv.reader(stream))[1:]
    readings = [read(EXPORTS / row[0]) for row in expected]
    exact = sum(summary(reading) == row[1:] for reading, row in zip(readings, expected, strict=True))
    yield Figure("exports with the expected counts and first record", str(exact), str(len(expected)))

    records = [record for reading in readings for record in reading.records if isinstance(record, Publication)]
    given = [(str(number), record) for number, record in enumerate(records) if record.ids]
    found = _joined([(number, replace(record, ids=())) for number, record in given])
    yield _pairs("exports, ids hidden", found, _joined(given))

    # ACL lists some papers twice, so a copy is right if it joins a paper of the same title.
    papers = [paper for _, paper in _acl()[::3] if paper.authors]
    given = [(f"{number}", paper) for number, paper in enumerate(papers)]
    given += [(f"{number} copy", _respelled(paper)) for number, paper in enumerate(papers)]
    titles = {number: papers[int(number.split()[0])].title.lower() for number, _ in given}
    found = _joined(given)
    right = {pair for pair in found if titles[pair[0]] == titles[pair[1]]}
    value = f"{len(right) / len(found):.3f}; {len(right) / len(papers):.3f}"
    yield Figure(f"duplicates, precision; recall: {len(papers):,} acl papers and respelled copies", value)


def speed(records: int = 50_000) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        for name, sample in SAMPLES.items():
            path = sample.write(records, Path(folder, "large"))
            parser = _cpu_seconds(sample.parse, path)
            start = time.process_time()
            kept = read(path).kept
            whole = time.process_time() - start
            yield Figure(
                f"{name}, {kept:,} records, {path.stat().st_size / 1e6:.0f} MB: "
                "records a second; time against the parser alone",
                f"{kept / whole:,.0f}; {whole / parser:.1f}x",
                "2x or less",
                beside=f"{sample.parser}: {kept / parser:,.0f}",
            )
    papers = _acl()[: 2 * records]
    copies = [("copy", _respelled(paper)) for _, paper in papers[::10]]
    for what, given in (
        ("with distinct ids", papers),
        (f"and {len(copies):,} copies with no ids", papers + copies),
    ):
        yield Figure(f"joining {len(papers):,} records {what}", f"{_cpu_seconds(merge_publications, given):.1f} s")


def summary(reading: Reading) -> list[str]:
    """A row of expected.csv."""
    records = reading.records[len(reading.owners) :]
    first = records[0]
    if not isinstance(first, Publication):
        return [str(reading.kept), "0", "", first.name, ""]
    authorships = sum(len(record.authors) for record in records)
    author = first.authors[0].name if first.authors else ""
    return [str(reading.kept), str(authorships), first.title, author, str(first.year)]


def _acl() -> Given:
    return [("acl", record) for reading in read_all(ACL) for record in reading.records]


def _respelled(paper: Publication) -> Publication:
    """As an older citation index has it: capitals, initials, no ids and no venue."""
    words = [author.name.split() for author in paper.authors]
    authors = tuple(Author(f"{name[-1]}, {''.join(word[0] for word in name[:-1])}".upper()) for name in words)
    return Publication(paper.title.upper().replace("-", " ") + ".", year=paper.year, authors=authors)


def _joined(given: Given) -> set[tuple[str, str]]:
    return {pair for work in merge_publications(given) for pair in combinations(work.sources, 2)}


def _pairs(name: str, found: set[tuple[str, str]], truth: set[tuple[str, str]]) -> Figure:
    right = len(found & truth)
    value = f"{right / len(found):.3f}; {right / len(truth):.3f}"
    return Figure(f"duplicates, precision; recall: {len(truth)} pairs in the {name}", value)


def _cpu_seconds(call: Callable[..., object], argument: object) -> float:
    start = time.process_time()
    call(argument)
    return time.process_time() - start
