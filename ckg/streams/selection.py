"""Which documents a summary or a timeline reads."""

from dataclasses import dataclass
from datetime import date, timedelta

from ckg import scope
from ckg.errors import UsageError
from ckg.store import Row, Store
from ckg.streams.items import Item

GRAINS = {"day": len("2020-07-31"), "month": len("2020-07"), "year": len("2020")}
MOST_DOCUMENTS = 5000  # that one summary reads
_LATEST_DOCUMENTS = 2000
_MOST_WORDS = 30
_OLDEST_WEIGHT = 0.5  # in a summary of now, where the latest document has 1


@dataclass(frozen=True)
class Selection:
    """The filters of streams/documents.cypher. None is no filter."""

    tag: str | None = None
    about: str | None = None
    among: list[str] | None = None
    group: str | None = None
    topic: str | None = None
    since: str | None = None
    until: str | None = None

    def by_period(self, store: Store, grain: int, each: int, abstracts: bool = True) -> list[Row]:
        """Documents by the first `grain` characters of their dates, at most `each` of a period in full."""
        filters = vars(self) | {"words": _quoted_words(self.about)}
        del filters["about"]
        run = store.ask if each else store.read
        return run("streams/documents", **filters, grain=grain, each=each, abstracts=abstracts)

    def items(self, store: Store, most: int = MOST_DOCUMENTS) -> list[Item]:
        return [Item(**document) for row in self.by_period(store, 0, most) for document in row["documents"]]


def current_items(store: Store) -> list[Item]:
    """The latest members of the live topics. The later one is, the more it weighs."""
    rows = store.ask("streams/current", most=_LATEST_DOCUMENTS)
    return [Item(**row, weight=_OLDEST_WEIGHT ** (age / len(rows))) for age, row in enumerate(rows)]


def coarsest_period(since: int | str | None, until: int | str | None) -> dict[str, str | None]:
    """The period with its ends as coarse as they can be, so that one from 2020-01-01 holds `2020`."""
    start, end = scope.period(since, until).values()
    if end and len(end) == GRAINS["day"] and (end > "9999" or _is_last_of_month(end)):
        end = end[: GRAINS["month"]]
    if end and len(end) == GRAINS["month"]:
        end = end.removesuffix("-12")
    return {"since": start and start.removesuffix("-01").removesuffix("-01"), "until": end}


def _is_last_of_month(day: str) -> bool:
    return (date.fromisoformat(day) + timedelta(days=1)).day == 1


def _quoted_words(about: str | None) -> list[str] | None:
    """A word is letters and digits, or C++ and the like, so quotes are all that Lucene needs."""
    if about is None:
        return None
    from ckg.text.terms import count_terms

    words = count_terms([about]).names
    if not words:
        raise UsageError(f"--about {about!r} has no word that tells a subject. Try other words.")
    if len(words) > _MOST_WORDS:
        raise UsageError(f"--about takes at most {_MOST_WORDS} distinct words. Give the main ones.")
    return [f'"{word}"' for word in words]
