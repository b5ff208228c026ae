"""Running a statement that the user wrote, and making plain values of what it returns."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from neo4j import ManagedTransaction, Result, exceptions, graph, time

from ckg.errors import CkgError, UsageError
from ckg.store import Store
from ckg.table import Table

# Left out of whole nodes and edges; `RETURN person.signature` still gives one.
_BOOKKEEPING = {
    "_row",
    "_links",
    "signature",
    "token",
    "key",
    "name_words",
    "scales",
    "embedding",
    "embedded",
}
# What --show-cypher prints before a statement.
_PARAMS_LINE = re.compile(r"\A\s*:params? +(\{.*\});? *\r?\n")
_FILE_NAME = re.compile(r"[^\n(]*\.(cypher|cql|cyp|txt)", re.IGNORECASE)


def statement_in(given: Path | str) -> str:
    # Unlike Path.is_file, this takes a text of any length.
    if isinstance(given, Path) or os.path.isfile(given) or _FILE_NAME.fullmatch(given):  # noqa: PTH113
        from ckg.files.text import read_text

        given = read_text(Path(given))
    if not given.strip():
        raise UsageError('The query is empty. Try: ckg query "MATCH (p:Person) RETURN p.name LIMIT 5"')
    return given


def run(store: Store, text: str, parameters: Mapping[str, object], write: bool) -> tuple[Table, str]:
    """The rows, and what changed in words."""

    def read(transaction: ManagedTransaction) -> tuple[Table, str]:
        return _answer(transaction.run(text, values))

    values = dict(parameters)
    if line := _PARAMS_LINE.match(text):
        values = run(store, f"RETURN {line[1]} AS given", {}, write=False)[0].rows[0]["given"] | values
        text = text[line.end() :]
    with store.session() as session:
        try:
            # The server refuses a write in a read transaction. IN TRANSACTIONS needs an implicit one.
            return _answer(session.run(text, values)) if write else session.execute_read(read)
        except exceptions.ClientError as error:
            if not write and re.search("AccessMode|Forbidden|TransactionStartFailed", error.code or ""):
                raise CkgError("This statement writes, and nothing was changed. Add --write to run it.") from None
            if "ParameterMissing" in (error.code or ""):
                raise CkgError(f"{error.message}. Give each as --param NAME=VALUE.") from None
            raise
        except (TypeError, ValueError, OverflowError) as error:
            raise UsageError(f"A parameter cannot be sent to Neo4j: {error}.") from None


def _answer(result: Result) -> tuple[Table, str]:
    columns = result.keys()
    rows = [dict(zip(columns, map(_plain, record), strict=True)) for record in result]
    counts = vars(result.consume().counters).items()
    changes = (f"{count:,} {name.replace('_', ' ')}" for name, count in counts if type(count) is int and count)
    return Table(columns, rows), ", ".join(changes)


def _plain(value: object) -> object:
    match value:
        case None | str() | int() | float():
            return value
        case graph.Node():
            return {"labels": sorted(value.labels)} | _properties(value)
        case graph.Relationship():
            return {"type": value.type} | _properties(value)
        case graph.Path():
            steps = zip(value.relationships, value.nodes[1:], strict=True)
            return _plain([value.start_node, *(part for step in steps for part in step)])
        case time.Date() | time.Time() | time.DateTime() | time.Duration():
            return value.iso_format()
        case dict():
            return {key: _plain(item) for key, item in value.items()}
        case list() | tuple():
            return [_plain(item) for item in value]
        case bytes() | bytearray():
            return value.hex()
    return str(value)


def _properties(entity: graph.Node | graph.Relationship) -> dict[str, object]:
    names = sorted(entity.keys() - _BOOKKEEPING, key=lambda name: (name not in ("id", "name"), name))
    return {name: _plain(entity[name]) for name in names}
