"""The pass over the graph's documents: resumed from the last snapshot that holds, and stored as topics."""

import hashlib
from collections.abc import Sequence

import msgspec

from ckg import progress
from ckg.store import Row, Store
from ckg.streams.clustering import BLOCK, Stream, final_names, pyramid
from ckg.streams.items import whole_text
from ckg.text.phrases import labels

_METHOD = 1  # raise it when the clustering changes, and stored blocks are no longer used
_LABELLED_AT_ONCE = 2000
_SAMPLE = 100  # members that a label is drawn from


def find_topics(store: Store) -> None:
    """Call this under the write lock."""
    store.write_in_batches("invalidate/topics")
    with progress.step("Putting the documents in order"):
        blocks = store.write_in_batches("streams/plan", size=BLOCK)
        start = _resumption(store, blocks)
    # The last block may grow, so the snapshots are those of the blocks before it.
    snapshots = [count - 1 for count in pyramid(max(0, len(blocks) - 1))]
    kept = [number for number in [*snapshots, start - 1] if number < start]
    store.write("streams/rewind", start=start, end=len(blocks), kept=kept)
    if start < len(blocks):
        _cluster(store, range(start, len(blocks)), snapshots)
    _link(store, len(blocks))
    _label(store)
    store.write("streams/mark_live", number=len(blocks) - 1)


def _resumption(store: Store, blocks: Sequence[Row]) -> int:
    """The block to go on from: the one after the last snapshot before the earliest change."""
    start = 0
    for number, block in enumerate(blocks):
        if not block["digest"] or block["digest"] != _digest(_read(store, number)):
            return start
        if block["has_snapshot"]:
            start = number + 1
    return len(blocks)


def _cluster(store: Store, numbers: range, snapshots: Sequence[int]) -> None:
    stream = Stream()
    if numbers.start:
        progress.note(f"Resuming after the first {numbers.start * BLOCK:,} documents, which have not changed.")
        stream = Stream.restore(store.read("streams/snapshot", number=numbers.start - 1)[0]["snapshot"])
    with progress.step("Finding topics", len(numbers)) as advance:
        for number in numbers:
            block = _read(store, number)
            outcome = stream.add(list(map(whole_text, block["titles"], block["texts"])), block["dates"])
            saved = vars(outcome) | {"digest": _digest(block)}
            saved |= {"merged": list(outcome.merged), "merged_into": list(outcome.merged.values())}
            if number in snapshots:
                saved |= {"snapshot": stream.snapshot(), "has_snapshot": True}
            store.write("streams/save_block", number=number, outcome=saved)
            advance(1)


def _link(store: Store, blocks: int) -> None:
    """Last block first, so that only the merges of the clusters that were live at each one are held."""
    final: dict[int, int] = {}
    with progress.step("Storing the topics", blocks) as advance:
        for number in reversed(range(blocks)):
            names = {str(old): new for old, new in final.items()}
            (block,) = store.write("streams/link", number=number, size=BLOCK, final=names)
            final = final_names([dict(zip(block["merged"], block["merged_into"], strict=True)), final])
            final = {old: new for old, new in final.items() if old < number * BLOCK}
            advance(1)


def _label(store: Store) -> None:
    with progress.step("Labelling the topics"):
        while topics := store.write("streams/describe", topics=_LABELLED_AT_ONCE, sample=_SAMPLE):
            found = labels([topic["titles"] for topic in topics])
            named = [{"id": topic["id"], "label": label} for topic, label in zip(topics, found, strict=True)]
            store.write("streams/label", labels=named)


def _read(store: Store, number: int) -> Row:
    return store.read("streams/read_block", number=number)[0]


def _digest(block: Row) -> str:
    return hashlib.sha256(msgspec.json.encode([_METHOD, BLOCK, block])).hexdigest()
