"""Building with the memo of the last write gives what building from nothing gives."""

import random
import zipfile
from collections import Counter

import pytest

from ckg.errors import InputError
from ckg.loaders.identity import kinds
from ckg.loaders.inputs import Inputs, Source, digest
from ckg.loaders.records import Author, Decision, Page, Post, Profile, Publication
from ckg.loaders.reuse import memo, nearby, rebuilding
from ckg.loaders.reuse.rebuilding import rebuild
from ckg.server.home import Home
from ckg.store.marker import Marker

WORDS = ["graph", "graphs", "graphing", "parse", "parser", "parsing", "tree", "trees", "river", "delta", "cell", "wave"]
NAMES = ["Ann Lee", "A. Lee", "Bo Chen", "Chen, Bo", "Cy Diaz", "Di Eze"]
PLACES = ["Tartu University", "TARTU UNIVERSITY", "Univ. Tartu", "Yale University", "Dept. of Physics Yale University"]
VENUES = ["Nature", "NATURE", "The Lancet", "Lancet", None]


def source(records):
    return Source(digest(records), "name", False, digest(records), "file", "native", records)


def inputs_of(*parts):
    return Inputs({one.id: one for one in map(source, parts)})


class World:
    """Few words, names and ids, so that every kind of clash is common."""

    def __init__(self, seed):
        self.draw = random.Random(seed)
        self.is_native = seed % 2 == 0

    def text(self, length):
        return " ".join(self.draw.choices([*WORDS, f"rare{self.draw.randrange(40)}"], k=length))

    def ids(self, scheme, own, other):
        others = (other,) if self.draw.random() < 0.1 else ()
        return {"id": own, "ids": others} if self.is_native else {"ids": (f"{scheme}:{own}", *others)}

    def named(self):
        number = self.draw.randrange(70)
        name = NAMES[number % 6 ^ (self.draw.random() < 0.2)]
        affiliations = tuple(self.draw.sample(PLACES, self.draw.randrange(2)))
        ids = self.ids("openalex", f"p{number}", f"orcid:{self.draw.randrange(25)}")
        return {"name": name, "affiliations": affiliations, **ids}

    def record(self):
        draw = self.draw
        if draw.random() < 0.15:
            return Profile(**self.named(), sections=((draw.choice(["bio", "publications"]), self.text(4)),))
        return Publication(
            title=draw.choice([self.text(3), self.text(3), "Preface"]),
            abstract=draw.choice([None, self.text(9)]),
            year=draw.choice([None, 2020, 2021]),
            venue=draw.choice(VENUES),
            authors=tuple(Author(**self.named()) for _ in range(draw.randrange(4))),
            **self.ids("openalex", f"w{draw.randrange(150)}", f"doi:10.1/{draw.randrange(12)}"),
        )

    def decision(self, number, facts):
        if self.draw.random() < 0.2:
            return Decision(f"d{number}", kinds.merge_of("venue"), f"{number:03}", (("Nature",), ("Lancet",)))
        mentions = facts.authors.with_columns(paper=facts.works["id"].gather(facts.authors["work"]))
        anchors = [
            f"{mention} @{paper}" for mention, paper in mentions.sort("person", "mention")["mention", "paper"].rows()
        ]
        first = self.draw.randrange(len(anchors) - 1)
        kind, second = self.draw.choice(
            [(kinds.MERGE_PEOPLE, self.draw.choice(anchors)), (kinds.SPLIT_PEOPLE, anchors[first + 1])]
        )
        return Decision(f"d{number}", kind, f"{number:03}", ((anchors[first],), (second,)))

    def changed(self, inputs, number, facts):
        new, chance = inputs.copy(), self.draw.random()
        if chance < 0.2 and len(new.sources) > 1:
            del new.sources[self.draw.choice(list(new.sources)[1:])]
        elif chance < 0.3 and new.decisions:
            del new.decisions[self.draw.choice(list(new.decisions))]
        elif chance < 0.55:
            new.decisions[f"d{number}"] = self.decision(number, facts)
        else:
            new.sources |= inputs_of([self.record() for _ in range(self.draw.randint(1, 3))]).sources
        return new


