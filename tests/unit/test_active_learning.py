import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Ridge
from sklearn.metrics import ndcg_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ckg import Graph
from ckg.errors import InputError, UsageError
from ckg.learning import STRATEGIES
from ckg.learning.examples import Examples
from ckg.learning.losses import document_losses, query_losses
from ckg.learning.regression import PENALTY, fit
from ckg.learning.simulation import quality
from ckg.learning.strategies import DOCUMENTS_A_QUERY, choose
from tests.oracles import expected_loss


def examples(seed, queries=20, each=15):
    random = np.random.default_rng(seed)
    features = random.normal(size=(queries * each, 12))
    grades = (features[:, 0] + features[:, 1] + random.normal(size=len(features))).round().clip(0, 2)
    return Examples(features, grades, np.repeat(np.arange(queries), each))


def svmlight(path, rows):
    lines = (
        f"{grade:g} qid:{query} " + " ".join(f"{n}:{value:.4f}" for n, value in enumerate(features, 1)) + " # a note"
        for features, grade, query in zip(rows.features, rows.grades, rows.queries, strict=True)
    )
    path.write_text("\r\n".join(lines), "utf-8-sig")
    return path


@given(st.integers(0, 1000), st.lists(st.integers(1, 14), min_size=1, max_size=3))
def test_losses_equal_their_definition(seed, sizes):
    gains = np.random.default_rng(seed).uniform(-0.5, 3, (3, sum(sizes))).round(1)
    queries = np.repeat(np.arange(len(sizes)), sizes)
    parts = [gains[:, queries == query] for query in range(len(sizes))]
    by_document = [expected_loss.document_loss(part, one) for part in parts for one in range(part.shape[1])]
    assert query_losses(queries, gains) == pytest.approx([expected_loss.query_loss(part) for part in parts], abs=1e-9)
    assert document_losses(queries, gains) == pytest.approx(by_document, abs=1e-9)


def test_the_ranker_and_its_ndcg_agree_with_scikit_learn():
    train, test = examples(0), examples(1)
    expected = make_pipeline(StandardScaler(), Ridge(PENALTY)).fit(train.features, train.grades).predict(test.features)
    assert fit(train).scores(test.features) == pytest.approx(expected)
    ndcg = ndcg_score(2 ** test.grades.reshape(20, 15) - 1, expected.reshape(20, 15), k=10)
    assert quality(train, test) == pytest.approx(ndcg)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_asks_for_each_unjudged_row_once(strategy):
    pool = examples(0)
    pool.grades[40:] = np.nan
    assert sorted(choose(pool, strategy, 1000, np.random.default_rng(0))) == list(range(40, 300))


@pytest.mark.parametrize(
    ("strategy", "each"), [("elo-two-stage", DOCUMENTS_A_QUERY), ("elo-query", 15), ("random", 15)]
)
def test_how_many_rows_of_a_query_are_taken(strategy, each):
    pool = examples(0)
    pool.grades[45:] = np.nan
    asked = choose(pool, strategy, 2 * each, np.random.default_rng(0))
    assert np.unique(pool.queries[asked], return_counts=True)[1].tolist() == [each, each]


def test_simulation_needs_no_server_and_every_curve_ends_where_all_labels_do(tmp_path):
    train, test = svmlight(tmp_path / "a.txt", examples(0)), svmlight(tmp_path / "b.txt", examples(1))
    curves = Graph(tmp_path / "home").learn_simulate(train, test=test, seeds=2, plot=tmp_path / "curves.svg")
    ends = curves[curves.labels == 300]
    assert (list(ends.strategy), ends.ndcg10.nunique()) == ([*STRATEGIES, "all"], 1)
    assert curves[curves.labels == curves.labels.min()].ndcg10.nunique() == 1
    assert "elo-two-stage" in (tmp_path / "curves.svg").read_text()
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize("line", ["1 1:0.5", "x qid:1 1:0.5", "1 qid:1 1:nan", "1 qid:1 2:1 1:1", "99 qid:1 1:1"])
def test_a_bad_row_is_named_by_its_line(tmp_path, line):
    file = tmp_path / "rows.txt"
    file.write_text(f"1 qid:1 1:0.5\n\n0 qid:1 1:0.1\n{line}\n0 qid:2 1:0.1\n")
    with pytest.raises(InputError, match=r"rows\.txt, line 4"):
        Graph(tmp_path).learn_simulate(file, test=file)


def test_a_plot_that_cannot_be_drawn_is_refused_before_any_work(tmp_path):
    with pytest.raises(UsageError, match=r"\.png"):
        Graph(tmp_path).learn_simulate("missing.txt", test="missing.txt", plot="curves.doc")
