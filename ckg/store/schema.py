"""Constraints and indexes. The files in cypher/schema/ are the one list of ckg's labels."""

import re
from functools import cache

from ckg.store.connection import Store
from ckg.store.statements import body, names_in


@cache
def _definitions() -> dict[str, str]:
    """Each constraint's or index's statement, by its name."""
    parts = (part.strip() for name in names_in("schema") for part in body(name).split(";"))
    return {re.findall(r"(\w+) IF NOT EXISTS", part)[0]: part for part in parts if part}


def labels() -> list[str]:
    return sorted({label for part in _definitions().values() for label in re.findall(r"\(\w+:(\w+)\)", part)})


def ensure(store: Store) -> None:
    """Create whatever is missing, and wait until it can be used."""
    present = {row["name"] for row in store.read("store/indexes")}
    missing = [definition for name, definition in _definitions().items() if name not in present]
    # Indexes made in one transaction share one scan of the store.
    indexes = [definition for definition in missing if "CONSTRAINT" not in definition]
    with store.session() as session:
        for group in (indexes, [definition for definition in missing if definition not in indexes]):
            if group:
                session.execute_write(lambda tx, group: [tx.run(part).consume() for part in group], group)
    store.write("store/await_indexes")
