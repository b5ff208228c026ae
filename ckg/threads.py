"""Work beside the main thread that a failure or Ctrl-C need not wait for."""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager


@contextmanager
def second_thread() -> Iterator[Executor]:
    """What it has not begun by the end is dropped."""
    beside = ThreadPoolExecutor(1)
    try:
        yield beside
    finally:
        beside.shutdown(cancel_futures=True)
