"""What the graph is built from, kept in the graph itself: each source's records, and users' decisions."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

import msgspec
import zstandard

from ckg.loaders.records import Decision, Record
from ckg.store import Store
from ckg.store.connection import Call

_RECORDS_A_BATCH = 2_000  # part of the stored format
_split = msgspec.msgpack.Decoder(list[msgspec.Raw]).decode
_decode = msgspec.msgpack.Decoder(Record).decode


@dataclass(frozen=True)
class Source:
    """A loaded file. It is known by its content and by the name that the user gave it, if any."""

    id: str
    name: str
    named: bool
    content: str
    file: str
    format: str
    records: Sequence[Record] = field(repr=False)


@dataclass
class Inputs:
    sources: dict[str, Source] = field(default_factory=dict)
    decisions: dict[str, Decision] = field(default_factory=dict)
    unfinished: bool = False  # the last write was cut short, after its change to these was stored

    def copy(self) -> "Inputs":
        return Inputs(dict(self.sources), dict(self.decisions), self.unfinished)

    def in_order(self) -> list[Decision]:
        """The decisions, oldest first."""
        return sorted(self.decisions.values(), key=lambda decision: (decision.made, decision.id))

    @property
    def revision(self) -> str:
        return digest([sorted(self.sources), sorted(self.decisions.items())])


class _StoredRecords(Sequence[Record]):
    """Unpacked and decoded when asked for: a small change needs few of them. Ask for those in order."""

    def __init__(self, stored: list[bytes], count: int) -> None:
        self._stored, self._count = stored, count
        self._batch = lru_cache(1)(lambda number: _split(zstandard.decompress(stored[number])))

    @cached_property
    def _decoded(self) -> list[Record]:
        return [_decode(item) for number in range(len(self._stored)) for item in self._batch(number)]

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            return self._decoded[place]
        number, position = divmod(range(self._count)[place], _RECORDS_A_BATCH)
        return _decode(self._batch(number)[position])

    def __iter__(self) -> Iterator[Record]:
        return iter(self._decoded)


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(value)).hexdigest()[:12]


def read_inputs(store: Store) -> Inputs:
    inputs = Inputs(decisions={decision.id: decision for decision in read_decisions(store)})
    for row in store.read("load/sources"):
        stored = store.read("load/record_batches", source=row["id"])
        records = _StoredRecords([batch["data"] for batch in stored], row["records"])
        kept = {key: row[key] for key in ("id", "name", "named", "content", "file", "format")}
        inputs.sources[row["id"]] = Source(**kept, records=records)
    return inputs


def read_decisions(store: Store) -> list[Decision]:
    return [msgspec.json.decode(row["data"], type=Decision) for row in store.read("load/decisions")]


def stage_records(store: Store, old: Inputs, new: Inputs) -> None:
    """Store the records of new sources. They count for nothing until `changes` is committed."""
    for source in new.sources.values():
        if source.id not in old.sources:
            for number, batch in enumerate(batches(source.records)):
                data = zstandard.compress(msgspec.msgpack.encode(batch), 1)
                store.write("load/put_record_batch", batch={"source": source.id, "number": number, "data": data})


def changes(old: Inputs, new: Inputs) -> list[Call]:
    """The statements that turn the stored inputs from `old` into `new`, to run in one transaction."""
    sources = [_source_row(source) for source in new.sources.values() if source.id not in old.sources]
    decisions = [_decision_row(made) for made in new.decisions.values() if old.decisions.get(made.id) != made]
    edits = {
        "load/put_sources": {"gone": list(old.sources.keys() - new.sources.keys()), "rows": sources},
        "load/put_decisions": {"gone": list(old.decisions.keys() - new.decisions.keys()), "rows": decisions},
    }
    return [(name, {"batch": batch}) for name, batch in edits.items() if any(batch.values())]


def batches(records: Sequence[Record]) -> Iterator[Sequence[Record]]:
    return (records[start : start + _RECORDS_A_BATCH] for start in range(0, len(records), _RECORDS_A_BATCH))


def _source_row(source: Source) -> dict[str, Any]:
    return {**vars(source), "records": len(source.records)}


def _decision_row(decision: Decision) -> dict[str, Any]:
    data = msgspec.json.encode(decision).decode()
    return {"id": decision.id, "name": decision.summary, "kind": decision.kind, "made": decision.made, "data": data}
