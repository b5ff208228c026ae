"""Loading acl: against batched UNWIND of the same graph, and adding 100 papers afterwards."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from bench.harness import ACL, FACULTY, WORK, Figure, home, peak_memory, run_cli, seconds, stop_servers
from ckg import Graph
from ckg.loaders import sources
from ckg.loaders.build import build
from ckg.loaders.formats import read_all
from ckg.loaders.inputs import Inputs
from ckg.loaders.write.digests import seal
from ckg.store import schema

BATCH = 10_000


def by_unwind(folder: Path) -> None:
    """The usual way to load: constraints first, then batches of nodes, then of edges matched by id."""
    inputs = Inputs()
    sources.add(inputs, list(read_all(ACL)), None, replace=False)
    tables = seal(build(inputs))
    with Graph(folder) as graph:
        schema.ensure(graph.store)
        with graph.store.session() as session:
            for nodes in tables.nodes.values():
                create = f"UNWIND $rows AS row CREATE (n:{':'.join(nodes.labels)}) SET n = row"
                for batch in nodes.rows.iter_slices(BATCH):
                    session.run(create, rows=batch.to_dicts()).consume()
            for edges in tables.edges:
                names = edges.rows.drop("start", "end").columns
                values = ", ".join(f"{name}: row.{name}" for name in names)
                create = (
                    f"UNWIND $rows AS row MATCH (a:{edges.start} {{id: row.start}}) "
                    f"MATCH (b:{edges.end} {{id: row.end}}) CREATE (a)-[:{edges.type} {{{values}}}]->(b)"
                )
                rows = edges.rows.with_columns(
                    start=tables.nodes[edges.start].rows["id"].gather(edges.rows["start"]),
                    end=tables.nodes[edges.end].rows["id"].gather(edges.rows["end"]),
                )
                for batch in rows.iter_slices(BATCH):
                    session.run(create, rows=batch.to_dicts()).consume()


def new_papers() -> Path:
    """100 papers by acl's people: its own, spread over the last file, under new ids and titles."""
    with gzip.open(ACL[-1], "rt", encoding="utf-8") as file:
        papers = [json.loads(line) for line in file][::240][:100]
    path = WORK / "100-more.jsonl"
    renamed = ({**one, "id": f"new-{one['id']}", "title": f"{one['title']} revisited", "url": None} for one in papers)
    path.write_text("".join(json.dumps(paper) + "\n" for paper in renamed), "utf-8")
    return path


def first_load(name: str, *files: Path) -> tuple[float, float]:
    """Seconds and peak GB of `ckg load` into a new home, the server's start included."""
    stop_servers()
    folder = home(name, fresh=True)
    with peak_memory(folder) as peak:
        return seconds(lambda: run_cli(folder, "load", *files)), peak()


def speed() -> Iterator[Figure]:
    took, peak = first_load("faculty-profiles", *FACULTY)
    yield Figure("first load of faculty-profiles", f"{took:.0f} s, {peak:.1f} GB")
    full, peak = first_load("acl", *ACL)
    yield Figure("first load of acl", f"{full:.0f} s, {peak:.1f} GB")
    more = new_papers()
    added = seconds(lambda: run_cli(home("acl"), "load", more))
    yield Figure("adding 100 papers to acl", f"{added:.1f} s, {added / full:.2f} of a load", "0.20", "3 s")
    removed = seconds(lambda: run_cli(home("acl"), "unload", more.name))
    yield Figure("unloading them", f"{removed:.1f} s")
    stop_servers()
    baseline = seconds(lambda: by_unwind(home("unwind", fresh=True)))
    home("unwind", fresh=True)
    yield Figure("first load of acl, speed-up", f"{baseline / full:.1f}x", "3x", "5x", f"UNWIND {baseline:.0f} s")
