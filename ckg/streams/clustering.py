"""One pass over a stream, a block at a time, into document cluster vectors of bounded size."""

import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ckg.matrices import Floats, Ints, squared_lengths, strongest, summing, unit, with_values
from ckg.streams.assignment import assign, merge_targets
from ckg.text.terms import count_terms

BLOCK = 1000
MOST_CLUSTERS = 1000
LEFT_AT_THE_CAP = 0.7
ITEM_TERMS = 100
CLUSTER_TERMS = 300
BACKGROUND_SHARE = 0.8  # under 1, so that a stream about one thing still has a topic
# Frequencies also count imagined texts on other things, or in a stream of few stories their own words would
# look common and weigh nothing. Longer texts get far fewer: what they all share is mostly stock phrases.
UNSEEN_TEXTS = 2000
_HEADLINE_TERMS = 6
BACKGROUND_FADING = 0.8  # each block, since the stock phrases of a field change
FADING = 0.8  # of a cluster's activity, each block
SHORTEST_MEMORY_DAYS = 30
REMEMBERED_SHARE = 0.25  # of the time that the stream has run
UNDATED_STEP_DAYS = 0.001
_COLUMNS = 1 << 20  # terms are hashed, so that the vocabulary takes no more room as it grows
_SIZE, _TIMES, _SQUARED_TIMES, _ACTIVITY = range(4)


@dataclass(frozen=True)
class Outcome:
    """What a block did. A cluster is named by the place in the stream of the item that started it."""

    clusters: list[int]  # of each item; -1 for one without terms
    closeness: list[float]  # of each item: its cosine with the rest of its cluster
    merged: dict[int, int]  # earlier cluster -> the one it became part of
    live: list[int]


