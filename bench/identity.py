"""Identity: how well, and how fast, mentions become people."""

import gc
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace
from rapidfuzz.fuzz import token_set_ratio
from rapidfuzz.utils import default_process

from bench import identity_data
from bench.harness import DATA, Figure, loaded, run_cli, seconds
from bench.identity_data import Labelled
from ckg.files.sheets import read_rows
from ckg.loaders.identity import resolve
from ckg.loaders.records import Author, Work
from ckg.text.names import could_be_same


def quality() -> Iterator[Figure]:
    yield _namesakes()
    yield _scored("acl without ids, B-cubed F", identity_data.acl(), ".95", ".98")
    yield _scored("the same, with initials only on half of the papers", identity_data.acl(50))
    yield _scored("faculty-profiles without ids, with initials only on every paper", identity_data.faculty(100))
    yield _name_variants()


def speed() -> Iterator[Figure]:
    works = identity_data.acl().works
    yield Figure("Resolve acl without ids", f"{_resolving(works):.1f} s", "30 s", "10 s")
    yield Figure("Resolve acl with its ids", f"{_resolving(identity_data.acl_works()):.1f} s", aim="1 s")
    times = [f"{_resolving(_of_one_name(works, size)):.1f} s" for size in (2_500, 10_000, 40_000)]
    yield Figure("Resolve one name with 2,500; 10,000; 40,000 mentions", "; ".join(times), "near-linear")


def _namesakes() -> Figure:
    """Through the commands, as a user would measure it."""
    graph = loaded("namesakes", DATA / "namesakes/publications.jsonl.gz")
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "mentions.csv"
        found.write_text(run_cli(graph, "people", "mentions", "--format", "csv"), "utf-8")
        measures = dict(graph.evaluate_groups(found, DATA / "namesakes/truth.csv").itertuples(index=False))
    value = f"{measures['bcubed_f_by_name']:.3f}"
    return Figure("namesakes, B-cubed F, mean over names", value, ".85", ".92", _baseline(identity_data.namesakes()))


def _scored(measure: str, data: Labelled, must: str = "", aim: str = "") -> Figure:
    value = data.bcubed(resolve(data.works, data.profiles, []).person_of)
    return Figure(measure, f"{value:.3f}", must, aim, _baseline(data))


def _baseline(data: Labelled) -> str:
    printed = [one.name for one in (*(a for work in data.works for a in work.record.authors), *data.profiles)]
    return f"one person a printed name {data.bcubed(printed):.3f}"


def _name_variants() -> Figure:
    rows = read_rows(DATA / "name-variants/pairs.csv")
    same = [row["same"] == "1" for row in rows]

    def f_measure(said: list[bool]) -> float:
        return 2 * sum(map(min, said, same)) / (sum(said) + sum(same))

    ours = f_measure([could_be_same(row["name_a"], row["name_b"]) for row in rows])
    ratios = [token_set_ratio(row["name_a"], row["name_b"], processor=default_process) for row in rows]
    peer = max(f_measure([ratio >= least for ratio in ratios]) for least in range(50, 101))
    beside = f"rapidfuzz's token_set_ratio at its best threshold {peer:.3f}"
    return Figure("name-variants, F of the name matcher", f"{ours:.3f}", ".93", ".97", beside)


def _resolving(works: list[Work]) -> float:
    gc.disable()  # as in a load
    try:
        return seconds(lambda: resolve(works, [], []))
    finally:
        gc.enable()


def _of_one_name(works: list[Work], size: int) -> list[Work]:
    """Real papers, each with its first author renamed."""
    chosen = sorted(random.Random(0).sample(works, size), key=lambda work: work.id)
    return [
        replace(work, record=replace(work.record, authors=(Author("Li X"), *work.record.authors[1:])))
        for work in chosen
    ]
