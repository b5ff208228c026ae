"""A document as the summaries and timelines read it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Item:
    id: str
    title: str | None = None
    text: str | None = None
    date: str | None = None
    weight: float = 1.0  # the larger, the likelier it is to be quoted

    @property
    def whole(self) -> str:
        return whole_text(self.title, self.text)


def whole_text(title: str | None, text: str | None) -> str:
    return "\n\n".join(part for part in dict.fromkeys([title, text]) if part)
