"""TREC runs and qrels."""

import math
import re
from pathlib import Path

from ckg.errors import InputError
from ckg.files.text import read_text

ByTopic = dict[str, dict[str, float]]


def read_run(path: Path | str) -> ByTopic:
    """Each topic's ids and their scores."""
    return _read(path, "topic Q0 id rank score tag", "score")


def read_qrels(path: Path | str) -> ByTopic:
    """Each topic's ids and their grades."""
    if grades := _read(path, "topic 0 id grade", "grade"):
        return grades
    raise InputError(path, "it holds no judgments", "Each line must be: topic 0 id grade")


def as_printed(values: ByTopic) -> ByTopic:
    """With topics and ids as a TREC file has them."""
    return {field(topic): {field(one): value for one, value in ids.items()} for topic, ids in values.items()}


def field(text: object) -> str:
    return re.sub(r"\s+", "_", str(text))


def _read(path: Path | str, layout: str, wanted: str) -> ByTopic:
    names = layout.split()
    found: ByTopic = {}
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if not (fields := line.split()):
            continue
        if len(fields) != len(names):
            raise InputError(path, f"it has {len(fields)} fields", f"Each line must be: {layout}", number)
        try:
            value = float(fields[names.index(wanted)])
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise InputError(path, f"the {wanted} is not a number", f"Each line must be: {layout}", number)
        if found.setdefault(fields[0], {}).setdefault(fields[2], value) != value:
            raise InputError(path, f"{fields[2]} has two {wanted}s for {fields[0]}", "Keep one.", number)
    return found
