"""Who each printed name became, and correcting that; likewise for organizations and venues."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from ckg import lookup, progress, scope
from ckg.api.base import Base, File, Frame
from ckg.errors import CkgError, UsageError
from ckg.search.ranking import numbered
from ckg.store import marker

if TYPE_CHECKING:
    from ckg.corrections.ledger import Ledger
    from ckg.loaders.records import Decision

_MENTION_COLUMNS = ("publication", "position", "name", "person", "mention")
_DECISION_COLUMNS = ("id", "kind", "made", "summary")
_REVIEW_COLUMNS = "rank decision now a b a_name b_name a_papers b_papers probability for against evidence mentions"
_SPELLING_REVIEW_COLUMNS = "rank decision of a b a_uses b_uses for against"


class IdentityApi(Base[Frame]):
    def people_mentions(self, person: str | None = None) -> Frame:
        """Who each printed name became. Columns: publication, position (from 0), name, person, mention.

        For one `person`, also year and title, and their profiles as rows without a publication.
        """
        with self._answering():
            chosen = lookup.person(self.store, person)["id"] if person else None
            with progress.step("Listing the mentions"):
                rows = self.store.ask("identity/mentions", person=chosen)
        if not rows:
            progress.note("No publication has authors. Load some with `ckg load FILE`.")
        return self._table(_MENTION_COLUMNS + (("year", "title") if person else ()), rows)

    def people_review(self, person: str | None = None, *, top: int = 20) -> Frame:
        """Doubtful cases, the most consequential first. `probability` is that the two sides are one person.

        A row is about two people (`now` is apart), or about some `mentions` of one (joined). Fill in
        `decision` and give the file to `people_apply`. Columns: rank, decision, now, a, b, a_name, b_name,
        a_papers, b_papers, probability, for, against, evidence, mentions.
        """
        from ckg.corrections.review import review

        scope.require_positive(top=top)
        with self._answering():
            rows = review(self.store, lookup.person(self.store, person)["id"] if person else None, top)
        if not rows:
            progress.note("No case is doubtful. `ckg people mentions PERSON` shows what one person was given.")
        return self._table(_REVIEW_COLUMNS.split(), numbered(rows))

    def people_merge(self, *people: str) -> Frame:
        """Make these people one, for good. Columns: id, kind, made, summary, people (their ids now)."""
        from ckg.corrections.people import merge_typed

        if len(people) < 2:
            raise UsageError("Name two or more people to merge, or give --file.")
        return self._correct(lambda ledger: merge_typed(self.store, ledger, people))

    def people_split(
        self,
        person: str,
        *mentions: str,
        name: str | None = None,
        to: str | None = None,
        apart_from: str | None = None,
    ) -> Frame:
        """Take mentions from a person: by id, by publication id, as "profile", or by printed `name`.

        They become a new person, or go `to` another. `apart_from` instead says that two people stay two.
        Columns: id, kind, made, summary, people (their ids now).
        """
        from ckg.corrections.people import separate_typed, split_typed

        if bool(mentions or name) == bool(apart_from) or (to and apart_from):
            raise UsageError("Give either the publications to split off (or --name), or --from another person.")
        if apart_from:
            return self._correct(lambda ledger: separate_typed(self.store, ledger, [person, apart_from]))
        chosen = [str(one).strip() for one in mentions]
        return self._correct(lambda ledger: split_typed(self.store, ledger, person, chosen, name, to))

    def people_apply(self, file: File, *, of: str = "person", pairs: str | None = None) -> Frame:
        """Make all the corrections of a file, or none. Columns: id, kind, made, summary, people.

        The file is an edited review, an edited list of mentions, or exported decisions. A bare list of pairs
        (columns a and b) is `of` people, organizations or venues, and `pairs` says "merge" or "split".
        """
        from ckg.corrections.bulk import apply

        return self._correct(lambda ledger: apply(self.store, ledger, Path(file), of, pairs))

    def people_undo(self, *decisions: str, file: File | None = None, of: str = "person") -> Frame:
        """Take back these decisions, or those in a file, or else those of the last correction `of` a kind.

        Columns: id, kind, made, summary, people (their ids now).
        """
        from ckg.corrections.bulk import decision_ids

        ids = [*decisions, *(decision_ids(Path(file)) if file else ())]
        return self._correct(lambda ledger: ledger.undo(ids, of))

    def people_decisions(self) -> Frame:
        """Every merge and split of people, organizations and venues. Columns: id, kind, made, summary."""
        from ckg.corrections.ledger import stored

        if not (decisions := stored(self.store)):
            progress.note("Nothing has been merged or split. `ckg people review` lists the doubtful cases.")
        return self._table(_DECISION_COLUMNS, map(_decision_row, decisions))

    def people_export(self, file: File) -> Frame:
        """Write the decisions to a new .jsonl file, for `people_apply`. Columns: file, decisions."""
        from ckg.corrections.ledger import export, stored

        decisions = stored(self.store)
        export(decisions, Path(file))
        return self._table(("file", "decisions"), [{"file": str(file), "decisions": len(decisions)}])

    def spellings(self, of: str, text: str = "", *, top: int = 50) -> Frame:
        """Organizations or venues that have `text`, the most used first. Columns: name, uses, spellings."""
        from ckg.corrections.spellings import Spellings
        from ckg.loaders.inputs import read_inputs

        scope.require_positive(top=top)
        with self._answering(), progress.step("Reading the spellings"):
            rows = Spellings(read_inputs(self.store), of).listing(text)
        if not rows:
            progress.note(
                f"No {of} is printed with {text!r}. Try fewer letters." if text else f"No record names any {of}."
            )
        return self._table(("name", "uses", "spellings"), rows[:top])

    def spellings_review(self, of: str, *, top: int = 20) -> Frame:
        """Names that may be one. Columns: rank, decision, of, a, b, a_uses, b_uses, for, against."""
        from ckg.corrections.spelling_review import review

        scope.require_positive(top=top)
        with self._answering(), progress.step("Comparing the spellings"):
            rows = review(self.store, of, top)
        if not rows:
            progress.note(f"No two names resemble each other. `ckg {of}s list` shows them all.")
        return self._table(_SPELLING_REVIEW_COLUMNS.split(), numbered(rows, of=of))

    def spellings_merge(self, of: str, *names: str, name: str | None = None) -> Frame:
        """Make several one, called `name` or as the first is. Columns: id, kind, made, summary."""
        from ckg.corrections.spellings import Spellings

        if len(names) < (1 if name else 2):
            raise UsageError(f"Name two or more {of}s to merge, or one and its new --name, or give --file.")
        return self._correct(lambda ledger: Spellings(ledger.inputs, of).merge(ledger, names, name))

    def spellings_split(self, of: str, whole: str, *texts: str, name: str | None = None) -> Frame:
        """Rename the spellings of `whole` that have these texts. Columns: id, kind, made, summary."""
        from ckg.corrections.spellings import Spellings

        if not texts or not all(map(str.strip, texts)):
            raise UsageError(f"Name the {of} and then the spellings to split off, or give --file.")
        return self._correct(lambda ledger: Spellings(ledger.inputs, of).split(ledger, whole, texts, name))

    def _correct(self, decide: Callable[[Ledger], object]) -> Frame:
        from ckg.corrections.ledger import correcting
        from ckg.corrections.people import people_now

        if self.store.is_new:
            raise CkgError(marker.EMPTY)
        with correcting(self.store) as ledger:
            decide(ledger)
        now = people_now(self.store, ledger.changed.values())
        rows = ({**_decision_row(one), "people": now.get(one.id)} for one in ledger.changed.values())
        return self._table((*_DECISION_COLUMNS, "people") if now or not ledger.changed else _DECISION_COLUMNS, rows)


def _decision_row(decision: Decision) -> dict[str, str]:
    return {column: getattr(decision, column) for column in _DECISION_COLUMNS}
