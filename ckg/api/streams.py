"""Topics, summaries and timelines."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ckg import lookup, progress, scope
from ckg.api.base import Base, File, Frame, Ids, When
from ckg.errors import CkgError, UsageError
from ckg.store import Row, derived
from ckg.streams import quotes
from ckg.streams.selection import GRAINS, Selection, coarsest_period, current_items

if TYPE_CHECKING:
    from ckg.streams.items import Item


class StreamsApi(Base[Frame]):
    def topics(
        self,
        *,
        members: bool = False,
        topic: str | None = None,
        top: int | None = None,
        tag: str | None = None,
        since: When | None = None,
        until: When | None = None,
    ) -> Frame:
        """The topics of the posts and dated publications, largest first. Filters choose what is counted.

        Columns: topic, size, label, people, first, last, live, example.
        With `members`, or for one `topic`: id, topic, label, date, name.
        """
        scope.require_positive(top=top)
        filters = {"tag": tag, "top": top, **coarsest_period(since, until)}
        columns: tuple[str, ...]
        with self._answering():
            self._find_topics()
            if members or topic:
                columns = ("id", "topic", "label", "date", "name")
                rows = self.store.ask("streams/members", topic=self._topic_id(topic), **filters)
            else:
                columns = ("topic", "size", "label", "people", "first", "last", "live", "example")
                rows = self.store.ask("streams/topics", **filters)
            if not rows:
                self._explain_empty(tag, "posts or dated publications")
        return self._table(columns, rows)

    def summarize(
        self,
        *,
        sentences: int = 5,
        tag: str | None = None,
        each_tag: bool = False,
        about: str | None = None,
        person: str | None = None,
        group: str | int | None = None,
        topic: str | None = None,
        org: str | None = None,
        among: Ids | None = None,
        since: When | None = None,
        until: When | None = None,
    ) -> Frame:
        """Sentences that sum up the documents that fit every filter; with no filter, what is current.

        Columns: rank, text, document, date; with `each_tag` also tag.
        """
        scope.require_positive(sentences=sentences)
        if each_tag and tag is not None:
            raise UsageError("Give --tag or --each-tag, but not both.")
        with self._answering():
            chosen = self._selection(tag, about, person, group, topic, org, among, since, until)
            if each_tag:
                rows = self._summaries_of_tags(chosen, sentences)
            else:
                items = self._current_items() if chosen == Selection() else []
                with progress.step("Summarizing"):
                    rows = quotes.ranked(items or chosen.items(self.store), sentences, about)
            if not rows:
                self._explain_empty(tag, "tagged posts" if each_tag else "documents with words")
        return self._table(("tag",) * each_tag + ("rank", "text", "document", "date"), rows)

    def timeline(
        self,
        *,
        top: int = 10,
        by: str | None = None,
        plot: File | None = None,
        tag: str | None = None,
        about: str | None = None,
        person: str | None = None,
        group: str | int | None = None,
        topic: str | None = None,
        org: str | None = None,
        among: Ids | None = None,
        since: When | None = None,
        until: When | None = None,
    ) -> Frame:
        """The `top` dates of greatest change, in order: `by` day, month or year, or as suits the documents.

        Columns: date, change (about 1 is usual), text, document, terms (that rose), documents (of that date).
        """
        from ckg import plots
        from ckg.streams.plot import draw
        from ckg.streams.timeline import build

        scope.require_positive(top=top)
        by = None if by is None else scope.one_of("--by", by, GRAINS)
        plots.check_target(plot)
        with self._answering():
            chosen = self._selection(tag, about, person, group, topic, org, among, since, until)
            with progress.step("Looking for changes"):
                found = build(self.store, chosen, top, by)
            if not found.events:
                self._explain_empty(tag, "dated documents")
        if found.events and plot:
            draw(found, plot)
        return self._table(("date", "change", "text", "document", "terms", "documents"), found.events)

    def _find_topics(self) -> None:
        def compute() -> None:
            from ckg.streams.topics import find_topics

            find_topics(self.store)

        derived.ensure(self.store, "topics", {}, compute)

    def _current_items(self) -> list[Item]:
        """Without dates there is no now, and this is empty."""
        if not self.store.read("streams/any_date"):
            return []
        self._find_topics()
        return current_items(self.store)

    def _summaries_of_tags(self, chosen: Selection, sentences: int) -> list[Row]:
        rows: list[Row] = []
        tags = [row["tag"] for row in self.store.read("streams/tags")]
        with progress.step("Summarizing", len(tags)) as advance:
            for tag in tags:
                items = replace(chosen, tag=tag).items(self.store)
                rows += [row | {"tag": tag} for row in quotes.ranked(items, sentences, chosen.about)]
                advance(1)
        return rows

    def _selection(
        self,
        tag: str | None,
        about: str | None,
        person: str | None,
        group: str | int | None,
        topic: str | None,
        org: str | None,
        among: Ids | None,
        since: When | None,
        until: When | None,
    ) -> Selection:
        period, people = coarsest_period(since, until), scope.pool(self.store, among, org)
        if person is not None:
            one = lookup.person(self.store, person)["id"]
            people = [one] if people is None or one in people else []
        if topic is not None:
            self._find_topics()
        return Selection(tag, about, people, self._group_id(group), self._topic_id(topic), **period)

    def _topic_id(self, typed: str | None) -> str | None:
        if typed is None:
            return None
        topic = "t" + str(typed).strip().lower().removeprefix("t")
        if not self.store.read("streams/topic", id=topic):
            raise CkgError(f"There is no topic {typed!r}. `ckg topics` lists them; --about takes words.")
        return topic

    def _group_id(self, typed: str | int | None) -> str | None:
        if typed is None:
            return None
        found = [row["id"] for row in self.store.read("streams/group", typed=str(typed).strip().lower())]
        if not found:
            raise CkgError(f"There is no group {typed!r}. Run `ckg groups`, and give a group's number.")
        if len(found) > 1:
            raise CkgError(f"{typed!r} fits several groups. Give one of: {', '.join(found)}.")
        return str(found[0])

    def _explain_empty(self, tag: str | None, wanted: str) -> None:
        from difflib import get_close_matches

        tags = [] if tag is None else [row["tag"].lower() for row in self.store.read("streams/tags")]
        if tag is not None and tag.strip().lower() not in tags:
            near = get_close_matches(tag.lower(), tags, n=5, cutoff=0)
            advice = f"The nearest are: {', '.join(near)}." if near else "Tags come from the `topic` of posts."
            progress.note(f"No post has the tag {tag!r}. {advice}")
        else:
            progress.note(f"No {wanted} fit. Try fewer filters, or load some with `ckg load FILE`.")
