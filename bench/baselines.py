"""What an analyst would do without ckg's methods: one plain Cypher statement, or a library on its rows."""

import re
import shutil
from pathlib import Path

import networkx as nx
import numpy as np
from neo4j import Query
from sklearn.cluster import MiniBatchKMeans
from sklearn.feature_extraction.text import TfidfVectorizer

from ckg import Graph

LIMIT = 60  # seconds for one statement

EXPERTS = """
    CALL db.index.fulltext.queryNodes('ckg_documents', $text) YIELD node, score
    MATCH (person)-[:WROTE|HAS_SECTION]->(node)
    RETURN person.name, sum(score) AS total, collect(node.title)[..3] ORDER BY total DESC LIMIT 10"""
SIMILAR = """
    MATCH (me:Person {id: $person})-[mine:USES]->()<-[theirs:USES]-(other)
    RETURN other.name, sum(mine.count * theirs.count) / other.norm AS score, other.norm ORDER BY score DESC LIMIT 10"""
PATH = """
    MATCH (a:Person {id: $person}), (b:Person {id: $other})
    MATCH chain = allShortestPaths((a)-[:COAUTHOR*..7]-(b))
    RETURN [stop IN nodes(chain) | stop.name]
    ORDER BY reduce(cost = 0.0, link IN relationships(chain) | cost + 1.0 / link.papers) LIMIT 5"""
CONFLICTS = """
    MATCH (:Person {id: $person})-[:WROTE|AFFILIATED_WITH]->(shared)<-[:WROTE|AFFILIATED_WITH]-(:Person {id: $other})
    RETURN shared.name"""
FIND = "MATCH (p:Person) WHERE toLower(p.name) CONTAINS toLower($name) RETURN p.name ORDER BY p.papers DESC LIMIT 20"
SHOW = "MATCH (:Person {id: $person})-[link]-(other) RETURN type(link), other.name"
COUNTS = "MATCH (n) RETURN labels(n), count(*)"
MENTIONS = "MATCH (person)-[wrote:WROTE]->(paper) RETURN paper.id, wrote.position, wrote.name, person.id"
NAMESAKES = "MATCH (p:Person) WITH p.key AS name, collect(p.id) AS ids WHERE size(ids) > 1 RETURN name, ids"
VENUES = "MATCH (p:Publication) RETURN p.venue, count(*) AS uses ORDER BY uses DESC LIMIT 50"
TIES = """
    MATCH (a)-[link:COAUTHOR]->(b)
    RETURN a.name, b.name, 1.0 * link.papers / (a.papers + b.papers - link.papers) AS jaccard
    ORDER BY jaccard DESC LIMIT 100"""
TWO_STEPS = """
    MATCH (:Person {id: $person})-[:COAUTHOR]-()-[:COAUTHOR]-(other)
    RETURN other.name, count(*) AS shared ORDER BY shared DESC LIMIT 10"""
WORDS_BY_YEAR = """
    MATCH (p:Publication) UNWIND split(toLower(p.title), ' ') AS word
    WITH p.year AS year, word, count(*) AS uses ORDER BY uses DESC
    RETURN year, collect(word)[..20]"""
_TEXTS = "MATCH (p:Publication) RETURN p.title + ' ' + coalesce(p.text, '')"


def rows(graph: Graph, statement: str, **parameters: object) -> list[list]:
    with graph.store.session() as session:
        return session.run(Query(statement, timeout=LIMIT), parameters).values()


def nearest_papers(graph: Graph, submissions: list[str]) -> object:
    words = TfidfVectorizer(stop_words="english", sublinear_tf=True)
    papers = words.fit_transform(text or "" for (text,) in rows(graph, _TEXTS))
    return [np.argsort(-(papers @ asked.T).toarray()[:, 0])[:10] for asked in words.transform(submissions)]


def topics(graph: Graph) -> object:
    return _k_means([text or "" for (text,) in rows(graph, _TEXTS)], 100)


def groups(graph: Graph, k: int) -> object:
    profiles = rows(
        graph, "MATCH (p:Person)-[:WROTE]->(paper) RETURN p.id, collect(paper.title + coalesce(paper.text, ''))"
    )
    return _k_means([" ".join(texts) for _, texts in profiles], k)


def summary(graph: Graph, person: str) -> object:
    texts = rows(graph, "MATCH (:Person {id: $person})-[:WROTE]->(p) RETURN p.title, p.text", person=person)
    return lexrank([one for row in texts for text in row if text for one in re.split(r"(?<=\.) ", text)])


def lexrank(sentences: list[str]) -> object:
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.stemmers import Stemmer
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    class Words:
        to_words = staticmethod(re.compile(r"\w+").findall)

    peer = LexRankSummarizer(Stemmer("english"))
    peer.stop_words = get_stop_words("english")
    return peer(ObjectDocumentModel([Paragraph([Sentence(text, Words) for text in sentences])]), 5)


def graphml(graph: Graph, file: Path) -> None:
    network = nx.Graph()
    network.add_nodes_from(rows(graph, "MATCH (p:Person) RETURN p.id, p {.name, .papers}"))
    network.add_weighted_edges_from(rows(graph, "MATCH (a)-[link:COAUTHOR]->(b) RETURN a.id, b.id, link.papers"))
    nx.write_graphml(network, file)


def archive(graph: Graph, file: Path) -> None:
    shutil.make_archive(str(file), "zip", graph.store.home.database)


def _k_means(texts: list[str], k: int) -> object:
    vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True, min_df=2).fit_transform(texts)
    return MiniBatchKMeans(k, random_state=0).fit_predict(vectors)
