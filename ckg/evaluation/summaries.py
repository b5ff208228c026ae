"""Summaries against references, by ROUGE (Lin 2004) as the rouge-score library computes it, with stemming."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

from rouge_score.rouge_scorer import RougeScorer

from ckg import progress
from ckg.errors import CkgError, InputError
from ckg.files.rows import read_any_rows
from ckg.files.text import read_text

Texts = Mapping[str, Sequence[str]]  # by topic
Given = Path | str | Mapping[str, str | Sequence[str]]

_TEXT_COLUMNS = ("summary", "text", "reference")
_TOPIC_COLUMNS = ("topic", "tag")
_PARTS = {"f": "fmeasure", "precision": "precision", "recall": "recall"}


def score(found: Given, truth: Given) -> dict[str, float]:
    """Means over each topic's references, then over the topics. A topic without a summary scores 0."""
    summaries, references = _texts(found), _texts(truth)
    if len(summaries) == len(references) == 1 and "" in {*summaries, *references}:
        summaries = dict(zip(references, summaries.values(), strict=True))
    if not summaries.keys() & references.keys():
        raise CkgError(
            "The summaries and the references have no topic in common. Give both a column `topic` or `tag`; "
            "`ckg summarize --each-tag` writes one."
        )
    if missing := sorted(references.keys() - summaries.keys()):
        progress.note(f"{len(missing):,} topics have no summary and score 0, such as {missing[0]!r}.")
    scorer = RougeScorer(["rouge1", "rouge2"], use_stemmer=True)
    scores = [
        [scorer.score(reference, " ".join(summaries.get(topic, ()))) for reference in texts]
        for topic, texts in references.items()
    ]
    measures = {
        f"{kind}_{name}": fmean(fmean(getattr(one[kind], part) for one in topic) for topic in scores)
        for name, part in _PARTS.items()
        for kind in scorer.rouge_types
    }
    return measures | {"topics": len(references), "missing_topics": len(missing)}


def _texts(given: Given) -> Texts:
    texts: defaultdict[str, list[str]] = defaultdict(list)
    for topic, text in _pairs(given):
        if text.strip():
            texts[topic.strip().lower()].append(text)
    if not texts:
        name = given if isinstance(given, Path | str) else "the mapping"
        raise InputError(name, "it holds no summary", "Put the texts in a column `summary` or `text`.")
    return texts


def _pairs(given: Given) -> list[tuple[str, str]]:
    if isinstance(given, Mapping):
        listed = {topic: [held] if isinstance(held, str) else held for topic, held in given.items()}
        return [(str(topic), text) for topic, held in listed.items() for text in held]
    if Path(given).suffix.lower() in (".txt", ".md"):
        return [("", read_text(given))]
    return [(_first(row, _TOPIC_COLUMNS), _first(row, _TEXT_COLUMNS)) for row in read_any_rows(Path(given))]


def _first(row: Mapping[str, str], columns: Sequence[str]) -> str:
    return next(filter(None, map(row.get, columns)), "")
