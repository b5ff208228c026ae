"""Real exports, which are not part of the repository."""

import csv
import gzip
import json

from bench.formats import summary
from ckg.loaders.duplicates import merge_publications
from ckg.loaders.formats import read, read_all
from ckg.loaders.formats.native import to_objects


def test_every_export_has_its_expected_counts_and_first_record(shared):
    with (shared / "exports/expected.csv").open(encoding="utf-8") as stream:
        expected = {row[0]: row[1:] for row in list(csv.reader(stream))[1:]}
    assert {file: summary(read(shared / "exports" / file)) for file in expected} == expected


def test_converted_and_gzipped_exports_read_back_the_same(shared, reading_of):
    for reading in read_all([shared / "exports"]):
        lines = "".join(json.dumps(one) + "\n" for one in to_objects(reading.records, reading))
        again = reading_of(gzip.compress(lines.encode(), 1))
        assert (again.records, again.kept) == (reading.records, reading.kept), reading.file


def test_the_same_records_in_several_formats_are_one_publication_each(shared):
    def count(*files):
        readings = read_all(shared / "exports" / file for file in files)
        return len(merge_publications([(one.file, record) for one in readings for record in one.records]))

    assert count("wos-plaintext/savedrecs_old.txt", "wos-tab") == 25
    assert count("ris/scopus.ris", "scopus-csv/new_2024.csv") == 10


def test_scopus_rows_with_more_funding_texts_than_the_header_keep_their_ids(shared):
    records = read(shared / "exports/scopus-csv/old_comma_authors.csv").records
    assert {"pmid:35064163", "scopus:85123480963"} <= set(records[2].ids)
