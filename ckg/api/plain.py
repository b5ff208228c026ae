"""For a method that is made of other methods' answers."""

from ckg.api.experts import ExpertsApi
from ckg.api.loading import LoadingApi
from ckg.api.server import ServerApi
from ckg.api.similar import SimilarApi
from ckg.api.streams import StreamsApi
from ckg.store import Store
from ckg.table import Table


class Plain(LoadingApi[Table], ServerApi[Table], StreamsApi[Table], ExpertsApi[Table], SimilarApi[Table]):
    """An open graph's questions, answered in plain rows."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def _frame(self, table: Table) -> Table:
        return table
