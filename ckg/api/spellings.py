"""The spellings of organizations and venues, and correcting them."""

from ckg import progress, scope
from ckg.api.base import Frame
from ckg.api.correcting import Correcting
from ckg.errors import UsageError
from ckg.table import numbered

_REVIEW_COLUMNS = "rank decision of a b a_uses b_uses for against"


class SpellingsApi(Correcting[Frame]):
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
        return self._table(_REVIEW_COLUMNS.split(), numbered(rows, of=of))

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
