"""Groups of people, venues, terms or posts, and the SimTree of each kind."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial

from ckg import progress, scope
from ckg.api.base import Base, Frame, Ids, When
from ckg.errors import CkgError, UsageError
from ckg.network.selection import Selection, kind_of
from ckg.store import derived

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
        of = kind_of("The tree", kind)
        with self._answering():
            if not self.store.read("groups/branch", branch=of):
                derived.ensure(self.store, f"simtree/{of}", {}, lambda: self._plant(of))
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
        of, method = kind_of("--of", of), scope.one_of("--method", method, METHODS)
        if k is not None and not 1 <= k <= MOST_GROUPS:
            raise UsageError(f"-k must be between 1 and {MOST_GROUPS:,}.")
        method = "pruned" if method == "simrank" else method
        with self._answering():
            selection = Selection.asked(self.store, of, since, until, org, among)
            settings = asdict(selection) | {"k": k, "method": method, "terms": terms}
            with derived.reading(
                self.store, f"groups/{of}", settings, lambda: self._group(selection, k, method, terms)
            ):
                yield of

    def _group(self, selection: Selection, k: int | None, method: str, terms: bool) -> None:
        from ckg.groups.running import described_groups
        from ckg.groups.storing import store_groups
        from ckg.simrank.running import ROUNDS, neighbours

        by_simrank = partial(neighbours, self.store, method) if method in ROUNDS else None
        groups = described_groups(self.store, selection, k, method, terms, by_simrank)
        store_groups(self.store, selection.of, method, groups)

    def _plant(self, of: str) -> None:
        from ckg.groups.running import plant
        from ckg.network.reading import read_network

        plant(self.store, read_network(self.store, Selection(of)))
