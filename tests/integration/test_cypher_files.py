"""Every .cypher file compiles, with the example parameters of its header."""

import re
from pathlib import Path

import pytest

from ckg.demo import FILES
from ckg.store.statements import body, names_in, packed, statement
from tests.snapshot import cypher

FOLDER = Path(__file__).parents[2] / "cypher"
NAMES = sorted(path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.rglob("*.cypher"))


@pytest.fixture(scope="module")
def loaded(module_graph):
    module_graph.load(FILES)
    return module_graph


@pytest.mark.parametrize("name", [name for name in NAMES if not name.startswith("schema/")])
def test_compiles_with_its_example_parameters(loaded, name):
    assert statement(name).startswith("//")
    assert body(name).startswith("CYPHER 5")
    example = re.search(r"^// :params (.*)$", statement(name), re.MULTILINE)
    parameters = cypher(loaded, f"RETURN {example[1]}")[0][0] if example else {}
    assert set(re.findall(r"\$(\w+)", body(name))) == set(parameters)
    with loaded.store.session() as session:
        assert session.run(f"EXPLAIN {body(name)}", parameters).consume().plan
    if packed(name):
        with loaded.store.session() as session:
            assert loaded.store.read(name, **parameters) == session.run(body(name), parameters).data()


def test_a_write_looks_for_everything_that_it_would_have_to_drop():
    looked_for = set(re.findall(r"\w+", body("load/any_derived")))
    for name in names_in("invalidate"):
        match = re.search(r"^MATCH .*", body(name), re.MULTILINE)[0]
        dropped = re.search(r"\[\w*:([\w|]+)", match) or re.search(r"\(\w*:([\w|]+)", match)
        assert set(dropped[1].split("|")) <= looked_for, name
