"""Facts and decisions to tables. The result depends on what the records are, never on the order they came in."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import polars as pl

from ckg.loaders.coauthors import coauthor_edges
from ckg.loaders.documents import section_edges, section_nodes
from ckg.loaders.entities import entity_tables
from ckg.loaders.facts import Facts
from ckg.loaders.organizations import affiliation_edges, organization_nodes, sightings
from ckg.loaders.people import person_rows, wrote_edges
from ckg.loaders.records import Decision
from ckg.loaders.signatures import signatures
from ckg.loaders.tables import Edges, Nodes, Table
from ckg.loaders.terms import Usage, count_usage, strongest_terms, term_nodes, uses_edges
from ckg.loaders.venues import Venues, count_venues, publishing_edges, venue_tables
from ckg.matrices import Flags


@dataclass(frozen=True)
class Community:
    """The facts, and what is counted over everyone: a record of one person's can change these for all."""

    facts: Facts
    decisions: Sequence[Decision]
    usage: Usage
    venues: Venues
    sightings: pl.DataFrame


def survey(facts: Facts, decisions: Sequence[Decision]) -> Community:
    people = len(facts.people)
    with ThreadPoolExecutor(1) as beside:
        usage = beside.submit(count_usage, people, facts.terms, facts.counts)
        venues = count_venues(people, facts.works["venue"], facts.authors, decisions)
        seen = sightings(facts.authors, facts.profiles, decisions)
    return Community(facts, decisions, usage.result(), venues, seen)


def build(community: Community, linked: Flags, weighed: Flags) -> list[Table]:
    """Every table but the documents'. Only the `weighed` people get more than names, and only those of them who are
    `linked` get other edges than to terms.

    Whatever a person's row or edges come to depend on belongs in `reuse.fingerprints` too.
    """
    facts, usage = community.facts, community.usage
    with ThreadPoolExecutor(1) as beside:
        kept = beside.submit(strongest_terms, usage, facts.counts, weighed)
        terms = term_nodes(usage)
        persons = person_rows(facts.people, _of(weighed, facts.authors), facts.profiles)
        signing = beside.submit(
            lambda: signatures(usage, terms.rows["token"], kept.result(), community.venues, weighed)
        )
        tables = [
            terms,
            section_nodes(facts.sections),
            organization_nodes(community.sightings),
            *venue_tables(community.venues),
            *entity_tables(facts.counts, community.decisions),
            *person_edges(community, linked),
            uses_edges(usage, kept.result()),
        ]
    return [Nodes(("Person",), persons.hstack(signing.result())), *tables]


def person_edges(community: Community, chosen: Flags) -> list[Edges]:
    """All but those to terms."""
    facts = community.facts
    return [
        wrote_edges(_of(chosen, facts.authors)),
        coauthor_edges(facts.authors, chosen),
        section_edges(_of(chosen, facts.sections)),
        affiliation_edges(_of(chosen, community.sightings)),
        publishing_edges(community.venues, chosen),
    ]


def _of(chosen: Flags, rows: pl.DataFrame) -> pl.DataFrame:
    return rows.filter(chosen[rows["person"]])
