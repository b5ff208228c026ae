"""experts, similar and looking people up, on the invented community."""

import csv
import io
import json
import math
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ckg import CkgError
from ckg.demo import FILES
from tests.snapshot import cypher

OTHERS = [
    {"id": "c1", "title": "Fast C++ compilers", "year": 2020, "authors": [{"id": "w1", "name": "Wei Wang"}]},
    {"id": "c2", "title": "=HYPERLINK(1) zebras", "date": "2021-06-15", "authors": [{"id": "w2", "name": "Wei Wang"}]},
    {"id": "c3", "title": "Zebras \x1b[31mbite", "year": 2019, "authors": [{"id": "jm", "name": "José Müller"}]},
]


@pytest.fixture(scope="module")
def graph(module_graph, jsonl):
    module_graph.load(FILES, jsonl(OTHERS))
    return module_graph


def test_experts_are_ranked_with_their_documents(graph):
    found = graph.experts("handwriting recognition")
    assert found["id"].tolist()[:2] == ["jonas-adeyemi", "elif-brandvold"]
    paper = "Handwriting recognition for medieval manuscripts (Invented Digital Humanities Review, 2019)"
    assert paper in found["evidence"][0]
    assert found["score"].is_monotonic_decreasing
    assert found["rank"].tolist() == list(range(1, len(found) + 1))


def test_filters_apply_before_the_cut(graph):
    assert graph.experts("salt marsh", org="oxmere", top=1)["id"].tolist() == ["ravi-castellan"]
    assert graph.experts("salt marsh", among=["luka-thorne", "amara-feld"], top=1)["id"].tolist() == ["luka-thorne"]
    assert graph.similar("Ines Varga", among=["felix-arunde", "oskar-mbeki"], top=1)["id"][0] == "oskar-mbeki"


@pytest.mark.parametrize(
    ("since", "until", "ids"),
    [(2020, None, ["w2"]), (None, 2020, ["jm"]), ("2021-06-15", "2021-06", ["w2"]), ("2021-07", None, [])],
)
def test_periods_include_both_ends(graph, since, until, ids):
    assert graph.experts("zebras", since=since, until=until)["id"].tolist() == ids


@pytest.mark.parametrize("text", ["C++", "c++ AND", '"compilers', "title:compilers~ OR (", "compilers\\", "COMPILER"])
def test_query_syntax_is_only_text(graph, text):
    assert graph.experts(text)["id"][0] == "w1"


@settings(max_examples=40)
@given(st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from('"\\+-*?:^~ ')))
def test_any_text_is_a_query(graph, text):
    assert list(graph.experts(text).columns[:3]) == ["topic", "rank", "id"]


def test_a_text_longer_than_lucene_takes(graph):
    assert graph.experts("compilers " * 3 + " ".join(f"w{n}x" for n in range(5000)))["id"][0] == "w1"


def profiles(graph):
    """Each person's term counts by entity."""
    found = defaultdict(lambda: defaultdict(dict))
    for person, term, counts in cypher(graph, "MATCH (p:Person)-[u:USES]->(t) RETURN p.id, t.id, properties(u)"):
        for key in counts.keys() - {"count"}:
            found[person][key.removeprefix("in_")][term] = counts[key]
    return found


def cosine(a, b):
    return sum(a[key] * b.get(key, 0) for key in a) / (math.hypot(*a.values()) * math.hypot(*b.values()) or 1)


def summed(sections, scale):
    total = defaultdict(float)
    for entity, counts in sections.items():
        for term, count in counts.items():
            total[term] += count * scale(entity, counts)
    return total


def scores(graph, **options):
    found = graph.similar("ines-varga", top=100, **options)
    return dict(zip(found["id"], found["score"], strict=True))


def others(expected):
    return pytest.approx({key: value for key, value in expected.items() if value and key != "ines-varga"}, abs=1e-5)


@pytest.mark.parametrize("weights", [{}, {"education": 4, "bio": 0, "venues": 2}])
def test_weighted_follows_its_formula(graph, weights):
    people = dict(graph.status().values)["people"]
    users = dict(cypher(graph, "MATCH (n:Term|Venue) RETURN n.id, n.people"))
    factor = {"teaching": weights.get("education", 1), **weights}

    def with_idf(vector):
        return {k: v * (math.log((1 + people) / (1 + users[k])) + 0.01) for k, v in vector.items() if users[k] > 1}

    terms = {
        person: with_idf(summed(sections, lambda e, counts: factor.get(e, 1) / math.hypot(*counts.values()) ** 0.5))
        for person, sections in profiles(graph).items()
    }
    venues = defaultdict(dict)
    for person, venue, papers in cypher(graph, "MATCH (p)-[r:PUBLISHES_IN]->(v) RETURN p.id, v.id, r.papers"):
        venues[person] |= with_idf({venue: papers**0.5})
    share, me = 0.3 * weights.get("venues", 1), "ines-varga"
    assert scores(graph, weights=weights) == others(
        {p: (cosine(terms[me], terms[p]) + share * cosine(venues[me], venues[p])) / (1 + share) for p in terms}
    )


