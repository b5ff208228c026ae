"""Graded rows in SVMlight's format: `grade qid:N feature:value ...`."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.datasets import load_svmlight_file

from ckg.errors import InputError
from ckg.files.text import read_text
from ckg.learning.examples import Examples
from ckg.matrices import Floats, Ints

MOST_FEATURES = 2000
HIGHEST_GRADE = 30  # a gain is 2 to the power of the grade
_ADVICE = "Each line must be: grade qid:N feature:value ..., with the features numbered in rising order."

_Part = tuple[sparse.csr_matrix, Floats, Ints]


def read(train: Sequence[Path], test: Path) -> tuple[Examples, Examples]:
    """Both with the same columns. Each file's queries are its own."""
    parts = [_read(file) for file in [*train, test]]
    if parts[-1][1].max() <= 0:
        raise InputError(test, "no row has a grade above 0", "Test on queries that have relevant rows.")
    width = max(features.shape[1] for features, _, _ in parts)
    return _joined(parts[:-1], width), _joined(parts[-1:], width)


def _joined(parts: Sequence[_Part], width: int) -> Examples:
    features = [np.pad(part.toarray(), ((0, 0), (0, width - part.shape[1]))) for part, _, _ in parts]
    keys = np.concatenate([np.c_[np.full(len(queries), file), queries] for file, (_, _, queries) in enumerate(parts)])
    grades = np.concatenate([grades for _, grades, _ in parts])
    return Examples(np.vstack(features), grades.clip(0), np.unique(keys, axis=0, return_inverse=True)[1].ravel())


def _read(file: Path) -> _Part:
    text = read_text(file)
    try:
        part = _parse(text)
    except (ValueError, OverflowError) as error:
        raise InputError(file, str(error), _ADVICE, _first_fault(text.split("\n"))) from None
    if not len(part[1]):
        raise InputError(file, "it has no rows", _ADVICE)
    if part[0].shape[1] > MOST_FEATURES + 1:
        raise InputError(file, f"it has more than the limit of {MOST_FEATURES:,} features", "Keep the best ones.")
    return part


def _parse(text: str) -> _Part:
    features, grades, queries = load_svmlight_file(io.BytesIO(text.encode()), zero_based=True, query_id=True)
    if len(queries) != len(grades):
        raise ValueError("a row has no qid")
    if not (np.isfinite(features.data).all() and (np.abs(grades) <= HIGHEST_GRADE).all()):
        raise ValueError(f"a value is not a finite number, or a grade is over {HIGHEST_GRADE}")
    return features, grades, queries


def _first_fault(lines: list[str]) -> int:
    """The library names no line, so halve the file until one is left."""
    start, end = 0, len(lines)
    while end - start > 1:
        middle = (start + end) // 2
        try:
            _parse("\n".join(lines[start:middle]))
            start = middle
        except (ValueError, OverflowError):
            end = middle
    return start + 1
