"""Embeddings, with the real default model, which the first run downloads."""

import shutil
import sys

import pytest

from ckg.errors import CkgError

encoder = pytest.importorskip("ckg.semantic.encoder", reason="needs the semantic extra")
stored = pytest.importorskip("ckg.semantic.stored")

TITLES = {
    "ada": "Myocardial infarction in elderly patients",
    "bo": "Cardiac arrest and coronary disease",
    "cy": "Parsing sentences with neural networks",
    "di": "Volcanic rocks of Iceland",
}


def _papers(**changed):
    return [
        {
            "id": f"w-{key}",
            "title": title,
            "year": 2020 + number,
            "authors": [{"id": key, "name": f"{key} Lund"}],
        }
        for number, (key, title) in enumerate((TITLES | changed).items())
    ]


@pytest.fixture
def community(graph, jsonl, monkeypatch):
    monkeypatch.delenv("CKG_MODEL", raising=False)
    graph.load(jsonl(_papers()), source="papers")
    return graph


@pytest.fixture
def embedded(monkeypatch):
    """The texts that go through the model."""
    seen, encode = [], encoder.Encoder.encode

    def watched(self, texts):
        seen.extend(texts := list(texts))
        return encode(self, texts)

    monkeypatch.setattr(encoder.Encoder, "encode", watched)
    return seen


def test_meaning_finds_what_shares_no_word(community, jsonl, cli):
    assert community.experts("heart attack").empty
    found = community.experts("heart attack", semantic=True, top=2)
    assert set(found["id"]) == {"ada", "bo"}
    assert community.experts("heart attack", semantic=True, until=2020)["id"].tolist() == ["ada"]
    assert community.experts("heart attack", semantic=True, among=["bo", "di"])["id"][0] == "bo"
    [row] = community.similar("ada", semantic=True, top=1).to_dict("records")
    assert (row["id"], row["evidence"][-1]) == ("bo", f"nearest in meaning: {TITLES['bo']}")
    submission = jsonl([{"id": "s", "title": "Heart attacks", "authors": [{"name": "Ada Lund"}]}])
    assert cli("match", submission, "--semantic", "--top", 1, "--format", "trec").stdout.startswith("s Q0 bo 1 ")


def test_only_new_and_changed_documents_are_embedded(community, jsonl, embedded):
    assert community.similar("ada", semantic=True, among=["bo"])["id"].tolist() == ["bo"]
    assert sorted(embedded) == sorted([TITLES["ada"], TITLES["bo"]])
    community.similar("ada", semantic=True)
    assert sorted(embedded) == sorted(TITLES.values())

    embedded.clear()
    changed = {"di": "Heart attacks in old age", "ed": "Coral reefs"}
    community.load(jsonl(_papers(**changed)), source="papers", replace=True)
    assert community.similar("ada", semantic=True)["id"][0] == "di"
    assert sorted(embedded) == sorted(changed.values())
    assert "di" not in community.experts("lava", semantic=True, top=1)["id"].tolist()


def test_an_interrupted_run_resumes(community, embedded, monkeypatch):
    encode = encoder.Encoder.encode

    def interrupted(self, texts):
        if len(embedded) == 2:
            raise KeyboardInterrupt
        return encode(self, texts)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(stored, "_SAVED_EVERY", 2)
        patch.setattr(encoder.Encoder, "encode", interrupted)
        community.similar("ada", semantic=True)
    assert community.similar("ada", semantic=True)["id"][0] == "bo"
    assert sorted(embedded) == sorted(TITLES.values())


def test_a_model_in_a_folder_replaces_the_embeddings_and_is_remembered(community, embedded, monkeypatch, tmp_path):
    from huggingface_hub import hf_hub_download

    expected = community.similar("ada", semantic=True)
    weights = hf_hub_download(stored.DEFAULT_MODEL, "onnx/model_quantized.onnx", local_files_only=True)
    shutil.copy(weights, tmp_path / "model.onnx")
    monkeypatch.setenv("CKG_MODEL", str(tmp_path))
    with pytest.raises(CkgError, match=r"needs tokenizer\.json"):
        community.similar("ada", semantic=True)

    shutil.copy(hf_hub_download(stored.DEFAULT_MODEL, "tokenizer.json", local_files_only=True), tmp_path)
    with (tmp_path / "tokenizer.json").open("a") as file:
        file.write("\n")  # other bytes make it another model
    assert community.similar("ada", semantic=True).equals(expected)
    monkeypatch.delenv("CKG_MODEL")
    assert community.similar("ada", semantic=True).equals(expected)
    assert len(embedded) == 2 * len(TITLES)


def test_without_the_extra_the_flag_says_how_to_install_it(community, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(CkgError, match=r"pip install 'ckg\[semantic\]'"):
        community.experts("moss", semantic=True)
