"""Topics on news-stream, summaries on opinosis, the timeline of acl, and their speed."""

import gzip
import json
import re
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from bench.baselines import lexrank
from bench.harness import DATA, WORK, Figure, acl, home, loaded, seconds, watch_cli
from ckg import Graph

NEWS = DATA / "news-stream/documents.jsonl.gz"
OPINOSIS = DATA / "opinosis/documents.jsonl.gz"
RISES = {
    "statistical translation": r"statistical machine translation|\bsmt\b",
    "neural methods": r"neural",
    "pretrained models": r"\bbert\b|pre ?trained",
}


def quality() -> Iterator[Figure]:
    with loaded("news-stream", NEWS) as graph:
        found = graph.evaluate_groups(graph.topics(members=True), DATA / "news-stream/labels.csv")
    nmi = found.set_index("measure").value["nmi"]
    yield Figure("news-stream NMI, one pass", f"{nmi:.3f}", ".85", ".89", "MStream, published: .834")

    with loaded("opinosis", OPINOSIS) as graph:
        summaries = graph.summarize(each_tag=True, sentences=2).groupby("tag").text.agg(" ".join).to_dict()
        rouge = graph.evaluate_summaries(summaries, DATA / "opinosis/references.jsonl").set_index("measure").value
    yield Figure("opinosis ROUGE-1 F, 2 sentences", f"{rouge['rouge1_f']:.3f}", ".30", ".32")
    yield Figure("opinosis ROUGE-2 F, 2 sentences", f"{rouge['rouge2_f']:.3f}", ".078", ".10")

    with acl() as graph:
        timeline = graph.timeline()
    for rise, pattern in RISES.items():
        years = [row.date for row in timeline.itertuples() if re.search(pattern, ", ".join(row.terms))]
        yield Figure(f"acl timeline of 10 years names {rise}", ", ".join(years) or "never", "once")


def speed() -> Iterator[Figure]:
    yield from _topics_of_headlines(100_000)
    yield _summary_beside_sumy(2000)


def scale() -> Iterator[Figure]:
    yield _summary_beside_sumy(5000)
    yield from _topics_of_headlines(1_000_000)


def _summary_beside_sumy(sentences: int) -> Figure:
    texts = _texts(OPINOSIS)[:sentences]
    with loaded(f"sentences-{sentences}", _posts("sentences", texts)) as graph:
        ours = min(seconds(lambda: graph.summarize(sentences=5)) for _ in range(3))
    theirs = seconds(lambda: lexrank(texts))
    measure = f"summary of {sentences:,} sentences, read from the graph"
    return Figure(measure, f"{ours:.2f} s, {theirs / ours:.0f}x", "10x", "50x", f"sumy's LexRank: {theirs:.0f} s")


def _topics_of_headlines(size: int) -> Iterator[Figure]:
    """The pass alone, then a whole first `ckg topics`, which also reads, links and labels."""
    from ckg.streams.clustering import BLOCK, Stream

    stream, headlines, spent = Stream(), islice(_endless_headlines(), size), 0.0
    while block := list(islice(headlines, BLOCK)):
        spent += seconds(lambda: stream.add(block, [None] * len(block)))
    yield Figure(f"clustering {size:,} headlines, a second", f"{size / spent:,.0f}", "3,000", "10,000")

    folder = home("headlines", fresh=True)
    with Graph(folder) as graph:
        graph.load(_posts("headlines", list(islice(_endless_headlines(), size))))
    done = watch_cli(folder, "topics", "--top", 10)
    rate, megabytes = size / done.seconds, 1024 * done.own_gb
    yield Figure(f"first `ckg topics` on {size:,} headlines, a second", f"{rate:,.0f}", "3,000", "10,000")
    yield Figure("its peak memory, without the server", f"{megabytes:,.0f} MB", "flat")


def _endless_headlines() -> Iterator[str]:
    """news-stream again and again, each time in new words, so that stories and vocabulary keep growing."""
    texts = _texts(NEWS)
    for turn in count():
        yield from (" ".join(f"{word}{turn or ''}" for word in text.split()) for text in texts)


def _texts(file: Path) -> list[str]:
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        return [json.loads(line)["text"] for line in lines]


def _posts(name: str, texts: list[str]) -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    file = WORK / f"{name}.jsonl"
    file.write_text("".join(json.dumps({"id": str(n), "text": text}) + "\n" for n, text in enumerate(texts)))
    return file
