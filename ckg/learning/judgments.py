"""The stored topics and grades, with every person under the id that they have now."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ckg.errors import CkgError
from ckg.lookup import current_ids
from ckg.store import Store, marker
from ckg.text.folding import plain_words

GRADES = {0: "no expertise", 1: "marginal", 2: "an expert", 3: "a leading expert"}


@dataclass(frozen=True)
class Judgment:
    topic: str
    person: str
    judge: str
    grade: float


@dataclass
class Topic:
    id: str
    given_text: str | None = None
    pool: list[str] = field(default_factory=list)
    grades: dict[str, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))  # by person and judge

    @property
    def text(self) -> str:
        """A qrels file has only ids, which are often the words themselves."""
        return self.given_text or self.id.replace("_", " ")

    def mean_grades(self) -> dict[str, float]:
        return {person: sum(given.values()) / len(given) for person, given in self.grades.items()}

    def as_judged_by(self, judge: str) -> "Topic":
        own = {person: {judge: given[judge]} for person, given in self.grades.items() if judge in given}
        return replace(self, grades=own)


def stored(store: Store) -> dict[str, Topic]:
    """Of one judge's grades for people who have since been merged, the latest holds."""
    if not marker.find(store):
        return {}
    judgments, rows = store.read("learning/judgments"), store.read("learning/topics")
    named = {row["person"] for row in judgments}.union(*(row["pool"] for row in rows))
    now = {one: one for one in named} | current_ids(store, sorted(named))
    topics = {
        row["id"]: Topic(row["id"], row["text"], list(dict.fromkeys(map(now.__getitem__, row["pool"])))) for row in rows
    }
    for row in judgments:
        topic = topics.setdefault(row["topic"], Topic(row["topic"]))
        topic.grades[now[row["person"]]][row["judge"]] = row["grade"]
    return topics


def save(store: Store, topics: Iterable[Topic], judgments: Iterable[Judgment] = ()) -> None:
    """One small transaction and no lock, so that several people can judge while other commands run."""
    rows = [{"id": topic.id, "text": topic.given_text, "pool": topic.pool} for topic in topics]
    store.write_together(
        [
            ("learning/save_topics", {"topics": rows}),
            ("learning/save_judgments", {"judgments": list(map(vars, judgments))}),
        ]
    )


def require_same_texts(known: Mapping[str, Topic], topics: Iterable[Topic]) -> None:
    """Grades given for one text must not come to stand for another."""
    for topic in topics:
        old = known.get(topic.id)
        if old and old.given_text and topic.given_text and plain_words(old.text) != plain_words(topic.text):
            raise CkgError(
                f"Topic {topic.id} is stored as {old.text!r}, not {topic.text!r}. Nothing was changed. "
                "Give the new text an id of its own."
            )


def qrels(store: Store) -> dict[str, dict[str, float]]:
    """Each topic's judged people, with their mean grade."""
    topics = stored(store).values()
    return {topic.id: topic.mean_grades() for topic in topics if topic.grades}
