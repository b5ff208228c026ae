"""SimRank for everyone at once."""

from dataclasses import asdict

from ckg import progress, scope
from ckg.api.base import Base, Frame, Ids, When
from ckg.errors import CkgError, UsageError
from ckg.network import DECAY
from ckg.network.selection import PLURALS, Selection, kind_of, listed_items
from ckg.store import Row, derived
from ckg.table import Table

KINDS = ("person", "venue")
METHODS = ("pruned", "exact", "fingerprint", "linkclus")
MOST_PAIRS = 10_000_000


class SimRankApi(Base[Frame]):
    def simrank(
        self,
        of: str = "person",
        *,
        method: str = "pruned",
        decay: float = DECAY,
        terms: bool = False,
        top: int = 10,
        since: When | None = None,
        until: When | None = None,
        org: str | None = None,
        among: Ids | None = None,
    ) -> Frame:
        """Each person's or venue's most similar others by SimRank, which are also stored as SIMILAR edges.

        `since`, `until` and `org` narrow the graph; `among` only narrows who may be listed as similar.
        Columns: id, name, rank, other, other_name, score.
        """
        of, method = kind_of("--of", of, KINDS), scope.one_of("--method", method, METHODS)
        scope.require_positive(top=top)
        if not 0 < decay < 1:
            raise UsageError("--decay must be above 0 and below 1, such as 0.8.")
        name = f"simrank/{of}"
        with self._answering():
            selection = Selection.asked(self.store, of, since, until, org)
            candidates = listed_items(self.store, of, among)
            settings = {"method": method, "decay": decay, "terms": terms, "top": top, "among": candidates}
            with derived.reading(
                self.store, name, asdict(selection) | settings, lambda: self._run_simrank(name, selection, settings)
            ):
                lists = self.store.ask("simrank/list", name=name, of=of)
        rows = [
            {
                "id": one["id"],
                "name": one["name"],
                "rank": rank,
                "other": other,
                "other_name": called,
                "score": score,
            }
            for one in lists
            for rank, (other, called, score) in enumerate(one["others"], 1)
        ]
        if not rows:
            progress.note(f"No two {PLURALS[of]} here are linked by any chain of publications. Try --terms.")
        return self._frame(Table(("id", "name", "rank", "other", "other_name", "score"), rows))

    def _run_simrank(self, name: str, selection: Selection, settings: Row) -> None:
        import numpy as np

        from ckg.groups.running import plant
        from ckg.network.reading import read_network
        from ckg.simrank.problem import Problem
        from ckg.simrank.running import simrank_scores
        from ckg.simrank.storing import store_similar

        method, terms, decay, top = (settings[key] for key in ("method", "terms", "decay", "top"))
        candidates = None if settings["among"] is None else set(settings["among"])
        network = read_network(self.store, selection, texts=terms or method == "linkclus")
        size = len(network.items)
        if size * min(top, len(candidates or network.items)) > MOST_PAIRS:
            raise CkgError(
                f"--top {top} for {size:,} {PLURALS[network.of]} is over the limit of {MOST_PAIRS:,} pairs. "
                "Give a smaller one, or narrow the graph with --since, --until or --org."
            )
        if method == "linkclus":
            is_candidate = np.array([candidates is None or item["id"] in candidates for item in network.items])
            scores = plant(self.store, network, terms, decay).most_similar(top, is_candidate)
        else:
            scores = simrank_scores(self.store, Problem.of(network, terms, decay, top, candidates), method)
        store_similar(self.store, name, network, scores, method)
