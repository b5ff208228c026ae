"""A summary as an answer. Cheap to import."""

from ckg.store import Row, Store
from ckg.streams.items import Item
from ckg.streams.selection import Selection
from ckg.table import numbered

_BRIEF_SENTENCES = 3
_BRIEF_DOCUMENTS = 300


def ranked(items: list[Item], sentences: int, about: str | None) -> list[Row]:
    from ckg.streams.summary import summarize

    chosen = summarize(items, sentences, {about: 1} if about else {})
    return numbered({"text": text, "document": item.id, "date": item.date} for text, item in chosen)


def brief(store: Store, person: str) -> list[str]:
    """A few sentences on the person with this id."""
    items = Selection(among=[person]).items(store, _BRIEF_DOCUMENTS)
    return [row["text"] for row in ranked(items, _BRIEF_SENTENCES, None)]
