"""Progress and notes for whoever is watching. Silent until a display is installed, as the CLI does."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol

Advance = Callable[[int], None]


class Display(Protocol):
    def step(self, title: str, total: int | None) -> AbstractContextManager[Advance]: ...

    def note(self, text: str) -> None: ...


class _Log:
    """Library use: everything goes to the `ckg` logger."""

    @contextmanager
    def step(self, title: str, total: int | None) -> Iterator[Advance]:
        self.note(title)
        yield lambda done: None

    def note(self, text: str) -> None:
        import logging

        logging.getLogger("ckg").info(text)


_display: Display = _Log()


def show_on(display: Display) -> None:
    global _display
    _display = display


def step(title: str, total: int | None = None) -> AbstractContextManager[Advance]:
    """A stretch of work. The context gives a function to call with each number of units done."""
    return _display.step(title, total)


def note(text: str) -> None:
    """A remark beside the result: what was skipped, or why an answer is empty."""
    _display.note(text)
