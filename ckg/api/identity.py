"""Who each printed name became, and correcting that."""

from pathlib import Path

from ckg import lookup, progress, scope
from ckg.api.base import File, Frame
from ckg.api.correcting import DECISION_COLUMNS, Correcting, decision_row
from ckg.errors import UsageError
from ckg.table import numbered

_MENTION_COLUMNS = ("publication", "position", "name", "person", "mention")
_REVIEW_COLUMNS = "rank decision now a b a_name b_name a_papers b_papers probability for against evidence mentions"


class IdentityApi(Correcting[Frame]):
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
        return self._table(DECISION_COLUMNS, map(decision_row, decisions))

    def people_export(self, file: File) -> Frame:
        """Write the decisions to a new .jsonl file, for `people_apply`. Columns: file, decisions."""
        from ckg.corrections.ledger import export, stored

        decisions = stored(self.store)
        export(decisions, Path(file))
        return self._table(("file", "decisions"), [{"file": str(file), "decisions": len(decisions)}])