@pytest.mark.parametrize("method", ["bow", "bow-s"])
def test_bags_of_words_are_cosines(graph, method):
    bags = {p: summed(s, lambda e, _: method == "bow" or e == "bio") for p, s in profiles(graph).items()}
    assert scores(graph, method=method) == others({p: cosine(bags["ines-varga"], bags[p]) for p in bags})


def test_pei_sums_the_heaviest_paths_between_shared_terms(graph):
    ways = defaultdict(list)
    for term, *way in cypher(graph, "MATCH (t)-[o:OCCURS_IN]->(e)-[p]->(c) RETURN t.id, e.id, o.count, c.id, p.count"):
        ways[term].append(way)

    def weight(a, b):
        pairs = [(x, y) for x in ways[a] for y in ways[b]]
        by_entity = [(x[1] + y[1]) / 2 for x, y in pairs if x[0] == y[0]]
        return max(by_entity or [(x[1] + x[3] + y[1] + y[3]) / 4 for x, y in pairs if x[2] == y[2]] or [0])

    terms = {person: set().union(*sections.values()) for person, sections in profiles(graph).items()}
    assert scores(graph, method="pei") == others(
        {p: sum(weight(a, b) for a, b in combinations(terms[p] & terms["ines-varga"], 2)) for p in terms}
    )


def test_one_line_of_profile_is_enough(graph):
    found = graph.similar("Hugo Tamura")
    assert found["id"][0] == "tomas-okoro"
    assert any("bio" in line and "satellite" in line for line in found["evidence"][0])


@pytest.mark.parametrize("typed", ["jm", "José Müller", " jose muller ", "MÜLLER, José", "J. Müller"])
def test_a_person_is_an_id_or_a_name(graph, typed):
    assert dict(graph.people_show(typed).values)["id"] == "jm"


def test_an_ambiguous_name_lists_people_and_a_near_miss_suggests(graph):
    with pytest.raises(CkgError, match=r"(?s)several people.*w1.*w2"):
        graph.similar("Wei Wang")
    with pytest.raises(CkgError, match=r"(?s)Did you mean.*Ines Varga"):
        graph.similar("Ines Vargha")
    assert graph.people_find("lindq")["id"].tolist() == ["mei-lindqvist"]
    assert graph.people_find("lindquist")["id"].tolist() == ["mei-lindqvist"]


def test_formats_hold_the_same_answer_and_text_stays_text(graph, cli, tmp_path):
    (tmp_path / "topics.tsv").write_text("id\ttext\n\nt1\tzebras\nt2\tcompilers\n")
    ask = ("experts", "--topics", tmp_path / "topics.tsv", "--format")
    objects = json.loads(cli(*ask, "json").stdout)
    rows = list(csv.DictReader(io.StringIO(cli(*ask, "csv").stdout)))
    trec = [line.split() for line in cli(*ask, "trec").stdout.splitlines()]
    assert list(objects[0]) == list(rows[0]) == ["topic", "rank", "id", "name", "score", "evidence"]
    assert [row["id"] for row in objects] == [row["id"] for row in rows] == [line[2] for line in trec]
    assert "'=HYPERLINK(1) zebras (2021)" in [row["evidence"] for row in rows]
    assert "\x1b" not in cli(*ask, "table").stdout


def test_shown_cypher_runs_as_printed(graph, cli):
    text = 'salt "marsh" \\u0041 \' `x`'
    done = cli("experts", text, "--show-cypher", "--format", "json")
    line, statement = done.stderr[done.stderr.index(":params") :].split("\n", 1)
    parameters = cypher(graph, "RETURN " + line.removeprefix(":params"))[0][0]
    assert parameters["text"] == text
    rows = cypher(graph, statement[: statement.rindex(";")], **parameters)
    assert [row[0] for row in rows] == [row["id"] for row in json.loads(done.stdout)] != []


def test_wrong_usage_exits_with_2_and_failure_with_1(graph, cli):
    assert "--since" in cli("experts", "x", "--since", "2021", "--until", "2019", status=2).stderr
    assert "research" in cli("similar", "jm", "--weight", "reserch=2", status=2).stderr
    assert cli("similar", "Nobody Atall", status=1).stdout == ""


def test_threads_may_share_a_graph(graph):
    texts = ["salt marsh", "battery ageing", "wastewater", "textbooks"] * 8
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda text: graph.experts(text).values.tolist(), texts))
    assert together == [graph.experts(text).values.tolist() for text in texts]
