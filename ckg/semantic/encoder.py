"""A sentence embedding model in ONNX form, from the Hugging Face Hub or from a folder."""

import hashlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from os import cpu_count
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from ckg import progress
from ckg.errors import CkgError

_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
_TOKENIZER = "tokenizer.json"
_MOST_TOKENS = 256
_MOST_LETTERS = 2000


class Encoder:
    """The mean of a text's token vectors, scaled to length 1."""

    def __init__(self, name: str, weights: Path, tokenizer: Path) -> None:
        self.name = name
        self.digest = hashlib.sha256(weights.read_bytes() + tokenizer.read_bytes()).hexdigest()[:16]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        onnxruntime.disable_telemetry_events()
        try:
            self._model = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
            settings = Tokenizer.from_file(tokenizer)
            settings.padding, settings.truncation = None, Truncation(max_length=_MOST_TOKENS)
            self._tokenizer = settings.compile()
            self._inputs = [one.name for one in self._model.get_inputs()]
            self.width = len(self._vector("a first text"))
        except Exception as error:  # onnxruntime's errors share no other base
            raise CkgError(f"{name} is not a sentence embedding model: {error}. Set CKG_MODEL to another.") from error

    def encode(self, texts: Iterable[str]) -> NDArray[np.float32]:
        """Texts go in one by one: in a batch, a quantized model's answer depends on the other texts."""
        with ThreadPoolExecutor(cpu_count()) as threads:
            return np.array(list(threads.map(self._vector, texts)), np.float32).reshape(-1, self.width)

    def _vector(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text[:_MOST_LETTERS]).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._model.run(None, {name: given[name] for name in self._inputs})[0][0]
        mean = np.atleast_2d(tokens).mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)


@cache
def load(model: str) -> Encoder:
    folder = Path(model).expanduser()
    if not folder.is_dir():
        return Encoder(model, _fetched(model, _WEIGHTS), _fetched(model, [_TOKENIZER]))
    weights = next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)
    if not (weights and (folder / _TOKENIZER).is_file()):
        raise CkgError(f"{folder} holds no model. It needs {_TOKENIZER}, and one of {', '.join(_WEIGHTS)}.")
    return Encoder(str(folder.resolve()), weights, folder / _TOKENIZER)


def _fetched(model: str, choices: Iterable[str]) -> Path:
    """The first of these files that the model has. The Hub is asked only if none is on this machine yet."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError

    with progress.step(f"Fetching {model}"):
        for is_local in (True, False):
            for name in choices:
                with suppress(EntryNotFoundError, OSError, ValueError):
                    return Path(hf_hub_download(model, name, local_files_only=is_local))
    raise CkgError(
        f"Cannot get {' or '.join(choices)} of {model!r} from the Hugging Face Hub. Check the name and the "
        "connection, or set CKG_MODEL to a folder that holds the model."
    )
