"""The questions behind a report."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ckg import lookup
from ckg.api.plain import Plain
from ckg.errors import CkgError
from ckg.export.network import coauthor_edges
from ckg.groups.running import described_groups
from ckg.network.selection import Selection
from ckg.report.content import Content, Subject
from ckg.store import Row, Store
from ckg.streams.selection import GRAINS, coarsest_period
from ckg.streams.selection import Selection as Documents

_DRAWN = 40
_FEWEST_TO_GROUP = 4
_SENTENCES = 4
_FACTS = {"organizations": "Seen at", "terms": "Terms", "venues": "Venues", "coauthors": "Co-authors"}


@dataclass(frozen=True)
class Asking:
    """All within one pool of people and one period."""

    store: Store
    pool: list[str] | None
    period: dict[str, Any]
    top: int

    def topic(self, text: str) -> Subject:
        experts = Plain(self.store).experts(text, top=max(self.top, _DRAWN), among=self.pool, **self.period).rows
        if not experts:
            raise CkgError("There is nothing to report, and no file was written.")
        return Subject(
            kind="Topic",
            title=text,
            ranking_title="Who knows most",
            ranking_note="Each matching document adds to its authors' scores. The best are listed.",
            ranking=experts[: self.top],
            grouped=[row["id"] for row in experts],
            grouped_note=f"The first {len(experts)} experts",
            documents_note="the documents that have the topic's words",
        )

    def person(self, typed: str) -> Subject:
        plain, me = Plain(self.store), lookup.person(self.store, typed)
        known = self.store.read("people/show", person=me["id"])[0]
        similar = plain.similar(me["id"], top=self.top, among=self.pool, **self.period).rows
        circle = self.store.read("export/around", person=me["id"], top=_DRAWN - 10, among=self.pool, **self.period)
        sections = (text.partition(": ") for text in known["sections"])
        facts = {name.replace("_", " ").capitalize(): [text] for name, _, text in sections}
        return Subject(
            kind="Person",
            title=me["name"],
            ranking_title="Who is most alike",
            ranking_note="Likeness runs from 0 to 1. Under each name is what the two share.",
            ranking=similar,
            grouped=list(dict.fromkeys(row["id"] for row in (*circle, *similar))),
            grouped_note="The closest co-authors and those most alike",
            documents_note="this person's documents",
            facts=facts | {title: known[item][:8] for item, title in _FACTS.items() if known[item]},
            centre=me["id"],
        )

    def organization(self, words: str) -> Subject:
        members = self.store.ask("report/most_published", among=self.pool, **self.period)
        members = [row for row in members if row["score"] or not any(self.period.values())]
        if not members:
            raise CkgError("Nobody there fits these filters, and no file was written. Try a longer period.")
        return Subject(
            kind="Organization",
            title=words,
            ranking_title="Who publishes most",
            ranking_note="Publications, and each person's latest. Those written at other places count too.",
            ranking=members[: self.top],
            grouped=[row["id"] for row in members],
            grouped_note=f"All {len(members):,} people seen there",
            documents_note="its people's documents",
        )

    def content(self, subject: Subject, documents: Row, k: int | None, limits: list[str]) -> Content:
        drawn, groups = subject.grouped[:_DRAWN], self._groups(subject.grouped, k)
        group_of = {node: group["number"] for group in groups for node in group["nodes"]}
        shown = sorted({*drawn, *(row["id"] for row in subject.ranking)})
        people = self.store.read("export/people", among=shown, **self.period)
        period = coarsest_period(**self.period)
        chosen = Documents(**documents, since=period["since"], until=period["until"])
        years: Counter[int] = Counter()
        for row in chosen.by_period(self.store, GRAINS["year"], 0):
            if row["period"]:
                years[int(row["period"])] += row["volume"]
        return Content(
            subject=subject,
            limits=limits,
            people=[person | {"group": group_of.get(person["node"])} for person in people],
            drawn=drawn,
            links=list(coauthor_edges(self.store, drawn, self.period)),
            groups=[group | {"size": len(group["nodes"])} for group in groups],
            years=dict(years),
            summary=Plain(self.store).summarize(sentences=_SENTENCES, **documents, **self.period).rows,
            sources=sorted({Path(row["name"]).name for row in self.store.read("load/sources")}),
        )

    def _groups(self, people: list[str], k: int | None) -> list[Row]:
        """They are not stored, so the user's own groups stay."""
        if k is None and len(people) < _FEWEST_TO_GROUP:
            return []
        selection = Selection("person", sorted(people), None, **self.period)
        return described_groups(self.store, selection, k)
