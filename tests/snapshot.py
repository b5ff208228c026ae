"""A graph as two sorted lists, for comparing whole graphs in one assertion."""

_LOADED = "n._row IS NOT NULL"


def snapshot(graph, without=()):
    """The loaded nodes and the edges between them, with all properties but those named and the digests."""
    hidden = {"_row", "_links", *without}

    def shown(properties):
        return repr(sorted((key, value) for key, value in properties.items() if key not in hidden))

    with graph.store.session() as session:
        nodes = session.run(f"MATCH (n) WHERE {_LOADED} RETURN labels(n), properties(n)").values()
        edges = session.run(
            f"MATCH (n)-[r]->(m) WHERE {_LOADED} AND m._row IS NOT NULL AND r.method IS NULL "
            "RETURN n.id, type(r), m.id, properties(r)"
        ).values()
    return (
        sorted((sorted(labels), shown(properties)) for labels, properties in nodes),
        sorted((*ends, shown(properties)) for *ends, properties in edges),
    )


def cypher(graph, text, /, **parameters):
    with graph.store.session() as session:
        return session.run(text, parameters).values()
