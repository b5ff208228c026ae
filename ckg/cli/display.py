"""Progress and notes on stderr."""

from __future__ import annotations

import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ckg.progress import Advance

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_QUIET_SECONDS = 0.5


def printable(text: str) -> str:
    """Users' text must not drive the terminal."""
    return _CONTROLS.sub(" ", text)


@dataclass
class _Step:
    title: str
    total: int | None
    done: int = 0
    bar: TaskID | None = None


class Terminal:
    """A step shows once it has lasted a moment: as a bar on a terminal, and as one line in a log."""

    def __init__(self) -> None:
        self._bars: Progress | None = None
        self._changing = threading.Lock()

    @contextmanager
    def step(self, title: str, total: int | None) -> Iterator[Advance]:
        step = _Step(printable(title), total)

        def advance(units: int) -> None:
            step.done += units
            if self._bars and step.bar is not None:
                self._bars.update(step.bar, completed=step.done)

        timer = threading.Timer(_QUIET_SECONDS, self._show, [step])
        timer.start()
        try:
            yield advance
        finally:
            timer.cancel()
            timer.join()
            self._hide(step)

    def note(self, text: str) -> None:
        print(printable(text), file=sys.stderr, flush=True)

    def _show(self, step: _Step) -> None:
        if not sys.stderr.isatty():
            self.note(f"{step.title}...")
            return
        from rich import progress
        from rich.console import Console

        with self._changing:
            if self._bars is None:
                self._bars = progress.Progress(
                    progress.TextColumn("{task.description}", markup=False),
                    progress.BarColumn(),
                    progress.TaskProgressColumn(),
                    progress.TimeElapsedColumn(),
                    console=Console(stderr=True),
                    transient=True,
                    redirect_stdout=False,
                )
                self._bars.start()
            step.bar = self._bars.add_task(step.title, total=step.total, completed=step.done)

    def _hide(self, step: _Step) -> None:
        with self._changing:
            if self._bars and step.bar is not None:
                self._bars.remove_task(step.bar)
                if not self._bars.tasks:
                    self._bars.stop()
                    self._bars = None
