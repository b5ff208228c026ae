"""Who may review a submission: its authors, found in the graph, against each reviewer."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from ckg.loaders import identity
from ckg.loaders.inputs import read_decisions
from ckg.loaders.records import Author, Publication
from ckg.reviewing.conflicts import Finding, Kind, Ledger, Party
from ckg.store import Row, Store
from ckg.text import names
from ckg.text.folding import plain_words

_UNNAMED = re.compile(r"anonym|anon\.?$", re.IGNORECASE)
_DOUBTS_SHOWN = 3
_TELLING_TITLE = 4  # words; a shorter title may be shared by chance


class Screen:
    """The conflicts of one submission."""

    def __init__(
        self, ledger: Ledger, people: Mapping[str, Row], authors: list[Party], suspects: Collection[str]
    ) -> None:
        """`suspects` wrote a loaded paper of the same title, but are not taken for authors."""
        self._ledger, self._people, self._authors, self._suspects = ledger, people, authors, suspects
        self.authors = list(dict.fromkeys(person for author in authors for person in author.likeliest))
        self._close = {other for author in authors for person in author.people for other in ledger.circle(person)}
        self._places = {place for author in authors for place in ledger.places(author)}

    def bars(self, reviewer: str) -> bool:
        return reviewer in self._close or not self._places.isdisjoint(self._ledger.places_of(reviewer))

    def verdict(self, reviewer: str) -> str:
        """`none`, or a kind, a colon and the reason."""
        party = Party.known(self._people[reviewer])
        if self.bars(reviewer):
            found = [(one, author) for author in self._authors for one in self._ledger.conflicts(author, party)]
            return _reason(reviewer, *min(found, key=lambda pair: list(Kind).index(pair[0].kind)))
        doubts = ["wrote a loaded paper of the same title"] * (reviewer in self._suspects)
        doubts += ["the submission names no authors"] * (not self._authors)
        doubts += dict.fromkeys(text for author in self._authors for text in self._ledger.doubts(author, party))
        # A possible colleague matters more than a gap in the data.
        doubts.sort(key=lambda text: " may both be at " not in text)
        return f"{Kind.UNKNOWN}: {'; '.join(doubts[:_DOUBTS_SHOWN])}" if doubts else str(Kind.NONE)


def _reason(reviewer: str, finding: Finding, author: Party) -> str:
    if finding.kind == Kind.SAME_PERSON:
        verb = "is" if author.likeliest == (reviewer,) else "could be"
        return f"{finding.kind}: {verb} the author {author.name}"
    namesake = f", and the author {author.name} fits several people" * (len(author.people) > 1)
    return f"{finding.kind}: {finding.evidence[0]}{namesake if finding.kind == Kind.COAUTHOR else ''}"


class Screening:
    """Makes the Screen of each submission."""

    def __init__(
        self,
        store: Store,
        people: Mapping[str, Row],
        period: Mapping[str, str | None],
        submissions: Iterable[Publication],
        documents: Iterable[Row],
    ) -> None:
        self._people = people
        self._by_title: defaultdict[str, list[str]] = defaultdict(list)
        for document in documents:
            self._by_title[plain_words(document["title"] or "")] += document["people"]
        self._ledger = Ledger(store, people, period, everyone=True)
        stated = {text for paper in submissions for author in paper.authors for text in author.affiliations}
        self._places = _organizations(store, stated, self._ledger.organizations) if stated else {}
        self._by_id = {alias: key for key, person in people.items() for alias in person["aliases"]}
        self._by_id |= {key: key for key in people}
        self._fits: dict[names.Name, dict[str, names.Fit]] = {}

    def of(self, submission: Publication) -> Screen:
        """An anonymous submission that is also loaded, say as a preprint, has that paper's authors."""
        title = plain_words(submission.title)
        same_title = sorted({*self._by_title.get(title, ())}) if len(title.split()) >= _TELLING_TITLE else []
        authors = [self._party(author) for author in submission.authors if not _UNNAMED.match(author.name)]
        if not authors and submission.abstract:
            authors = [Party.known(self._people[person]) for person in same_title]
        return Screen(self._ledger, self._people, authors, same_title)

    def _party(self, author: Author) -> Party:
        fits = self._fitting(names.parse(author.name, author.family, author.given))
        by_id = [self._by_id[key] for key in (author.id, *author.ids, author.name) if key in self._by_id]
        best = max(fits.values(), default=None)
        # The file may number its authors in its own way, so an id settles nothing unless the name agrees.
        likeliest = [key for key in by_id if key in fits] or [key for key in fits if fits[key] == best] or by_id
        places = frozenset(place for text in author.affiliations for place in self._places[text])
        return Party(author.name, tuple(sorted({*fits, *by_id})), tuple(sorted({*likeliest})), places)

    def _fitting(self, name: names.Name) -> dict[str, names.Fit]:
        if name not in self._fits:
            found: dict[str, names.Fit] = {}
            for other, person in {entry for key in names.block_keys(name) for entry in self._blocks.get(key, ())}:
                surname_only = not name.given and name.family == other.family
                if fit := names.fit(name, other) or (surname_only and names.Fit.LOOSE):
                    found[person] = max(fit, found.get(person, fit))
            self._fits[name] = found
        return self._fits[name]

    @cached_property
    def _blocks(self) -> dict[str, list[tuple[names.Name, str]]]:
        blocks = defaultdict(list)
        for key, person in self._people.items():
            for name in map(names.parse, {person["name"], *person["names"]}):
                for block in {*names.block_keys(name), "".join(name.family)}:
                    blocks[block].append((name, key))
        return blocks


def _organizations(store: Store, stated: set[str], known: set[str]) -> dict[str, set[str]]:
    """Each stated affiliation to the graph's organizations that it names, as a load would read it."""
    named = identity.organizations(dict.fromkeys(sorted(stated | known), 1), read_decisions(store))
    spelt = defaultdict(set)
    for organization in known:
        for name in named[organization]:
            spelt[name].add(organization)
    return {text: {place for name in named[text] for place in spelt.get(name, {name})} for text in stated}
