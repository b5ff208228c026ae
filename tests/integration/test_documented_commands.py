"""What the README, the tutorial and the notebook tell a newcomer to run, run."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]


@pytest.fixture
def clone(graph, own_home, tmp_path, monkeypatch):
    """A working folder with the examples, and an empty graph on a local server."""
    if graph.store.home is None:
        monkeypatch.delenv("NEO4J_URI")
        monkeypatch.setenv("CKG_HOME", str(own_home))
    monkeypatch.setenv("BROWSER", "true")  # the program that does nothing
    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=shutil.ignore_patterns("example-graph"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_every_command(clone, cli, page):
    """A `text` block straight after a `sh` block is its output. Numbers may drift; words may not."""
    ran, printed = 0, None
    text = (ROOT / page).read_text("utf-8")
    for block in re.finditer(r"^```(\w+)\n(.*?)^```$(\n\n(?=```))?", text, re.DOTALL | re.MULTILINE):
        language, code, has_output = block.groups()
        if language == "sh":
            lines = code.replace("\\\n", " ").splitlines()
            commands = [words for line in lines if (words := shlex.split(line, comments=True))]
            assert {words[0] for words in commands} == {"ckg"}
            output = "".join(cli(*words[1:]).stdout for words in commands)
            ran += len(commands)
        elif language == "python":
            subprocess.run([sys.executable, "-c", code], check=True)
        elif printed is not None:
            assert _words(code) <= _words(printed), printed
        printed = output if language == "sh" and has_output else None
    assert ran >= 5


def test_the_notebook(clone):
    notebook = nbformat.read(clone / "examples" / "explore.ipynb", as_version=4)
    # Its home is the test's, which is stopped whatever happens.
    (clone / "examples" / "example-graph").symlink_to(os.environ["CKG_HOME"])
    NotebookClient(notebook, timeout=600, startup_timeout=300).execute(cwd=clone / "examples")
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert "Ines Varga" in str(outputs)
    assert any("image/png" in output.get("data", ()) for output in outputs)


def _words(text):
    return set(re.findall(r"[^\W\d]{2,}", text))
