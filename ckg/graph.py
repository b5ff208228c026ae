"""The public API: one method a question."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ckg.api.base import Frame
from ckg.api.browse import BrowseApi
from ckg.api.convert import ConvertApi
from ckg.api.demo import DemoApi
from ckg.api.evaluation import EvaluationApi
from ckg.api.experts import ExpertsApi
from ckg.api.export import ExportApi
from ckg.api.groups import GroupsApi
from ckg.api.identity import IdentityApi
from ckg.api.judging import JudgingApi
from ckg.api.learning import LearningApi
from ckg.api.loading import LoadingApi
from ckg.api.openalex import OpenAlexApi
from ckg.api.paths import PathsApi
from ckg.api.people import PeopleApi
from ckg.api.query import QueryApi
from ckg.api.report import ReportApi
from ckg.api.reviewing import ReviewingApi
from ckg.api.server import ServerApi
from ckg.api.similar import SimilarApi
from ckg.api.simrank import SimRankApi
from ckg.api.spellings import SpellingsApi
from ckg.api.streams import StreamsApi
from ckg.api.web import WebApi
from ckg.api.web_search import WebSearchApi
from ckg.table import Table

if TYPE_CHECKING:
    import pandas as pd


class Questions(
    LoadingApi[Frame],
    ConvertApi[Frame],
    OpenAlexApi[Frame],
    ServerApi[Frame],
    DemoApi[Frame],
    PeopleApi[Frame],
    IdentityApi[Frame],
    SpellingsApi[Frame],
    ExpertsApi[Frame],
    SimilarApi[Frame],
    SimRankApi[Frame],
    GroupsApi[Frame],
    StreamsApi[Frame],
    PathsApi[Frame],
    ExportApi[Frame],
    ReportApi[Frame],
    BrowseApi[Frame],
    QueryApi[Frame],
    ReviewingApi[Frame],
    WebApi[Frame],
    WebSearchApi[Frame],
    JudgingApi[Frame],
    LearningApi[Frame],
    EvaluationApi[Frame],
):
    """Every capability, whatever form the answers take."""


class Graph(Questions["pd.DataFrame"]):
    """A community knowledge graph. Methods return DataFrames and raise CkgError; threads may share one Graph.

    >>> with Graph("~/ckg/institute") as graph:
    ...     graph.load("scopus.csv", "staff.xlsx")
    ...     graph.experts("protein folding", since=2020)
    """

    def _frame(self, table: Table) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(list(table.rows), columns=list(table.columns))


class PlainGraph(Questions[Table]):
    """The same graph, answering with plain rows, so that a command never waits for pandas to import."""

    def _frame(self, table: Table) -> Table:
        return table
