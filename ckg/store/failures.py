"""The driver's exceptions, as messages that say what to do."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from neo4j import exceptions

from ckg.errors import CkgError, OutOfMemoryError
from ckg.server.home import Home


@contextmanager
def explained(uri: str, home: Home | None, on_lost: Callable[[], None] = lambda: None) -> Iterator[None]:
    try:
        yield
    except exceptions.ConfigurationError as error:
        raise CkgError(f"NEO4J_URI is {uri!r}. Give an address such as neo4j://localhost:7687.") from error
    except exceptions.DriverError as error:
        on_lost()
        advice = (
            f"Run the command again to restart it. Its log is {home.log}"
            if home
            else "Start that server, correct NEO4J_URI, or unset it to use ckg's own server."
        )
        raise CkgError(f"Cannot reach Neo4j at {uri}. {advice}") from error
    except exceptions.Neo4jError as error:
        if home and isinstance(error, exceptions.DatabaseError) and _stop_if_panicked(home):
            on_lost()
            raise CkgError(
                f"Neo4j could not write to {home.root} and was stopped. Make room on that disk, then run the "
                "command again."
            ) from error
        raise (OutOfMemoryError if _lacks_memory(error) else CkgError)(_refusal(error, uri, home)) from error


def is_passing(error: exceptions.DriverError | exceptions.Neo4jError) -> bool:
    """Neo4j calls a lack of memory transient too, but the same statement lacks it again."""
    return error.is_retryable() and not _lacks_memory(error)


def _lacks_memory(error: Exception) -> bool:
    return isinstance(error, exceptions.Neo4jError) and "OutOfMemory" in (error.code or "")


def _stop_if_panicked(home: Home) -> bool:
    from ckg.server import process

    return process.has_panicked(home) and process.stop(home)


def _refusal(error: exceptions.Neo4jError, uri: str, home: Home | None) -> str:
    code = error.code or ""
    if isinstance(error, exceptions.AuthError) or "AuthenticationRateLimit" in code:
        advice = (
            f"If you changed it, write the new one into {home.password_file}"
            if home
            else "Check NEO4J_USERNAME and NEO4J_PASSWORD."
        )
        return f"Neo4j at {uri} refused the password. {advice}"
    if "DatabaseNotFound" in code:
        return f"Neo4j at {uri} has no such database. Check NEO4J_DATABASE."
    if _lacks_memory(error):
        advice = "Set CKG_MEMORY higher (such as 12g) and run `ckg server stop`" if home else "Give it more heap"
        return f"Neo4j ran out of memory. {advice}, or ask a narrower question."
    if isinstance(error, exceptions.ClientError):
        return f"Neo4j refused a statement: {error.message}"
    restart = "run `ckg server stop`" if home else "restart it"
    return f"Neo4j failed: {error.message}\nCheck that its disk has room, {restart} and run the command again."
