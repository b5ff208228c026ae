"""Records and decisions to tables. The result depends on what they are, never on the order they came in."""

from concurrent.futures import ThreadPoolExecutor

from ckg import progress
from ckg.loaders import identity
from ckg.loaders.coauthors import coauthor_edges
from ckg.loaders.documents import post_nodes, publication_nodes, section_rows, section_tables
from ckg.loaders.entities import entity_tables
from ckg.loaders.gathering import gather
from ckg.loaders.inputs import Inputs
from ckg.loaders.mentions import mention_rows
from ckg.loaders.organizations import organization_tables
from ckg.loaders.people import person_rows, wrote_edges
from ckg.loaders.signatures import signatures
from ckg.loaders.tables import Nodes, Table
from ckg.loaders.terms import count_usage, count_words, term_tables
from ckg.loaders.venues import count_venues, venue_tables
from ckg.loaders.web import web_tables


def build(inputs: Inputs) -> list[Table]:
    # Matching names is Python, while counting words is polars and SciPy: each pair of steps fills two cores.
    with ThreadPoolExecutor(1) as beside:
        with progress.step("Telling publications and people apart"):
            found = gather(inputs)
            publications = publication_nodes(found.works)
            words = beside.submit(count_words, publications.rows)
            resolution = identity.resolve(found.works, found.profiles, found.decisions)
        with progress.step("Counting terms and co-authors"):
            people = resolution.people
            authors, profiles = mention_rows(found.works, found.profiles, resolution)
            sections = section_rows(found.profiles, profiles, people)
            web, pages = web_tables(found.pages, found.decisions, publications, authors, profiles, sections, people)
            counting = beside.submit(
                lambda: count_usage(len(people), len(found.works), words.result(), authors, [sections, pages])
            )
            venues = count_venues(len(people), found.works, authors, found.decisions)
            signing = beside.submit(lambda: signatures(counting.result(), venues))
            tables = [
                publications,
                wrote_edges(authors),
                coauthor_edges(authors),
                post_nodes(found.posts),
                *section_tables(sections),
                *organization_tables(authors, profiles, found.decisions),
                *venue_tables(venues),
                *web,
            ]
            persons = person_rows(people, authors, profiles)
            tables += [*term_tables(counting.result()), *entity_tables(counting.result(), found.decisions)]
            return [Nodes(("Person",), persons.hstack(signing.result())), *tables]
