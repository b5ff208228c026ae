"""Making, listing, undoing and carrying over the decisions about identity."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from ckg import progress
from ckg.errors import CkgError, UsageError
from ckg.files.saving import drafts
from ckg.loaders.identity import kinds
from ckg.loaders.inputs import Inputs, digest, read_decisions
from ckg.loaders.records import Decision
from ckg.store import Store, marker


class Ledger:
    """The decisions of one command. They share one time, so that they are undone together."""

    def __init__(self, inputs: Inputs, recovered: bool) -> None:
        self.inputs = inputs
        self.changed: dict[str, Decision] = {}
        self._recovered = recovered
        # A clock that is behind another user's must not put this decision before theirs.
        after = [datetime.fromisoformat(one.made) + timedelta(microseconds=1) for one in self._ours()]
        self._now = timestamp(max([datetime.now(UTC), *after]))

    def decide(self, kind: str, groups: Iterable[Iterable[str]], summary: str) -> None:
        held = tuple(tuple(sorted(group)) for group in groups)
        self.keep(Decision(f"d{digest([kind, held])[:8]}", kind, self._now, held, summary))

    def keep(self, decision: Decision) -> None:
        self.inputs.decisions[decision.id] = self.changed[decision.id] = decision

    def undo(self, ids: Sequence[str], of: str) -> None:
        """These decisions or, given none, those of the last command about people, organizations or venues."""
        ours = {decision.id: decision for decision in self._ours()}
        if self._recovered:  # the command that was cut short may have been this one
            ids = [one for one in ids if one in ours]
        elif unknown := [one for one in ids if one not in ours]:
            raise CkgError(f"No decision has the id {unknown[0]!r}. `ckg people decisions` lists them.")
        elif not ids:
            relevant = [one for one in ours.values() if one.kind in (kinds.merge_of(of), kinds.split_of(of))]
            if not relevant:
                raise CkgError(f"No {of} has been merged or split, so there is nothing to undo.")
            last = max(decision.made for decision in relevant)
            ids = [decision.id for decision in relevant if decision.made == last]
        for one in dict.fromkeys(ids):
            self.changed[one] = self.inputs.decisions.pop(one)

    def _ours(self) -> list[Decision]:
        return [decision for decision in self.inputs.decisions.values() if decision.kind in kinds.ALL]


@contextmanager
def correcting(store: Store) -> Iterator[Ledger]:
    """Inside the block the graph is whole and nobody else writes. It follows the ledger at the end."""
    from ckg.loaders.update import revise

    command = "ckg repair"  # safe to repeat, which a bare `undo` is not
    found = marker.find(store)
    recovered = bool(found and found.unfinished)
    if recovered:
        with revise(store, command):
            progress.note("Finishing the write that was cut short. `ckg people decisions` lists what holds.")
    with revise(store, command) as inputs:
        yield Ledger(inputs, recovered)


def timestamp(time: datetime) -> str:
    """In one zone and one length, so that texts sort as times do."""
    return time.astimezone(UTC).isoformat(timespec="microseconds")


def stored(store: Store) -> list[Decision]:
    """Oldest first. They outlive the data, so an empty graph may have some."""
    return [one for one in read_decisions(store) if one.kind in kinds.ALL] if marker.find(store) else []


def export(decisions: Sequence[Decision], file: Path) -> None:
    """As JSON Lines: a decision may name more mentions than a spreadsheet's cell holds."""
    if file.suffix.lower() != ".jsonl":
        raise UsageError(f"Decisions are exported as JSON Lines. Name the file {file.stem}.jsonl.")
    with drafts([file], replace=False, advice="Delete it first") as (draft,):
        draft.write_bytes(msgspec.json.Encoder().encode_lines(decisions))
