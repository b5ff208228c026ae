"""What a report says, before it is laid out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ckg.store import Row


@dataclass(frozen=True)
class Subject:
    """What differs between the reports on a topic, a person and an organization."""

    kind: str
    title: str
    ranking_title: str
    ranking_note: str
    ranking: Sequence[Row]  # id, name, score, evidence
    grouped: list[str]  # the ids of the people to put in groups, the most important first
    grouped_note: str
    documents_note: str
    facts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    centre: str | None = None  # the person who stands out in the network


@dataclass(frozen=True)
class Content:
    subject: Subject
    limits: list[str]  # the filters, in words
    people: list[Row]  # those ranked or drawn: id, name, papers, organization, group
    drawn: list[str]
    links: list[Row]  # source, target, weight
    groups: list[Row]  # number, name, size, central, venues
    years: dict[int, int]  # documents
    summary: Sequence[Row]  # text, date
    sources: list[str]
