"""The embeddings in the graph. Each has a stamp of its model and text, so only what is new is embedded."""

import hashlib
import os
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ckg import progress
from ckg.semantic import encoder as models
from ckg.semantic.encoder import Encoder
from ckg.store import Store, derived

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
_INDEXED = ("documents", "people")
_SAVED_EVERY = 200
_READ_AT_ONCE = 2000


def ensure(store: Store, among: Sequence[str] | None) -> Encoder:
    """Embed what these people (None: everyone) lack, and return the model. A graph keeps the model it has."""
    [had] = store.read("semantic/model")
    encoder = models.load(os.environ.get("CKG_MODEL") or had["name"] or DEFAULT_MODEL)
    settings = {"model": encoder.digest}
    if not derived.is_current(store, "embeddings/all", settings):
        whose = "all" if among is None else _stamp(*among)
        derived.ensure(store, f"embeddings/{whose}", settings, lambda: _update(store, encoder, among))
    return encoder


def vectors(store: Store, nodes: Sequence[str], width: int) -> NDArray[np.float32]:
    """The embeddings of documents, by element id."""
    found = np.empty((len(nodes), width), np.float32)
    with progress.step("Reading embeddings", len(nodes)) as advance:
        for start in range(0, len(nodes), _READ_AT_ONCE):
            rows = store.read("semantic/vectors", nodes=nodes[start : start + _READ_AT_ONCE])
            found[start : start + len(rows)] = [row["embedding"] for row in rows]
            advance(len(rows))
    return found


def _update(store: Store, encoder: Encoder, among: Sequence[str] | None) -> None:
    _adopt(store, encoder)
    with progress.step("Looking for new documents"):
        stamped = ((_stamp(encoder.digest, row["text"]), row) for row in store.read("semantic/texts", among=among))
        new = [(stamp, row) for stamp, row in stamped if stamp != row["embedded"]]
    if new:
        progress.note(f"Embedding {len(new):,} documents with {encoder.name}. If interrupted, this resumes.")
    with progress.step("Embedding", len(new)) as advance:
        for start in range(0, len(new), _SAVED_EVERY):
            some = new[start : start + _SAVED_EVERY]
            made = encoder.encode(row["text"] for _, row in some).tolist()
            rows = [
                {"node": row["node"], "stamp": stamp, "vector": vector}
                for (stamp, row), vector in zip(some, made, strict=True)
            ]
            store.write("semantic/put", rows=rows)
            advance(len(some))
    with progress.step("Indexing embeddings"):
        store.write_in_batches("semantic/centroids", among=among)
        for kind in _INDEXED:
            store.write(f"semantic/index_{kind}")
        store.write("store/await_indexes")


def _adopt(store: Store, encoder: Encoder) -> None:
    [had] = store.read("semantic/model")
    if had["digest"] not in (None, encoder.digest):
        progress.note(f"Replacing the embeddings of {had['name']}.")
        store.write("semantic/forget")
        for kind in _INDEXED:
            store.write(f"semantic/unindex_{kind}")
        store.write_in_batches("semantic/clear")
    store.write("semantic/set_model", name=encoder.name, digest=encoder.digest)


def _stamp(*texts: str) -> int:
    """Small enough for Cypher to add up all of a person's."""
    return int.from_bytes(hashlib.blake2s("\0".join(texts).encode(), digest_size=5).digest())
