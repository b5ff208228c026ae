"""Tables, colour, progress, help and completion."""

import subprocess
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from ckg.cli.display import Terminal
from ckg.cli.layout import lay_out
from ckg.table import Table
from tests.cli_reference import PAGE, commands, reference

RANKING = Table(
    ("topic", "rank", "id", "score", "evidence"),
    [{"topic": "tides", "rank": 1, "id": "ines-varga", "score": 0.5, "evidence": ["A tidal model"]}],
)
CELLS = st.none() | st.integers() | st.floats() | st.text() | st.text("ab 語\x1b", min_size=60)


@pytest.fixture(autouse=True, scope="module")
def _eighty_columns():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COLUMNS", "80")
        patch.delenv("NO_COLOR", raising=False)
        patch.setenv("TERM", "xterm")
        yield


@given(st.dictionaries(st.sampled_from(["topic", "rank", "evidence"]) | st.text(), CELLS, min_size=1, max_size=20))
def test_any_table_fits_and_cannot_drive_the_terminal(row):
    for line in lay_out(Table(list(row), [row])):
        assert cell_len(line) <= 80
        assert "\x1b" not in line


def test_a_ranking_has_a_heading_and_its_evidence_below():
    assert list(lay_out(RANKING)) == [
        "topic: tides",
        "rank  id           score",
        "   1  ines-varga  0.5000",
        "      - A tidal model",
    ]


def test_a_wide_row_keeps_its_ids_whole():
    row = {f"column{number}": f"someone-with-a-long-id-{number}" for number in range(9)}
    assert [line.split() for line in lay_out(Table(list(row), [row]))] == [list(item) for item in row.items()]


def test_colour_only_on_a_terminal_that_wants_it(monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[" in "".join(lay_out(RANKING))
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in "".join(lay_out(RANKING))


def test_a_lasting_step_shows_on_stderr(capsys):
    with Terminal().step("Waiting", None):
        deadline = time.monotonic() + 30
        while not (shown := capsys.readouterr()).err and time.monotonic() < deadline:
            time.sleep(0.05)
    assert (shown.out, shown.err.strip()) == ("", "Waiting...")


def test_every_command_has_an_example_of_itself():
    for name, command, _ in commands():
        if not hasattr(command, "commands"):
            assert name in command.epilog


def test_the_reference_is_the_help():
    assert PAGE.read_text("utf-8") == reference(), "Run: python -m tests.cli_reference"


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "ckg", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert not imported & {"bokeh", "neo4j", "networkx", "numpy", "pandas", "polars", "rich", "scipy"}
    assert "Explore and share:" in done.stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("ckg exp", {"experts", "export"}), ("ckg people sh", {"show"}), ("ckg report --ab", {"--about"})],
)
def test_completion(cli, typed, offered):
    asked = {"_CKG_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert set(cli(env=asked).stdout.split()) == offered
