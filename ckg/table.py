"""An answer before it is printed or made a DataFrame."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[dict[str, Any]]
