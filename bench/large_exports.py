"""Large files of each format, made by repeating a real export, and the usual parser of each."""

import csv
import json
import re
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from bench.harness import DATA, SHARED
from ckg.files.text import read_text
from ckg.loaders.formats import read

EXPORTS = SHARED / "exports"


def _drain(items: Iterable[object]) -> None:
    deque(items, maxlen=0)


def _bibtexparser(path: Path) -> object:
    import bibtexparser

    return bibtexparser.parse_file(str(path))


def _rispy(path: Path) -> object:
    import rispy

    return rispy.load(path, encoding="utf-8")


def _wosfile(path: Path) -> object:
    import wosfile

    return list(wosfile.read(str(path)))


def _biopython(path: Path) -> object:
    from Bio import Medline

    with path.open(encoding="utf-8") as stream:
        return list(Medline.parse(stream))


def _csv(path: Path) -> object:
    csv.field_size_limit(1 << 30)
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def _json(path: Path) -> None:
    with path.open(encoding="utf-8") as stream:
        _drain(map(json.loads, stream))


def _element_tree(path: Path) -> None:
    from html.entities import entitydefs

    parser = ElementTree.XMLParser()
    parser.entity.update(entitydefs)
    for _, element in ElementTree.iterparse(path, parser=parser):
        if "key" in element.attrib:
            element.clear()


@dataclass(frozen=True)
class Sample:
    file: Path
    parser: str
    parse: Callable[[Path], object]
    body: str = r"(?s)\A()(.*)()"  # the heading, what is repeated, and the ending
    items: str | None = None  # for JSON: the key of the records, if any

    def write(self, records: int, path: Path) -> Path:
        """Each copy spells family names and universities its own way, so that no cache is flattered."""
        found = read(self.file)
        head, body, tail = re.search(self.body, self._text()).groups()
        people = [person for record in found.records for person in getattr(record, "authors", [record])]
        families = {person.family or person.name.split()[-1] for person in people} | {"Univ", "University"}
        words = "|".join(sorted(re.escape(word) for word in families if word.isalpha() and word.istitle()))
        ending = "\n" if self.body == _TABLE or self.parse is _json else "\n\n"
        marked = re.sub(rf"\b({words})\b", "\\1\0", body.strip("\n") + ending)
        with path.open("w", encoding="utf-8") as stream:
            stream.write(head)
            for copy in range(-(-records // found.kept)):
                stream.write(marked.replace("\0", "".join(chr(97 + int(digit)) for digit in str(copy))))
            stream.write(tail)
        return path

    def _text(self) -> str:
        text = read_text(self.file)
        if self.items is None:
            return text
        value = json.loads(text)[self.items] if self.items else json.loads(text)
        return "".join(json.dumps(item) + "\n" for item in (value if isinstance(value, list) else [value]))


_TABLE = r"(?s)\A([^\n]*\n)(.*)()"
SAMPLES = {
    "BibTeX": Sample(EXPORTS / "bibtex-dblp/jabref_resaved.bib", "bibtexparser", _bibtexparser),
    "RIS": Sample(EXPORTS / "ris/scopus.ris", "rispy", _rispy),
    "Scopus CSV": Sample(EXPORTS / "scopus-csv/old_comma_authors.csv", "csv", _csv, _TABLE),
    "Web of Science plain": Sample(
        EXPORTS / "wos-plaintext/savedrecs_new.txt", "wosfile", _wosfile, r"(?s)\A(.*?\n)(PT .*\nER\n)(.*)"
    ),
    "Web of Science tab": Sample(EXPORTS / "wos-tab/win_utf8.txt", "wosfile", _wosfile, _TABLE),
    "MEDLINE": Sample(EXPORTS / "medline/pubmed_mcda.txt", "Biopython", _biopython),
    "OpenAlex JSON": Sample(EXPORTS / "openalex-json/page_2026.json", "json", _json, items="results"),
    "OpenAlex CSV": Sample(EXPORTS / "openalex-csv/web_30_columns.csv", "csv", _csv, _TABLE),
    "Crossref": Sample(EXPORTS / "crossref-json/items.json", "json", _json, items="items"),
    "CSL-JSON": Sample(EXPORTS / "csl-json/zotero_list.json", "json", _json, items=""),
    "DBLP XML": Sample(EXPORTS / "dblp-xml/dblp.xml", "ElementTree", _element_tree, r"(?s)\A(.*?<dblp>)(.*)(</dblp>)"),
    "ORCID": Sample(EXPORTS / "orcid-json/record_v2_real.json", "json", _json, items=""),
    "staff sheet": Sample(EXPORTS / "staff/faculty.csv", "csv", _csv, _TABLE),
    "native": Sample(DATA / "reviewers/publications.jsonl.gz", "json", _json),
}
