"""Joins sets of mentions on evidence, the surest first."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ckg.loaders.identity.arrays import neighbours
from ckg.loaders.identity.clusters import Barrier, Clusters
from ckg.loaders.identity.mentions import Mentions
from ckg.loaders.identity.pairs import Judge, Pairs
from ckg.matrices import Floats, Ints, row_of_entries

# A name and a co-author's name that recur together are one person, unless both are very common.
_SURE_LOG_CHANCE = -18.5
_ROUNDS = (2.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0)  # the log odds that a join needs in each
_CLEAR_LEAD = 1.0  # over a rival, in log odds
_RIVALS = 4


@dataclass(frozen=True)
class Round:
    labels: Ints  # as they were before it
    moved: Ints  # the labels of the sets that went to a larger one
    log_odds: Floats


class Joiner:
    def __init__(self, mentions: Mentions, clusters: Clusters) -> None:
        self.clusters = clusters
        self.judge = Judge(mentions)
        self.names, self.evidence = self.judge.names, self.judge.evidence
        self.rounds: list[Round] = []
        self._block = self.names.block[self.names.of_mention]
        self._names_of: dict[int, set[int]] = {}
        self._mark_coauthors()
        self._mark_staff(mentions)

    def join(self) -> None:
        self._join_on_coauthors()
        self._join_on_evidence()

    def _join_on_coauthors(self) -> None:
        rows = self._open_rows()
        shared = self.evidence.coauthor_names[rows]
        mention, coauthor = rows[row_of_entries(shared)], shared.indices
        name = self.names.of_mention[mention]
        sure = self.names.log_chance[name] + self.names.log_chance[coauthor] < _SURE_LOG_CHANCE
        keys, mention = (name * len(self.names.names) + coauthor)[sure], mention[sure]
        order = np.argsort(keys, kind="stable")
        first, second = neighbours(keys[order], 1)
        self.clusters.join_unless_barred(mention[order[first]], mention[order[second]])

    def _join_on_evidence(self) -> None:
        rows = self._open_rows()
        labels = self.clusters.labels()
        self._gather_names(labels)
        for needed in _ROUNDS:
            if not len(rows):
                break
            pairs = self.judge.weigh(rows, labels, self.clusters.schemes())
            moved = self._join_best(pairs, needed)
            self.rounds.append(Round(labels, np.array(list(moved), np.int64), np.array(list(moved.values()))))
            waiting = pairs.a[(pairs.log_odds > 0) & (pairs.log_odds <= needed)]
            labels = self.clusters.labels()
            rows = self.rows_near(np.r_[self.rounds[-1].moved, waiting], labels)

    def apart(self, a: int, b: int) -> bool:
        """Whether something other than weak evidence stands between the two sets."""
        return bool(self.clusters.barriers(a, b)) or self.names_clash(a, b)

    def names_clash(self, a: int, b: int) -> bool:
        ours, theirs = self._names(a), self._names(b)
        return ours != theirs and any(self.names.contradict(x, y) for x in ours - theirs for y in theirs - ours)

    def _join_best(self, pairs: Pairs, needed: float) -> dict[int, float]:
        """Each set goes to its likeliest larger partner, unless either has changed sides this round."""
        order = np.flatnonzero(pairs.log_odds > needed - _CLEAR_LEAD)
        order = order[np.argsort(-pairs.log_odds[order], kind="stable")]
        ranked = list(
            zip(pairs.a[order].tolist(), pairs.b[order].tolist(), pairs.log_odds[order].tolist(), strict=True)
        )
        partners: defaultdict[int, list[tuple[int, float]]] = defaultdict(list)
        for a, b, odds in ranked:
            partners[a].append((b, odds))
            partners[b].append((a, odds))
        moved: dict[int, float] = {}
        grown: set[int] = set()
        for a, b, odds in ranked:
            if odds <= needed:
                break
            if a in moved or a in grown or b in moved or self.apart(a, b):
                continue
            if self._torn(a, b, odds, partners[a]) or self._torn(b, a, odds, partners[b]):
                continue
            names = self._names(a) | self._names(b)
            self.clusters.join(b, a)
            self._names_of[self.clusters.find(a)] = names
            moved[a] = odds
            grown.add(b)
        return moved

    def _torn(self, one: int, choice: int, odds: float, partners: list[tuple[int, float]]) -> bool:
        """J. Smith stays alone if Jane is nearly as likely as John."""
        for other, theirs in partners[:_RIVALS]:
            if theirs <= odds - _CLEAR_LEAD:
                break
            if other != choice and self.apart(choice, other) and not self.apart(one, other):
                return True
        return False

    def _names(self, mention: int) -> set[int]:
        head = self.clusters.find(mention)
        return self._names_of.get(head) or {int(self.names.of_mention[head])}

    def _gather_names(self, labels: Ints) -> None:
        name = self.names.of_mention
        for row in np.flatnonzero(name != name[labels]).tolist():
            head = int(labels[row])
            self._names_of.setdefault(head, {int(name[head])}).add(int(name[row]))

    def _open_rows(self) -> Ints:
        """The mentions of names that several sets bear, unless one scheme of ids tells all of them apart."""
        labels = self.clusters.labels()
        common = np.full(len(self.names.names), -1, np.int64)
        np.bitwise_and.at(common, self._block, self.clusters.schemes()[labels])
        some_label = np.zeros(len(self.names.names), np.int64)
        some_label[self._block] = labels
        return self.rows_near(np.flatnonzero((common[self._block] == 0) & (labels != some_label[self._block])), labels)

    def rows_near(self, mentions: Ints, labels: Ints) -> Ints:
        """The whole of every set that bears a name in the block of one of these mentions."""
        in_blocks = np.isin(self._block, self._block[mentions], kind="table")
        return np.flatnonzero(np.isin(labels, labels[in_blocks], kind="table"))

    def _mark_coauthors(self) -> None:
        document = self.evidence.document
        _, place, count = np.unique(
            document * len(self.names.names) + self._block, return_inverse=True, return_counts=True
        )
        for row in np.flatnonzero(count[place] > 1).tolist():
            self.clusters.mark(row, Barrier.PAPER, int(document[row]), row)

    def _mark_staff(self, mentions: Mentions) -> None:
        for row, profile in enumerate(mentions.profiles, len(mentions) - len(mentions.profiles)):
            if not profile.ids:
                for affiliation in profile.affiliations:
                    self.clusters.mark(row, Barrier.SHEET, None, affiliation.lower())
