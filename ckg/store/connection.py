"""One Neo4j database: the local server of a home, or an existing one."""

from __future__ import annotations

import logging
import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ckg import progress
from ckg.errors import CkgError, OutOfMemoryError
from ckg.server.home import DATABASE, USER, Home
from ckg.store.statements import packed, statement

if TYPE_CHECKING:
    import neo4j

# The driver logs each retry; without a handler, Python would print those beside ckg's own message.
logging.getLogger("neo4j").addHandler(logging.NullHandler())

Row = dict[str, Any]
Call = tuple[str, Mapping[str, Any]]  # a statement's name and its parameters


@dataclass(frozen=True)
class Address:
    uri: str
    user: str
    password: str = field(repr=False)
    database: str | None = None


class Store:
    """Runs .cypher files by name. It connects, and starts the local server, on first use."""

    def __init__(self, home: Path | str | None = None) -> None:
        existing = None if home else os.environ.get("NEO4J_URI")
        self.home = None if existing else Home.at(home)
        self._existing = _existing_address(existing) if existing else None
        # A cluster needs time to elect a leader; a local server that is gone stays gone.
        self._retry_seconds = 2 if self.home else 30
        self._connected: tuple[neo4j.Driver, Address] | None = None
        self._connecting = threading.Lock()
        self.on_question: Callable[[str, Mapping[str, Any]], None] | None = None

    @property
    def is_new(self) -> bool:
        """Whether this is a home without a database, which is known without starting a server."""
        return self.home is not None and not self.home.database.exists()

    def address(self) -> Address:
        if self._existing:
            return self._existing
        from ckg.server import process

        assert self.home
        return Address(process.start(self.home).uri, USER, self.home.password(), DATABASE)

    def ask(self, name: str, /, **parameters: Any) -> list[Row]:
        """Read the statement that answers a user's question: the one that --show-cypher prints."""
        if self.on_question:
            self.on_question(name, parameters)
        with progress.step("Asking Neo4j"):
            return self.read(name, **parameters)

    def read(self, name: str, /, **parameters: Any) -> list[Row]:
        if packing := packed(name):
            text, columns = packing
            # Packs are all held by the server at once, where single rows may still fit.
            with suppress(OutOfMemoryError):
                packs = self._retried("READ", lambda session: session.run(text, parameters).value())
                return [dict(zip(columns, row, strict=True)) for pack in packs for row in pack]
        # With no transaction of its own, a statement takes one exchange with the server and not three.
        return self._retried("READ", lambda session: _rows(session.run(statement(name), parameters)))

    def write(self, name: str, /, **parameters: Any) -> list[Row]:
        return self.write_together([(name, parameters)])

    def write_together(self, calls: Sequence[Call]) -> list[Row]:
        """Run statements in one transaction, and return the rows of the last."""

        def work(tx: neo4j.ManagedTransaction) -> list[Row]:
            return [_rows(tx.run(statement(name), dict(parameters))) for name, parameters in calls][-1]

        with self.session() as session:
            return session.execute_write(work)

    def write_in_batches(self, *names: str, **parameters: Any) -> list[Row]:
        """Run statements that commit by themselves with IN TRANSACTIONS, and return the rows of the last.

        After a transient error they are all run again, so together they must be safe to repeat.
        """
        return self._retried("WRITE", lambda session: [_rows(session.run(statement(n), parameters)) for n in names][-1])

    def prepare(self, name: str) -> None:
        """Have a statement planned ahead of its use: a server that has just started takes seconds over a few.

        A plan serves only lists of about one length, so any that the statement takes come in one map, `$batch`.
        """
        text = statement(name)
        parameters: Row = {"batch": {}} if "$batch" in text else {}
        self._retried("WRITE", lambda session: session.run(f"EXPLAIN {text}", parameters).values())

    def stream(self, name: str, /, **parameters: Any) -> Iterator[Row]:
        """Read more rows than should be held at once. What was given cannot be taken back, so nothing is retried."""
        with self.session(mode="READ") as session:
            yield from _each(session.run(statement(name), parameters))

    @contextmanager
    def session(self, mode: str = "WRITE") -> Iterator[neo4j.Session]:
        """A driver session whose failures become messages."""
        from ckg.store.failures import explained

        driver, address = self._connect()
        # The shared bookmarks let a cluster's readers see what this process has just written.
        bookmarks = driver.execute_query_bookmark_manager
        with (
            explained(address.uri, self.home, on_lost=self.close),
            driver.session(
                database=address.database, bookmark_manager=bookmarks, default_access_mode=mode, fetch_size=-1
            ) as session,
        ):
            yield session

    def close(self) -> None:
        """Drop the connection. The next statement connects again."""
        connected, self._connected = self._connected, None
        if connected:
            connected[0].close()

    def _retried(self, mode: str, work: Callable[[neo4j.Session], list[Any]]) -> list[Any]:
        """The driver retries only its managed transactions."""
        from neo4j.exceptions import DriverError, Neo4jError

        from ckg.store.failures import is_passing

        waited = 0
        with self.session(mode) as session:
            while True:
                try:
                    return work(session)
                except (DriverError, Neo4jError) as error:
                    if not is_passing(error) or waited >= self._retry_seconds:
                        raise
                    time.sleep(pause := min(max(1, waited), 4))
                    waited += pause

    def _connect(self) -> tuple[neo4j.Driver, Address]:
        import neo4j

        from ckg.store.failures import explained

        with self._connecting:
            if self._connected is None:
                address = self.address()
                with explained(address.uri, self.home):
                    driver = neo4j.GraphDatabase.driver(
                        address.uri,
                        auth=(address.user, address.password),
                        telemetry_disabled=True,
                        notifications_min_severity="OFF",
                        connection_timeout=10,
                        max_transaction_retry_time=self._retry_seconds,
                    )
                    if not self.home:
                        driver.verify_connectivity()
                self._connected = driver, address
            return self._connected


def _existing_address(uri: str) -> Address:
    if "@" in uri:
        raise CkgError("NEO4J_URI holds a user or password. Put them in NEO4J_USERNAME and NEO4J_PASSWORD.")
    get = os.environ.get
    return Address(uri, get("NEO4J_USERNAME") or USER, get("NEO4J_PASSWORD", ""), get("NEO4J_DATABASE") or None)


def _rows(result: neo4j.Result) -> list[Row]:
    return list(_each(result))


def _each(result: neo4j.Result) -> Iterator[Row]:
    columns = result.keys()
    return (dict(zip(columns, record, strict=True)) for record in result)
