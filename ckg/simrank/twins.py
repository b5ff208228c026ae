"""Nodes with the very same links have the very same scores, so one of them is computed for all.

Most people in a bibliography have one paper, and this merges them with each other.
"""

from collections.abc import Sequence
from typing import Any

from ckg.simrank.problem import Best, Problem


class Twins:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        alike: dict[object, list[int]] = {}
        for node, links in enumerate(problem.links):
            alike.setdefault((node < problem.first_venue, problem.is_candidate[node], *links), []).append(node)
        self._copies = list(alike.values())
        firsts = [copies[0] for copies in self._copies]
        merged = {first: number for number, first in enumerate(firsts)}
        self.size = len(firsts)
        self.items = [number for first, number in merged.items() if first in problem.items]
        self.graph: dict[str, Any] = {
            "links": [problem.links[first] for first in firsts],
            "members": [[merged[node] for node in members if node in merged] for members in problem.members],
            "sizes": list(map(len, problem.members)),
            "copies": list(map(len, self._copies)),
            "decay": problem.decay,
            "firstVenue": sum(first < problem.first_venue for first in firsts),
            "isCandidate": [problem.is_candidate[first] for first in firsts],
        }

    def parted(self, best: Best, twins: Sequence[float]) -> Best:
        """The lists of the problem's items, from those of the merged ones and the scores among copies."""
        top, lists = self._problem.top, {}
        for item, found, among_copies in zip(self.items, best, twins, strict=True):
            scored = list(zip(found["nodes"], found["scores"], strict=True))
            if self.graph["isCandidate"][item]:
                scored.append((item, among_copies))
            ranked = sorted((-score, copy) for node, score in scored for copy in self._copies[node][: top + 1])
            for copy in self._copies[item]:
                others = [pair for pair in ranked[: top + 1] if pair[1] != copy][:top]
                lists[copy] = {
                    "nodes": [node for _, node in others],
                    "scores": [-score for score, _ in others],
                }
        return [lists[item] for item in self._problem.items]
