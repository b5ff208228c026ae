"""Scoring groups against true labels."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from ckg.api.base import Base, File, Frame

if TYPE_CHECKING:
    import pandas as pd

    Grouping: TypeAlias = File | pd.DataFrame | Mapping[Any, Any]


class EvaluateGroupsApi(Base[Frame]):
    def evaluate_groups(self, found: Grouping, truth: Grouping) -> Frame:
        """B-cubed and pairwise precision, recall and F, pair accuracy and NMI. Columns: measure, value.

        Give two files or DataFrames with an item and its group in each row, or two mappings from an item
        to its group. An item may have several groups or labels; only items on both sides are scored.
        """
        from ckg.evaluation.groups import score

        measures = score(self.store, found, truth)
        return self._table(("measure", "value"), ({"measure": m, "value": v} for m, v in measures.items()))