@pytest.fixture
def spliced(monkeypatch):
    """A result for each build that read only the nearby records."""
    results, splice = [], rebuilding.spliced
    monkeypatch.setattr(nearby, "MOST_NEARBY", 1)
    monkeypatch.setattr(rebuilding, "spliced", lambda *given: results.append(splice(*given)) or results[-1])
    return results


def digests(left):
    return set(left.digests.rows())


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_changes_gives_the_graph_that_one_build_gives(seed, spliced, monkeypatch):
    monkeypatch.setattr("ckg.loaders.terms.TERMS_A_SECTION", 5)
    monkeypatch.setattr("ckg.loaders.sources.check_ids", lambda *_: None)
    world = World(seed)
    old = inputs_of([world.record() for _ in range(70)])
    left = rebuild(Inputs(), old, None)[1]
    for number in range(10):
        new = world.changed(old, number, left.facts)
        left = rebuild(old, new, left)[1]
        assert digests(left) == digests(rebuild(old, new, None)[1])
        old = new
    assert len(spliced) == 10 and all(spliced)


def paper(number, *authors, **more):
    return Publication(f"On rare{number} graphs", f"w{number}", authors=authors, **more)


PEOPLE = [Author(f"Person Number{'x' * number}", f"p{number}") for number in range(12)]
PAPERS = [paper(number, PEOPLE[number], PEOPLE[number + 1]) for number in range(11)]


def test_only_the_people_whom_a_change_reaches_are_built(spliced):
    old, new = inputs_of(PAPERS), inputs_of(PAPERS, [paper(20, PEOPLE[0])])
    graph, _ = rebuild(old, new, rebuild(Inputs(), old, None)[1])
    assert graph.nodes["Publication"].rows.drop_nulls("title")["id"].to_list() == ["w20"]
    assert Counter(start for edges in graph.edges if edges.type == "WROTE" for start in edges.rows["start"]) == {0: 2}


@pytest.mark.parametrize(
    "record",
    [paper(20, Author("Person Number")), Publication("On rare0 graphs", authors=PAPERS[0].authors), Post("Graphs")],
)
def test_a_record_that_ids_do_not_settle_has_all_records_read(record, spliced):
    old, new = inputs_of(PAPERS), inputs_of(PAPERS, [record])
    there = rebuild(old, new, before := rebuild(Inputs(), old, None)[1])[1]
    assert digests(there) == digests(rebuild(old, new, None)[1])
    assert digests(rebuild(new, old, there)[1]) == digests(before)
    assert spliced == []


def test_a_graph_with_pages_leaves_no_memo():
    old, new = inputs_of(PAPERS), inputs_of(PAPERS, [Page("Person Number", "https://example.org/a", title="Graphs")])
    graph, left = rebuild(old, new, rebuild(Inputs(), old, None)[1])
    assert left is None
    assert graph.nodes["Person"].rows.equals(rebuild(old, new, None)[0].nodes["Person"].rows)


def test_clashing_ids_are_refused_from_the_nearby_records_alone(spliced):
    old = inputs_of(PAPERS)
    new = inputs_of(PAPERS, [paper(20, Author("Quite Another", "p3"))])
    with pytest.raises(InputError, match="--id-prefix"):
        rebuild(old, new, rebuild(Inputs(), old, None)[1])


def test_a_memo_is_read_only_whole_and_for_the_finished_graph_that_left_it(tmp_path):
    home, left = Home(tmp_path), rebuild(Inputs(), inputs_of(PAPERS), None)[1]
    home.create()
    memo.save(home, "a", left)
    found = memo.read(home, Marker(1, "a", None))
    assert digests(found) == digests(left)
    assert (found.facts.counts["publications"] != left.facts.counts["publications"]).nnz == 0
    assert memo.read(home, Marker(1, "b", None)) is None
    assert memo.read(home, Marker(1, "a", "unfinished")) is None

    whole = home.memo.read_bytes()
    with zipfile.ZipFile(home.memo) as archive:
        place = whole.index(archive.read("authors")) + 900
    for damaged in (b"", whole[:-100], whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]):
        home.memo.write_bytes(damaged)
        assert memo.read(home, Marker(1, "a", None)) is None
    memo.save(home, "a", None)
    assert not home.memo.exists()
