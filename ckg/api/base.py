"""What every group of Graph's methods stands on."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Generic, Self, TypeVar

from ckg.store import Row, Store, marker
from ckg.table import Table

# A DataFrame for Python callers. The CLI takes plain rows, and so never waits for pandas to import.
Frame = TypeVar("Frame")
File = Path | str
Ids = File | Iterable[str]  # a file with one id a line, or the ids themselves
When = int | str  # a year or a date


class Base(ABC, Generic[Frame]):
    def __init__(self, home: File | None = None) -> None:
        """Open the graph in `home`; without one, the server at NEO4J_URI, or CKG_HOME, or the default home."""
        self.store = Store(home)

    def close(self) -> None:
        """Close the connection. A local server keeps running."""
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _answering(self) -> AbstractContextManager[marker.Marker]:
        return marker.answering(self.store)

    def _table(self, columns: Sequence[str], rows: Iterable[Row]) -> Frame:
        return self._frame(Table(columns, [{name: row.get(name) for name in columns} for row in rows]))

    def _items(self, values: Mapping[str, object]) -> Frame:
        return self._table(("item", "value"), ({"item": item, "value": value} for item, value in values.items()))

    def _measures(self, values: Mapping[str, object]) -> Frame:
        return self._table(("measure", "value"), ({"measure": name, "value": value} for name, value in values.items()))

    @abstractmethod
    def _frame(self, table: Table) -> Frame: ...
