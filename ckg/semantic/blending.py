"""Sentence embeddings, blended into rankings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ckg import progress
from ckg.errors import CkgError
from ckg.store import Row, Store

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ckg.loaders.records import Publication
    from ckg.semantic.encoder import Encoder

_EXTRA = ("onnxruntime", "tokenizers", "huggingface_hub")
_SHORTLIST = 100


def experts(store: Store, parameters: Row) -> list[Row]:
    """What experts/rank answers for these parameters, with embeddings blended in."""
    [vector] = _embedded(store, parameters["among"]).encode([parameters["text"]]).tolist()
    narrowing = {name: parameters[name] for name in ("since", "until", "among")}
    near = store.read("semantic/near_documents", vector=vector, **narrowing)
    return store.ask("experts/rank", **{**parameters, "near": [list(row.values()) for row in near]})


def similar(store: Store, parameters: Row) -> list[Row]:
    """What similarity/weighted answers for these parameters, with embeddings blended in."""
    person, among, top = parameters["person"], parameters["among"], parameters["top"]
    _embedded(store, among)
    if among is not None and person not in among:
        _embedded(store, [person])
    depth = top + _SHORTLIST
    by_words = store.read("similarity/weighted", **{**parameters, "top": depth})
    near = {row["id"] for row in store.read("semantic/near_people", person=person, top=depth, among=among)}
    if len(by_words) == depth and (others := sorted(near - {row["id"] for row in by_words})):
        by_words += store.read("similarity/weighted", **{**parameters, "top": depth, "among": others})
    candidates = {key: {"id": key, "score": 0, "evidence": []} for key in near}
    candidates |= {row["id"]: {name: row[name] for name in ("id", "score", "evidence")} for row in by_words}
    return store.ask("semantic/similar", person=person, top=top, candidates=list(candidates.values()))


def cosines(
    store: Store, among: list[str] | None, submissions: Sequence[Publication], nodes: Sequence[str]
) -> Callable[[slice], NDArray[np.float32]]:
    """The submissions' embeddings are made and compared here, and never sent to the server."""
    encoder = _embedded(store, among)

    from ckg.semantic import stored

    with progress.step("Embedding the submissions"):
        asked = encoder.encode(". ".join(filter(None, (one.title, one.abstract))) for one in submissions)
    documents = stored.vectors(store, nodes, encoder.width)
    return lambda some: documents @ asked[some].T


def _embedded(store: Store, among: Sequence[str] | None) -> Encoder:
    if not all(map(find_spec, _EXTRA)):
        raise CkgError("--semantic needs the semantic extra. Install it with: pip install 'ckg[semantic]'")

    from ckg.semantic import stored

    return stored.ensure(store, among)
