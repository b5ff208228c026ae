"""What a write has to do, worked out before it changes anything."""

from concurrent.futures import ThreadPoolExecutor

from ckg.loaders.inputs import Inputs
from ckg.loaders.reuse.comparing import compare
from ckg.loaders.reuse.memo import Memo
from ckg.loaders.reuse.rebuilding import rebuild
from ckg.loaders.write import digests
from ckg.loaders.write.difference import Difference
from ckg.store import Store


def plan(store: Store | None, old: Inputs, new: Inputs, memo: Memo | None) -> tuple[Difference, Memo | None]:
    """The difference from the stored graph, or from none, and the memo to leave for the next write."""
    if store and memo:
        graph, left = rebuild(old, new, memo)
        if left is None:  # then nothing was left out of the graph
            return Difference.between(graph, digests.read_digests(store)), None
        if difference := compare(store, graph, old, memo, left):
            return difference, left
    with ThreadPoolExecutor(1) as beside:
        stored = beside.submit(lambda: digests.read_digests(store) if store else digests.NONE)
        graph, left = rebuild(old, new, None)
    return Difference.between(graph, stored.result()), left
