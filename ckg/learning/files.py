"""Judgments in files: TREC qrels, or a sheet with a row for each topic and person."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ckg import lookup
from ckg.errors import CkgError, InputError
from ckg.files import trec
from ckg.files.sheets import Row, read_rows
from ckg.learning.judgments import GRADES, Judgment, Topic
from ckg.store import Store
from ckg.table import Table, inert, write_csv

SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_ALIASES = {
    **dict.fromkeys(("query", "qid", "topic_id", "query_id"), "topic"),
    **dict.fromkeys(("person", "person_id", "expert"), "id"),
    **dict.fromkeys(("relevance", "rating", "label"), "grade"),
    **dict.fromkeys(("assessor", "rater"), "judge"),
}
_SCALE = f"Grades run from {min(GRADES)} to {max(GRADES)}."


@dataclass(frozen=True)
class Reading:
    topics: dict[str, Topic]
    judgments: list[Judgment]


def read(store: Store, file: Path, judge: str) -> Reading:
    """`judge` made the grades that name no other."""
    return (_read_sheet if file.suffix.lower() in SHEETS else _read_qrels)(store, file, judge)


def write_qrels(topics: Iterable[Topic], file: Path) -> None:
    """Whole grades, as trec_eval needs them. Rounding down keeps a mean of 1.5 short of being relevant."""
    grades = ((topic.id, *pair) for topic in topics for pair in sorted(topic.mean_grades().items()))
    file.write_text("".join(f"{topic} 0 {trec.field(one)} {int(mean)}\n" for topic, one, mean in grades), "utf-8")


def write_sheet(table: Table, file: Path) -> None:
    # Without the byte order mark, Excel garbles accented names.
    with file.open("w", encoding="utf-8-sig", newline="") as sheet:
        write_csv(table, sheet)


def _read_qrels(store: Store, file: Path, judge: str) -> Reading:
    qrels = trec.read_qrels(file)
    # TREC has no room for a space in an id, so an export wrote an underscore.
    spaced = {one: one.replace("_", " ") for grades in qrels.values() for one in grades}
    known = lookup.current_ids(store, list(spaced))
    known_spaced = lookup.current_ids(store, [other for one, other in spaced.items() if one not in known])
    judgments = []
    for topic, grades in qrels.items():
        for one, grade in grades.items():
            if not min(GRADES) <= grade <= max(GRADES):
                raise InputError(file, f"{one} has the grade {grade:g} for {topic}", _SCALE)
            judgments.append(Judgment(topic, spaced[one] if spaced[one] in known_spaced else one, judge, grade))
    return Reading({topic: Topic(topic) for topic in qrels}, judgments)


def _read_sheet(store: Store, file: Path, judge: str) -> Reading:
    topics: dict[str, Topic] = {}
    judgments: dict[tuple[str, str, str], Judgment] = {}
    for row in read_rows(file, ("topic", "grade"), _ALIASES):
        if not row["grade"]:
            continue
        if not row["topic"]:
            raise InputError(file, "a grade has no topic", "Fill the topic in on every row.", row.line)
        topic = trec.field(_cell(row, "topic"))
        topics.setdefault(topic, Topic(topic, _cell(row, "text") or None))
        key = topic, _person(store, file, row), _cell(row, "judge") or judge
        judgment = Judgment(*key, _grade(file, row))
        if judgments.setdefault(key, judgment) != judgment:
            cause = f"{key[1]} has two grades for {topic} from one judge"
            raise InputError(file, cause, "Keep one, or name the judges in a column `judge`.", row.line)
    if not judgments:
        raise InputError(file, "no row has a grade", f"Fill in the column `grade`. {_SCALE}")
    return Reading(topics, list(judgments.values()))


def _person(store: Store, file: Path, row: Row) -> str:
    if row["id"]:
        return _cell(row, "id")
    if not row["name"]:
        raise InputError(file, "a grade is for nobody", "Give the person in a column `id` or `name`.", row.line)
    try:
        return str(lookup.person(store, _cell(row, "name"))["id"])
    except CkgError as error:
        raise CkgError(f"{file}, line {row.line}: {error}") from None


def _grade(file: Path, row: Row) -> float:
    try:
        grade = float(row["grade"].replace(",", "."))
    except ValueError:
        grade = -1
    if not min(GRADES) <= grade <= max(GRADES):
        raise InputError(file, f"{row['grade']!r} is not a grade", _SCALE, row.line)
    return grade


def _cell(row: Row, column: str) -> str:
    """Without the apostrophe that kept an exported cell from being a formula."""
    return row[column][1:] if inert(row[column][1:]) == row[column] != "" else row[column]