class Stream:
    """The state of the pass. Restoring a snapshot and going on gives exactly what one run gives."""

    def __init__(self) -> None:
        self.seen = 0
        self.remembered = 0.0  # how many items `total` is the sum of, as both fade
        self.clock = 0.0  # days since the first item
        self.last_day = np.nan
        self.frequencies = np.zeros(_COLUMNS, np.int32)
        self.total = np.zeros(_COLUMNS, np.float32)
        self.names: Ints = np.zeros(0, np.int64)
        self.sums = sparse.csr_array((0, _COLUMNS), dtype=np.float32)
        self.tallies: Floats = np.zeros((0, 4))

    def add(self, texts: Sequence[str], dates: Sequence[str | None]) -> Outcome:
        first, earlier = self.seen, self.names
        (items, unseen), times = self._vectors(texts), self._times(dates)
        background = self.total * np.float32(BACKGROUND_SHARE / (self.remembered + unseen))

        rows = assign(items, self.sums, self.tallies[:, _SIZE], background)
        used, founders = np.unique(rows, return_index=True)
        self.names = np.concatenate([earlier, first + founders[used >= len(earlier)]])
        self.tallies[:, _ACTIVITY] *= FADING
        adding = summing(np.concatenate([np.arange(len(earlier)), rows]), len(self.names))
        self.sums = adding @ sparse.vstack([self.sums, items], format="csr")
        self.tallies = adding @ np.vstack([self.tallies, times[:, None] ** [0, 1, 2, 0]])

        targets = merge_targets(self.sums, self.tallies[:, _SIZE], background)
        merging = summing(targets, len(targets))
        self.sums, self.tallies = merging @ self.sums, merging @ self.tallies
        merged = {int(old): int(new) for old, new in zip(earlier, self.names[targets], strict=False) if old != new}
        rows = np.append(targets, -1)[rows]
        clusters, closeness = np.append(self.names, -1)[rows], self._closeness(items, rows)

        self._retire()
        return Outcome(clusters.tolist(), closeness.round(4).tolist(), merged, self.names.tolist())

    def snapshot(self) -> bytes:
        saved = io.BytesIO()
        state = {name: value for name, value in vars(self).items() if name != "sums"}
        np.savez_compressed(saved, **state, data=self.sums.data, terms=self.sums.indices, rows=self.sums.indptr)
        return saved.getvalue()

    @classmethod
    def restore(cls, snapshot: bytes) -> "Stream":
        stream, state = cls(), dict(np.load(io.BytesIO(snapshot)))
        parts = state.pop("data"), state.pop("terms"), state.pop("rows")
        stream.sums = sparse.csr_array(parts, shape=(len(state["names"]), _COLUMNS))
        vars(stream).update({name: value if value.ndim else value.item() for name, value in state.items()})
        return stream

    def _vectors(self, texts: Sequence[str]) -> tuple[sparse.csr_array, float]:
        """Unit TF-IDF vectors, by the frequencies up to the end of this block; and the unseen texts."""
        terms = count_terms(texts)
        columns = np.array([zlib.crc32(stem.encode()) % _COLUMNS for stem in terms.stems], np.int32)
        parts = terms.counts.data, columns[terms.counts.indices], terms.counts.indptr
        counts = sparse.csr_array(parts, shape=(len(texts), _COLUMNS))
        counts.sum_duplicates()
        self.seen += len(texts)
        np.add.at(self.frequencies, counts.indices, np.int32(1))
        unseen = UNSEEN_TEXTS / max(1, counts.nnz / len(texts) / _HEADLINE_TERMS) ** 2
        frequencies = self.frequencies[counts.indices]
        weights = (1 + np.log(counts.data)) * np.log((1 + self.seen + unseen) / (0.5 + frequencies))
        # A term that no other text has can link nothing, so it is the first to go.
        items = unit(
            strongest(with_values(counts, weights.astype(np.float32)), ITEM_TERMS, weights * (frequencies > 1))
        )
        self.total *= np.float32(BACKGROUND_FADING)
        self.remembered = self.remembered * BACKGROUND_FADING + len(texts)
        np.add.at(self.total, items.indices, items.data)
        return items, unseen

    def _times(self, dates: Sequence[str | None]) -> Floats:
        days = np.array([(date or "NaT")[:10] for date in dates], "datetime64[D]")
        numbers = np.where(np.isnat(days), np.nan, days.astype(np.int64))
        steps = np.nan_to_num(np.diff(numbers, prepend=self.last_day), nan=UNDATED_STEP_DAYS)
        times: Floats = self.clock + steps.cumsum()
        self.clock, self.last_day = float(times[-1]), float(numbers[-1])
        return times

    def _closeness(self, items: sparse.csr_array, rows: Ints) -> Floats:
        closeness, placed = np.zeros(len(rows)), np.flatnonzero(rows >= 0)
        dots = (items[placed] * self.sums[rows[placed]]).sum(axis=1)
        rest = squared_lengths(self.sums)[rows[placed]] - 2 * dots + 1
        closeness[placed] = (dots - 1) / np.sqrt(np.maximum(rest, 0.01))
        return closeness.clip(0, 1)

    def _retire(self) -> None:
        """Drop the clusters that were merged or are stale, then the least active ones if too many remain."""
        size = np.maximum(self.tallies[:, _SIZE], 1)
        mean = self.tallies[:, _TIMES] / size
        spread = np.sqrt(np.maximum(self.tallies[:, _SQUARED_TIMES] / size - mean**2, 0))
        oldest = self.clock - max(SHORTEST_MEMORY_DAYS, REMEMBERED_SHARE * self.clock)
        live = np.flatnonzero((self.tallies[:, _SIZE] > 0) & (mean + 1.645 * spread >= oldest))
        if len(live) > MOST_CLUSTERS:
            busiest = np.argsort(-self.tallies[live, _ACTIVITY], kind="stable")
            live = np.sort(live[busiest[: int(LEFT_AT_THE_CAP * MOST_CLUSTERS)]])
        self.names, self.tallies = self.names[live], self.tallies[live]
        self.sums = strongest(self.sums[live].sorted_indices(), CLUSTER_TERMS)


def final_names(merges: Sequence[dict[int, int]]) -> dict[int, int]:
    """What each merged cluster is part of in the end, given the merges of every block in order."""
    final: dict[int, int] = {}
    for merged in reversed(merges):
        final |= {old: final.get(new, new) for old, new in merged.items()}
    return final


def cluster(texts: Sequence[str]) -> Ints:
    """The cluster of each of some undated texts that fit in memory."""
    stream = Stream()
    blocks = (texts[start : start + BLOCK] for start in range(0, len(texts), BLOCK))
    outcomes = [stream.add(block, [None] * len(block)) for block in blocks]
    final = final_names([outcome.merged for outcome in outcomes])
    return np.array([final.get(name, name) for outcome in outcomes for name in outcome.clusters], np.int64)


def pyramid(blocks: int) -> list[int]:
    """After how many blocks a snapshot is kept: the last three multiples of each power of two."""
    steps = (1 << order for order in range(blocks.bit_length()))
    return sorted({(blocks // step - back) * step for step in steps for back in range(min(3, blocks // step))})
