"""The judgments as tables, with the pooled people who still need a grade."""

from collections.abc import Iterable

from ckg.learning.features import default_ranking
from ckg.learning.judgments import Topic
from ckg.learning.pooling import EVERYONE
from ckg.store import Row, Store


def means(store: Store, topics: Iterable[Topic]) -> list[Row]:
    """A row for each topic and judged person."""
    return with_people(
        store,
        [
            {
                "topic": topic.id,
                "text": topic.given_text,
                "id": one,
                "grade": mean,
                "judges": sorted(topic.grades[one]),
            }
            for topic in topics
            for one, mean in sorted(topic.mean_grades().items())
        ],
    )


def to_fill_in(store: Store, topics: Iterable[Topic], judge: str | None) -> list[Row]:
    """A row for each grade, and one with an empty grade where there is none. `judge` sees only their own."""
    rows: list[Row] = []
    for topic in topics:
        evidence = {row["id"]: row["evidence"] for row in default_ranking(store, topic.text, EVERYONE)}
        # In the order of ids, which tells a judge nothing of how any method ranks them.
        for one in sorted({*topic.pool, *topic.grades}):
            given = {by: grade for by, grade in topic.grades.get(one, {}).items() if judge in (None, by)}
            about = {"topic": topic.id, "text": topic.given_text, "id": one, "evidence": evidence.get(one)}
            rows += [about | {"judge": by, "grade": f"{grade:g}"} for by, grade in sorted(given.items())]
            rows += [] if given else [about | {"judge": judge}]
    return with_people(store, rows)


def with_people(store: Store, rows: list[Row]) -> list[Row]:
    """With each person's name, papers, years and organizations, if they are in the graph."""
    people = {row["id"]: row for row in store.read("learning/people", ids=sorted({row["id"] for row in rows}))}
    return [row | people.get(row["id"], {}) for row in rows]
