"""What a user says of the spellings of organizations and venues."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from ckg import progress
from ckg.corrections.ledger import Ledger
from ckg.errors import CkgError, UsageError
from ckg.loaders.gathering import gather
from ckg.loaders.identity import kinds, spellings
from ckg.loaders.inputs import Inputs
from ckg.store import Row
from ckg.text.folding import plain_words

_SPELLINGS_SHOWN = 3


class Spellings:
    """The organizations or the venues of the inputs. `printed` has each one's texts, with their uses."""

    def __init__(self, inputs: Inputs, of: str) -> None:
        if of not in kinds.SPELLED:
            raise UsageError(f"Spellings are of an 'organization' or a 'venue', not {of!r}.")
        self.of = of
        found = gather(inputs)
        records = [work.record for work in found.works]
        if of == "venue":
            uses = Counter(record.venue for record in records if record.venue)
            named: spellings.Named = {text: (name,) for text, name in spellings.venues(uses, found.decisions).items()}
        else:
            uses = Counter(text for record in records for one in record.authors for text in one.affiliations)
            uses.update(text for profile in found.profiles for text in profile.affiliations)
            named = spellings.organizations(uses, found.decisions)
        self._merges = [one.groups for one in found.decisions if one.kind == kinds.merge_of(of)]
        self.printed: dict[str, Counter[str]] = defaultdict(Counter)
        for text, names in sorted(named.items()):
            for name in names:
                self.printed[name][text] = uses[text]

    def listing(self, text: str) -> list[Row]:
        """Every spelling of those that have the text; without a text, the commonest spellings of all."""
        wanted, most = plain_words(text), None if text else _SPELLINGS_SHOWN
        rows: list[Row] = [
            {"name": name, "uses": texts.total(), "spellings": [one for one, _ in texts.most_common(most)]}
            for name, texts in self.printed.items()
            if not wanted or any(wanted in plain_words(one) for one in (name, *texts))
        ]
        return sorted(rows, key=lambda row: (-row["uses"], row["name"]))

    def name(self, typed: str) -> str:
        """The one that has or had this name, or is printed so."""
        now = typed
        for (kept,), others in self._merges:
            now = kept if now in others else now
        if known := [name for name in (typed, now) if name in self.printed]:
            return known[0]
        key = spellings.KEYS[self.of]
        wanted = key(now)
        fitting = [name for name in self.printed if key(name) == wanted]
        fitting = fitting or [name for name, texts in self.printed.items() if typed in texts]
        if len(fitting) == 1:
            return fitting[0]
        near = process.extract(typed, list(self.printed), scorer=fuzz.WRatio, processor=plain_words, score_cutoff=70)
        advice = "Did you mean:" + "".join(f"\n  {name}" for name, *_ in near) if near else ""
        raise CkgError(f"No {self.of} is called {typed!r}. {advice or f'`ckg {self.of}s list` lists them.'}")

    def merge(self, ledger: Ledger, typed: Sequence[str], name: str | None = None) -> None:
        """The first keeps its name, unless a new one is given."""
        names = list(dict.fromkeys(map(self.name, typed)))
        kept = (name or "").strip() or names[0]
        if others := [one for one in names if one != kept]:
            ledger.decide(kinds.merge_of(self.of), ([kept], others), f"{'; '.join(others)} is {kept}")
        else:
            progress.note(f"They are one {self.of} already: {kept}.")

    def split(self, ledger: Ledger, typed: str, chosen: Sequence[str], name: str | None) -> None:
        """Move the printed texts that equal a chosen one or, if none does, have its words."""
        old, new = self.name(typed), (name or "").strip() or chosen[0].strip()
        if new == old:
            raise UsageError(f"The part that is split off needs another name than {old!r}. Give it with --name.")
        moved: set[str] = set()
        for text in chosen:
            words = f" {plain_words(text)} "
            having = [one for one in self.printed[old] if words in f" {plain_words(one)} "]
            if not having:
                raise CkgError(f"{old} is never printed with {text!r}. `ckg {self.of}s list` has its spellings.")
            moved.update([text] if text in having else having)
        summary = f"{len(moved):,} of the spellings of {old} mean {new}"
        ledger.decide(kinds.split_of(self.of), ([old], [new], moved), summary)

    def separate(self, ledger: Ledger, a: str, b: str) -> None:
        """Only so that the review no longer asks: nothing joins them but a decision."""
        a, b = self.name(a), self.name(b)
        if a == b:
            raise CkgError(f"Both are {a} now. Undo their merge, or split off a spelling.")
        ledger.decide(kinds.split_of(self.of), ([a], [b], []), f"{a} is not {b}")
