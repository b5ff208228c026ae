"""Loading acl: against batched UNWIND of the same graph, and adding 100 papers afterwards."""

import gzip
import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from bench.harness import ACL, FACULTY, WORK, Figure, Process, home, run_cli, seconds, stop_servers, watch_cli
from ckg import Graph
from ckg.loaders import sources
from ckg.loaders.formats import read_all
from ckg.loaders.inputs import Inputs
from ckg.loaders.reuse.rebuilding import rebuild
from ckg.store import schema

BATCH = 10_000
RUNS = 5  # of a first load and the next one, whose times vary by a tenth


def by_unwind(folder: Path) -> None:
    """The usual way to load: constraints first, then batches of nodes, then of edges matched by id."""
    inputs = Inputs()
    sources.add(inputs, list(read_all(ACL)), None, replace=False)
    tables = rebuild(Inputs(), inputs, None)[0]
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


def held_out() -> tuple[list[Path], Path]:
    """acl without 100 papers, which are spread over its last file, and those papers."""
    with gzip.open(ACL[-1], "rb") as file:
        lines = list(file)
    chosen = set(range(0, len(lines), len(lines) // 100)[:100])
    rest, more = WORK / "acl-rest.jsonl", WORK / "100-more.jsonl"
    WORK.mkdir(parents=True, exist_ok=True)
    for path, is_chosen in ((rest, False), (more, True)):
        path.write_bytes(b"".join(line for number, line in enumerate(lines) if (number in chosen) == is_chosen))
    return [*ACL[:-1], rest], more


def without_ids(file: Path) -> Path:
    """The same papers as an export that names people and no more."""
    papers = [json.loads(line) for line in file.read_bytes().splitlines()]
    for holder in (*papers, *(author for paper in papers for author in paper["authors"])):
        for key in ("id", "ids", "orcid"):
            holder.pop(key, None)
    bare = file.with_stem("without-ids")
    bare.write_text("".join(json.dumps(paper) + "\n" for paper in papers), "utf-8")
    return bare


def first_load(name: str, *files: Path) -> Process:
    """`ckg load` into a new home, the server's start included."""
    stop_servers()
    return watch_cli(home(name, fresh=True), "load", *files)


def speed() -> Iterator[Figure]:
    small = first_load("faculty-profiles", *FACULTY)
    yield Figure("first load of faculty-profiles", f"{small.seconds:.0f} s, {small.all_gb:.2f} GB", "1 GB")
    files, more = held_out()
    runs = [(first_load("acl", *files), watch_cli(home("acl"), "load", more).seconds) for _ in range(RUNS)]
    full = statistics.median(first.seconds for first, _ in runs)
    yield Figure("first load of acl, less 100 papers", f"{full:.0f} s, {max(first.all_gb for first, _ in runs):.1f} GB")
    each = "; ".join(f"{added:.1f} s, {added / first.seconds:.3f}" for first, added in runs)
    share = statistics.median(added / first.seconds for first, added in runs)
    yield Figure("adding those straight after, median", f"{share:.3f} of a load", "0.20", "3 s", each)
    yield Figure("unloading them", f"{watch_cli(home('acl'), 'unload', more.name).seconds:.1f} s")
    added = watch_cli(home("acl"), "load", more).seconds
    yield Figure("adding them again", f"{added:.1f} s, {added / full:.2f} of a load", "0.20", "3 s")
    run_cli(home("acl"), "unload", more.name)
    added = watch_cli(home("acl"), "load", without_ids(more)).seconds
    yield Figure("adding them without ids", f"{added:.1f} s, {added / full:.2f} of a load", "0.20", "3 s")
    home("acl", fresh=True)  # other suites expect it as the data set has it
    stop_servers()
    baseline = seconds(lambda: by_unwind(home("unwind", fresh=True)))
    home("unwind", fresh=True)
    speed_up = f"{baseline / full:.1f}x"
    yield Figure("first load of acl, speed-up", speed_up, "3x", "5x", f"UNWIND {baseline:.0f} s")
