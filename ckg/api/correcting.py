"""What the methods that make a decision share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ckg.api.base import Base, Frame
from ckg.errors import CkgError
from ckg.store import marker

if TYPE_CHECKING:
    from ckg.corrections.ledger import Ledger
    from ckg.loaders.records import Decision

DECISION_COLUMNS = ("id", "kind", "made", "summary")


class Correcting(Base[Frame]):
    def _correct(self, decide: Callable[[Ledger], object]) -> Frame:
        from ckg.corrections.ledger import correcting
        from ckg.corrections.people import people_now

        if self.store.is_new:
            raise CkgError(marker.EMPTY)
        with correcting(self.store) as ledger:
            decide(ledger)
        now = people_now(self.store, ledger.changed.values())
        rows = ({**decision_row(one), "people": now.get(one.id)} for one in ledger.changed.values())
        return self._table((*DECISION_COLUMNS, "people") if now or not ledger.changed else DECISION_COLUMNS, rows)


def decision_row(decision: Decision) -> dict[str, str]:
    return {column: getattr(decision, column) for column in DECISION_COLUMNS}
