"""The Cypher measures against ir_measures."""

import math
import random

import ir_measures
import pytest
from ir_measures import AP, Bpref, P, Rprec, nDCG

from ckg import CkgError


@pytest.mark.parametrize(("seed", "lowest"), [(1, 1), (2, 1), (3, 2)])
def test_measures_equal_ir_measures(module_graph, tmp_path, seed, lowest):
    draw = random.Random(seed)
    run, qrels = tmp_path / "run", tmp_path / "qrels"
    # Tied scores, unjudged ids, topics missing on either side, and topics with nothing relevant.
    run.write_text(
        "".join(
            f"t{topic} Q0 d{one} 0 {draw.randint(0, 9)} x\n"
            for topic in range(2, 14)
            for one in draw.sample(range(60), draw.randint(1, 50))
        )
    )
    qrels.write_text(
        "".join(
            f"t{topic} 0 d{one} {draw.choice([[0], [1], [0, 0, 1, 2, 3], [0, 2]][topic % 4])}\n"
            for topic in range(12)
            for one in draw.sample(range(60), draw.randint(1, 40))
        )
    )
    names = {P(rel=lowest) @ k: f"P@{k}" for k in (3, 5, 10, 20, 30)} | {nDCG: "nDCG", nDCG @ 10: "nDCG@10"}
    names |= {AP(rel=lowest): "MAP", Rprec(rel=lowest): "Rprec", Bpref(rel=lowest): "bpref"}
    given = list(ir_measures.read_trec_qrels(str(qrels))), list(ir_measures.read_trec_run(str(run)))
    expected = {(row.query_id, names[row.measure]): row.value for row in ir_measures.iter_calc(names, *given)}
    expected |= {("all", names[key]): value for key, value in ir_measures.calc_aggregate(names, *given).items()}

    found = module_graph.evaluate_ranking(run, qrels, per_topic=True, relevant_from=lowest)
    assert {(t, m): value for t, m, value in found.values if m != "DCG"} == pytest.approx(expected, abs=1e-9)


def test_dcg_and_a_broken_line(module_graph, tmp_path):
    (tmp_path / "run").write_text("t Q0 a 1 3 x\nt Q0 b 2 2 x\nt Q0 c 3 1 x\n")
    (tmp_path / "qrels").write_text("t 0 b 3\nt 0 c 1\n")
    found = dict(module_graph.evaluate_ranking(tmp_path / "run", tmp_path / "qrels").values)
    assert found["DCG"] == pytest.approx(3 / math.log2(3) + 1 / 2)
    with pytest.raises(CkgError, match="qrels, line 1: it has 4 fields"):
        module_graph.evaluate_ranking(tmp_path / "qrels", tmp_path / "run")
