"""The .cypher files, by name: `experts/rank` is cypher/experts/rank.cypher."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

_MANY_ROWS = re.compile(r"^// Columns \(many rows\): (.*)$", re.MULTILINE)


@cache
def statement(name: str) -> str:
    return files("ckg.cypher").joinpath(f"{name}.cypher").read_text("utf-8")


def names_in(folder: str) -> list[str]:
    found = (entry.name for entry in files("ckg.cypher").joinpath(folder).iterdir())
    return sorted(f"{folder}/{name.removesuffix('.cypher')}" for name in found if name.endswith(".cypher"))


def body(name: str) -> str:
    """The statement without its comments."""
    lines = statement(name).splitlines()
    return "\n".join(line for line in lines if not line.lstrip().startswith("//")).strip()


@cache
def packed(name: str) -> tuple[str, list[str]] | None:
    """For a statement whose header says `Columns (many rows)`: one that gives them in lists, and the columns.

    The driver takes five times as long over a row as over an item of a list.
    """
    if not (header := _MANY_ROWS.search(statement(name))):
        return None
    columns = re.sub(r" \(.*?\)", "", header[1]).split(", ")
    inner = body(name).removeprefix("CYPHER 5")
    packing = f"WITH collect([{', '.join(columns)}]) AS rows UNWIND range(0, size(rows) - 1, 2000) AS start"
    return f"CYPHER 5 CALL () {{{inner}\n}} {packing} RETURN rows[start..start + 2000]", columns


def for_browser(name: str, parameters: Mapping[str, object]) -> str:
    """The statement and its parameters, as Neo4j Browser and cypher-shell take them."""
    return f":params {_literal(parameters)};\n{body(name)};"


def _literal(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_key(key)}: {_literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_literal, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if key.isidentifier() else "`" + key.replace("\\u", "\\u005Cu").replace("`", "``") + "`"
