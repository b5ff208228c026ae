"""The graph in other programs: files, networkx and py2neo."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace as changed
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from ckg import lookup, progress, scope
from ckg.api.base import Base, File, Frame, Ids, When
from ckg.api.plain import Plain
from ckg.errors import CkgError, UsageError
from ckg.store import Row
from ckg.web import ties

if TYPE_CHECKING:
    import networkx as nx

    from ckg.export.network import Network

_EXPERTS = 100


class Part(TypedDict, total=False):
    """Which people to take. Every filter given must hold; with none, the whole graph is taken."""

    about: str | None  # the experts on this text
    person: str | None  # this person and their co-authors
    group: int | None  # the members of this stored group
    org: str | None
    among: Ids | None
    since: When | None  # those who published in the period; only its papers count
    until: When | None
    top: int | None  # the best experts (100 by default), the closest co-authors, or else the most published


class ExportApi(Base[Frame]):
    def export(
        self,
        file: File,
        network: str = "coauthors",
        *,
        as_format: str | None = None,
        method: str = "combined",
        replace: bool = False,
        **part: Unpack[Part],
    ) -> Frame:
        """Write a network as GraphML, GEXF, VOSviewer, Pajek, CSV or xlsx, told from the file's suffix.

        `network` is coauthors, ties (by `method`), publications (with venues and organizations) or all.
        `about`, `person`, `group`, `org`, `among`, `since`, `until` and `top` select people.
        Columns: file, nodes, edges.
        """
        from ckg.export.files import format_of
        from ckg.files.saving import drafts

        edges = 0

        def counted(rows: Iterable[Row]) -> Iterator[Row]:
            nonlocal edges
            for row in rows:
                edges += 1
                yield row

        file = Path(file).expanduser()
        chosen = format_of(file, as_format)
        paths = chosen.paths(file)
        with drafts(paths, replace) as partial, self._exported(network, method, part) as found:
            chosen.save(changed(found, edges=counted(found.edges)), partial)
        rows = ({"file": str(path), "nodes": len(found.nodes), "edges": edges} for path in paths)
        return self._table(("file", "nodes", "edges"), rows)

    def to_networkx(
        self, network: str = "coauthors", *, method: str = "combined", **part: Unpack[Part]
    ) -> nx.Graph[str]:
        """What `export` would write: a Graph of people, or a MultiDiGraph whose nodes are `Kind:id`."""
        from ckg.export.objects import as_networkx

        with self._exported(network, method, part) as found:
            return as_networkx(found)

    def to_subgraph(self, network: str = "coauthors", *, method: str = "combined", **part: Unpack[Part]) -> Any:
        """What `export` would write, as a py2neo Subgraph bound to no database. Needs the py2neo extra."""
        from ckg.export.objects import as_subgraph

        with self._exported(network, method, part) as found:
            return as_subgraph(found)

    @contextmanager
    def _exported(self, kind: str, method: str, part: Part) -> Iterator[Network]:
        from ckg.export import network

        kind = scope.one_of("--network", kind, network.KINDS)
        if unknown := sorted(part.keys() - Part.__optional_keys__):
            raise UsageError(f"There is no filter {unknown[0]!r}. Choose from: {', '.join(Part.__annotations__)}.")
        period = scope.period(part.get("since"), part.get("until"))
        with self._answering(), progress.step("Exporting"):
            people = self._chosen(part, period)
            if people == []:
                raise CkgError("Nobody fits this selection. Try other words, or fewer filters.")
            if kind == "ties":
                ties.ensure(self.store, method := ties.known(method))
                found = network.ties(self.store, people, method)
            elif kind == "coauthors":
                found = network.coauthors(self.store, people, period)
            else:
                found = network.mixed(self.store, people, period, whole=kind == "all")
            if not found.nodes:
                raise CkgError("This graph has no people. `--network all` exports whatever it holds.")
            yield found

    def _chosen(self, part: Part, period: dict[str, str | None]) -> list[str] | None:
        """The ids of the people selected. None is everyone."""
        about, person, group, top = part.get("about"), part.get("person"), part.get("group"), part.get("top")
        scope.require_positive(top=top)
        people = scope.pool(self.store, part.get("among"), part.get("org"), period)
        if group is not None:
            stored = self.store.read("groups/members", of="person", top=None)
            members = {row["id"] for row in stored if row["group"] == group}
            if not members:
                raise CkgError(f"There is no group {group}. Run `ckg groups`, and give a group's number.")
            people = sorted(members if people is None else members.intersection(people))
        if person is not None:
            centre, most = lookup.person(self.store, person)["id"], None if about else top
            around = self.store.read("export/around", person=centre, top=most, among=people, **period)
            people = [row["id"] for row in around]
        if about is not None:
            since, until = period.values()
            experts = Plain(self.store).experts(about, top=top or _EXPERTS, among=people, since=since, until=until)
            return [row["id"] for row in experts.rows]
        if top is not None and person is None:
            everyone = self.store.read("export/people", among=people, **period)
            return [row["id"] for row in sorted(everyone, key=lambda row: -row["papers"])[:top]]
        return people
