"""Pooling candidates, grading them, and moving grades in and out."""

from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path

from ckg import lookup, progress, scope
from ckg.api.base import Base, File, Frame
from ckg.errors import CkgError, UsageError
from ckg.files.saving import drafts
from ckg.learning import STRATEGIES, judgments
from ckg.learning.judgments import GRADES, Judgment, Topic
from ckg.search import topics as topic_files
from ckg.store import Row, marker, schema
from ckg.table import Table

# Shown a question, it gives a grade, or None to skip. It raises EOFError to stop.
Asking = Callable[[Row], float | None]
_LISTED = 10
_SHEET_COLUMNS = ("topic", "text", "id", "name", "grade", "judge", "organizations", "evidence")


class JudgingApi(Base[Frame]):
    def judge_pool(
        self, text: str | None = None, *, topics: File | Mapping[str, str] | None = None, top: int = 30
    ) -> Frame:
        """Pool the first `top` people of several methods, for a text or each of many `topics`, to be judged.

        Columns: topic, id, name, methods, grade (the mean so far).
        """
        from ckg.learning.pooling import pool

        if (text is None) == (topics is None):
            raise UsageError('Give a text, as in `ckg judge pool "protein folding"`, or --topics FILE.')
        scope.require_positive(top=top)
        asked = _topics({str(text).strip(): str(text)} if topics is None else topics)
        rows: list[Row] = []
        with self._answering(), progress.step("Pooling", len(asked)) as advance:
            known = judgments.stored(self.store)
            if text is not None and (named := known.get(asked[0].id)):
                asked[0].given_text = named.text
            judgments.require_same_texts(known, asked)
            for topic in asked:
                found, grades = pool(self.store, topic.text, top), known.get(topic.id, topic).mean_grades()
                topic.pool = [row["id"] for row in found]
                rows += [row | {"topic": topic.id, "grade": grades.get(row["id"])} for row in found]
                if not found:
                    progress.note(f"Nobody's documents match {topic.text[:80]!r}. Try other words.")
                advance(1)
        schema.ensure(self.store)
        judgments.save(self.store, [topic for topic in asked if topic.pool])
        if waiting := sum(row["grade"] is None for row in rows):
            progress.note(f"{waiting:,} to grade, with `ckg judge next` or in `ckg judge export sheet.csv`.")
        return self._table(("topic", "id", "name", "methods", "grade"), rows)

    def judge_next(
        self,
        ask: Asking | None = None,
        *,
        count: int | None = None,
        strategy: str = "elo-two-stage",
        topic: str | None = None,
        judge: str | None = None,
    ) -> Frame:
        """Put the most useful questions to `ask`, and save each grade at once. Without `ask`, list ten.

        Columns: topic, id, name, grade, evidence.
        """
        from ckg.learning.questions import Questions
        from ckg.learning.sheet import with_people

        strategy = scope.one_of("--strategy", strategy, STRATEGIES)
        scope.require_positive(count=count)
        judge = _judge(judge)
        with self._answering():
            known = judgments.stored(self.store)
            if not any(one.pool for one in known.values()):
                raise CkgError('Nobody is pooled yet. Begin with `ckg judge pool "a topic"`.')
            only = None if topic is None else _known_topic(known, topic).id
            questions = Questions(self.store, list(known.values()), judge, strategy, only)
        rows: list[Row] = []
        for question in islice(questions, count or (None if ask else _LISTED)):
            try:
                grade = ask(with_people(self.store, [question])[0] | {"left": len(questions)}) if ask else None
            except EOFError:
                break
            if grade is not None:
                judgments.save(self.store, [], [_judgment(question["topic"], question["id"], judge, grade)])
                questions.answer(grade)
            rows.append(question | {"grade": grade})
        else:
            if not len(questions):
                progress.note(f"No more questions for {judge}. Pool another topic, or run `ckg learn`.")
        return self._table(("topic", "id", "name", "grade", "evidence"), rows)

    def judge_import(
        self, *files: File, topics: File | Mapping[str, str] | None = None, judge: str | None = None
    ) -> Frame:
        """Store the grades in TREC qrels or sheets, all or none. `topics` gives their texts.

        Grades that name no judge are `judge`'s, or else go by the file's name.
        Columns: file, topics, judgments, changed (earlier grades replaced), unknown (not in the graph).
        """
        from ckg.learning.files import read

        marker.ready(self.store)
        known, texts = judgments.stored(self.store), {one.id: one for one in _topics(topics or {})}
        readings = [read(self.store, Path(file), _judge(judge or Path(file).stem)) for file in files]
        named = [texts.get(key, topic) for reading in readings for key, topic in reading.topics.items()]
        judgments.require_same_texts(known, named)
        rows: list[Row] = []
        for file, reading in zip(files, readings, strict=True):
            people = {one.person for one in reading.judgments}
            now = lookup.current_ids(self.store, sorted(people))
            if not now:
                raise CkgError(f"{file} names nobody in the graph ({min(people)!r}, ...). Nothing was stored.")
            if unknown := sorted(people - now.keys()):
                progress.note(f"{file}: {len(unknown):,} people, such as {unknown[0]!r}, are not in the graph yet.")
            earlier = [
                known[one.topic].grades.get(now.get(one.person, one.person), {}).get(one.judge, one.grade) != one.grade
                for one in reading.judgments
                if one.topic in known
            ]
            counts = {
                "topics": len(reading.topics),
                "judgments": len(reading.judgments),
                "changed": sum(earlier),
            }
            rows.append({"file": str(file), **counts, "unknown": len(unknown)})
        schema.ensure(self.store)
        judgments.save(self.store, named, [one for reading in readings for one in reading.judgments])
        return self._table(("file", "topics", "judgments", "changed", "unknown"), rows)

    def judge_export(self, file: File | None = None, *, judge: str | None = None, force: bool = False) -> Frame:
        """The mean grades; with a `file`, written as TREC qrels, or as a sheet to fill in if it ends in .csv.

        `judge` leaves out everyone else's grades. Columns: topic, text, id, name, grade, judges.
        """
        from ckg.learning import files, sheet

        target, judge = None if file is None else Path(file), judge and _judge(judge)
        if target and target.suffix.lower() in set(files.SHEETS) - {".csv"}:
            raise UsageError(f"A sheet is written as CSV, which Excel opens. Name it {target.with_suffix('.csv')}.")
        topics = list(judgments.stored(self.store).values())
        if not topics:
            raise CkgError("There are no judgments. Begin with `ckg judge pool` or `ckg judge import`.")
        own = [topic.as_judged_by(judge) for topic in topics] if judge else topics
        if target:
            with drafts([target], force, advice="It may hold grades. Add --force to overwrite it") as (draft,):
                if target.suffix.lower() == ".csv":
                    cells = [dict.fromkeys(_SHEET_COLUMNS) | row for row in sheet.to_fill_in(self.store, topics, judge)]
                    files.write_sheet(Table(_SHEET_COLUMNS, cells), draft)
                else:
                    files.write_qrels(own, draft)
        means = sheet.means(self.store, own)
        if target or not means:
            progress.note(f"Wrote {target}." if target else "Nobody has a grade yet. Run `ckg judge next`.")
        return self._table(("topic", "text", "id", "name", "grade", "judges"), means)


def _topics(given: File | Mapping[str, str]) -> list[Topic]:
    from ckg.files.trec import field

    return [Topic(field(key), text) for key, text in topic_files.read(given).items()]


def _known_topic(known: Mapping[str, Topic], typed: str) -> Topic:
    for topic in known.values():
        if typed.strip().lower() in (topic.id.lower(), topic.text.lower()):
            return topic
    raise CkgError(f"No topic {typed!r} is pooled. There are: {', '.join(islice(known, 20))}.")


def _judge(typed: str | None) -> str:
    """Ana and ana are one judge."""
    from getpass import getuser

    return " ".join((typed or "").lower().split()) or getuser().lower()


def _judgment(topic: str, person: str, judge: str, grade: float) -> Judgment:
    if not min(GRADES) <= grade <= max(GRADES):
        raise UsageError(f"{grade} is not a grade. They run from {min(GRADES)} to {max(GRADES)}.")
    return Judgment(topic, person, judge, float(grade))
