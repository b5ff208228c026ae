"""Groups of people, venues, terms or posts, and the SimTree of each kind."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from ckg import progress, scope
from ckg.api.base import Base, Frame, Ids, When
from ckg.errors import CkgError, UsageError
from ckg.network.selection import PLURALS, Selection, one_of
from ckg.store import Row, derived

if TYPE_CHECKING:
    from scipy import sparse

    from ckg.groups.simtree import SimTree
    from ckg.network.reading import Network

DECAY = 0.8
MOST_GROUPS = 1_000
METHODS = (
    "consensus",
    "linkclus",
    "linkclus-clarans",
    "recom",
    "clarans",
    "simrank",
    "exact",
    "pruned",
    "fingerprint",
)
NEIGHBOURS = 30  # SimRank scores kept for each item, to find medoids with
_ROUGHLY = 0.01  # groups settle long before the scores do
_GROUPS_NOTED = 30


class GroupsApi(Base[Frame]):
    def groups(
        self,
        of: str = "person",
        k: int | None = None,
        *,
        method: str = "consensus",
        terms: bool = False,
        top: int | None = None,
        since: When | None = None,
        until: When | None = None,
        org: str | None = None,
        among: Ids | None = None,
    ) -> Frame:
        """Put people, venues, terms or posts in k groups, and store them. Without k, it is chosen.

        `terms` lets the methods that follow links also follow words. `top` keeps each group's most central
        members. Columns: id, name, group, label, centrality.
        """
        scope.require_positive(top=top)
        with self._grouped(of, k, method, terms, since, until, org, among) as of:
            found = self.store.read("groups/overview", of=of)
            rows = self.store.ask("groups/members", of=of, top=top)
        for group in found[:_GROUPS_NOTED]:
            named = [
                f"{part.capitalize()}: {'; '.join(group[part][:3])}." for part in ("central", "venues") if group[part]
            ]
            progress.note(" ".join([f"Group {group['group']} ({group['size']:,}): {group['label']}.", *named]))
        if len(found) > _GROUPS_NOTED:
            progress.note(f"--overview lists all {len(found):,} groups.")
        return self._table(("id", "name", "group", "label", "centrality"), rows)

    def group_overview(
        self,
        of: str = "person",
        k: int | None = None,
        *,
        method: str = "consensus",
        terms: bool = False,
        since: When | None = None,
        until: When | None = None,
        org: str | None = None,
        among: Ids | None = None,
    ) -> Frame:
        """The groups that `groups` finds, one a row. Columns: group, label, size, central, venues."""
        with self._grouped(of, k, method, terms, since, until, org, among) as of:
            rows = self.store.ask("groups/overview", of=of)
        return self._table(("group", "label", "size", "central", "venues"), rows)

    def simtree(self, branch: str = "person") -> Frame:
        """The children of a branch of LinkClus's last SimTree, or else of a new one of the whole graph.

        The roots are person, venue, term and post. Columns: id, name, size, ratio, closest, parent.
        """
        kind, dash, place = branch.strip().partition("-")
        of = one_of("The tree", kind, PLURALS)
        with self._answering():
            if not self.store.read("groups/branch", branch=of):
                derived.ensure(self.store, f"simtree/{of}", {}, lambda: self._plant(self._network(Selection(of))))
            rows = self.store.ask("groups/branch", branch=of + dash + place)
        if not rows:
            raise CkgError(f"There is no branch {branch!r}. `ckg simtree {of}` lists those at the top.")
        return self._table(("id", "name", "size", "ratio", "closest", "parent"), rows)

    @contextmanager
    def _grouped(
        self,
        of: str,
        k: int | None,
        method: str,
        terms: bool,
        since: When | None,
        until: When | None,
        org: str | None,
        among: Ids | None,
    ) -> Iterator[str]:
        """Within it these groups are the stored ones. It gives `of` as the graph spells it."""
        of, method = one_of("--of", of, PLURALS), one_of("--method", method, METHODS)
        if k is not None and not 1 <= k <= MOST_GROUPS:
            raise UsageError(f"-k must be between 1 and {MOST_GROUPS:,}.")
        method = "pruned" if method == "simrank" else method
        with self._answering():
            selection = Selection.asked(self.store, of, since, until, org, among)
            settings = {"k": k, "method": method, "terms": terms}
            with self._derived(f"groups/{of}", selection, settings, lambda: self._group(selection, k, method, terms)):
                yield of

    @contextmanager
    def _derived(self, name: str, selection: Selection, settings: Row, compute: Callable[[], None]) -> Iterator[None]:
        """Wraps the reading of a stored result, which another command may replace meanwhile."""
        settings = asdict(selection) | settings
        derived.ensure(self.store, name, settings, compute)
        yield
        if not derived.is_current(self.store, name, settings):
            raise CkgError("Another command replaced this result while it was being read. Ask again.")

    def _group(self, selection: Selection, k: int | None, method: str, terms: bool) -> None:
        from ckg.groups.storing import store_groups

        store_groups(self.store, selection.of, method, self._described(selection, k, method, terms))

    def _described(self, selection: Selection, k: int | None, method: str, terms: bool) -> list[Row]:
        from ckg.groups.describing import describe
        from ckg.groups.methods import find_groups
        from ckg.groups.profiles import profiles

        network = self._network(selection)
        terms = terms or not network.publications
        with progress.step("Weighing the links"):
            vectors = profiles(network)
        groups = find_groups(
            network,
            vectors,
            method,
            k,
            terms,
            simrank=lambda: self._neighbours(network, method, terms),
            simtree=lambda: self._plant(network, terms),
        )
        with progress.step("Naming the groups"):
            return describe(network, vectors, groups)

    def _neighbours(self, network: Network, method: str, terms: bool) -> sparse.csr_array:
        from ckg.simrank.problem import Problem
        from ckg.simrank.running import simrank_scores

        problem = replace(Problem.of(network, terms, DECAY, NEIGHBOURS), tolerance=_ROUGHLY)
        return simrank_scores(self.store, problem, method)

    def _network(self, selection: Selection, texts: bool = True) -> Network:
        from ckg.network.reading import read_network

        return read_network(self.store, selection, texts)

    def _plant(self, network: Network, terms: bool = False, decay: float = DECAY) -> SimTree:
        """Run LinkClus, and store the items' tree."""
        from ckg.groups.linkage import Linkage
        from ckg.groups.linkclus import linkclus
        from ckg.groups.storing import store_tree

        tree = linkclus(Linkage.among_kinds(network, terms or not network.publications), decay)
        store_tree(self.store, network, tree)
        return tree
