"""The network of a report, drawn by Bokeh."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

import networkx as nx
from bokeh import models

from ckg.report.content import Content
from ckg.store import Row

# Paul Tol's muted scheme, which colour-blind readers can tell apart.
_COLOURS = ("#332288", "#44AA99", "#CC6677", "#DDCC77", "#88CCEE", "#117733", "#AA4499", "#999933", "#882255")
_GREY = "#B9BEC6"
_INK = "#1D2430"
_LINKS_EACH = 4


def colour_of(group: int | None) -> str:
    return _COLOURS[group - 1] if group and group <= len(_COLOURS) else _GREY


def network_plot(content: Content, labels_script: str, tap_script: str) -> models.Plot:
    known = {person["id"]: person for person in content.people}
    people = [known[key] for key in content.drawn]
    place = {key: number for number, key in enumerate(content.drawn)}
    links = [(place[link["source"]], place[link["target"]], link["weight"]) for link in content.links]
    links = _strongest(links)
    spots = _positions(people, links)
    most = max(person["papers"] for person in people) or 1
    nodes: dict[str, Any] = {
        "index": list(range(len(people))),
        "name": [person["name"] for person in people],
        "detail": [_detail(person, content.groups) for person in people],
        "size": [9 + 17 * (person["papers"] / most) ** 0.5 for person in people],
        "colour": [colour_of(person["group"]) for person in people],
        "ring": [_INK if person["id"] == content.subject.centre else "white" for person in people],
    }
    edges: dict[str, Any] = {
        "start": [start for start, _, _ in links],
        "end": [end for _, end, _ in links],
        "papers": [int(weight) for _, _, weight in links],
        "width": [min(6, weight**0.5) for _, _, weight in links],
    }
    graph = _renderer(nodes, edges, spots)
    # labels.js fills these with the names that there is room for.
    names = models.ColumnDataSource({column: [] for column in ("x", "y", "text", "dx", "dy")})
    plot = models.Plot(
        x_range=models.Range1d(-1.2, 1.2),
        y_range=models.Range1d(-1.15, 1.15),
        height=min(560, 260 + 10 * len(people)),
        sizing_mode="stretch_width",
        output_backend="svg",
        outline_line_color=None,
        toolbar_location="above",
        min_border=0,
        context_menu=None,
    )
    plot.renderers.append(graph)
    plot.add_glyph(
        names,
        models.Text(
            **{"x": "x", "y": "y", "text": "text", "x_offset": "dx", "y_offset": "dy", "anchor": "center"},
            **{"text_font_size": "11px", "text_color": _INK, "text_font": {"value": "sans-serif"}},
            **{"background_fill_color": "white", "background_fill_alpha": 0.7},
        ),
    )
    wheel = models.WheelZoomTool(modifiers="ctrl", visible=False)
    plot.add_tools(
        *(
            models.PanTool(),
            wheel,
            models.ZoomInTool(factor=0.3),
            models.ZoomOutTool(factor=0.3),
            models.ResetTool(),
        ),
        models.TapTool(renderers=[graph], visible=False),
        models.HoverTool(renderers=[graph], tooltips="<b>@name</b><br>@detail", visible=False),
    )
    plot.toolbar.update(logo=None, active_scroll=wheel)
    shown = graph.node_renderer.data_source
    shared = {
        "plot": plot,
        "people": shown,
        "links": graph.edge_renderer.data_source,
        "names": names,
        "spots": spots,
    }
    relabel = models.CustomJS(args=shared, code=labels_script)
    plot.js_on_change("inner_width", relabel)
    plot.js_on_event("rangesupdate", relabel)
    shown.selected.js_on_change("indices", relabel, models.CustomJS(args=shared, code=tap_script))
    return plot


def _renderer(nodes: Row, edges: Row, spots: Sequence[tuple[float, float]]) -> models.GraphRenderer:
    dot = models.Scatter(size="size", fill_color="colour", line_color="ring", line_width=2)
    line = models.MultiLine(line_color="#8A93A1", line_alpha=0.45, line_width="width")
    lit = line.clone(line_color=_INK, line_alpha=0.8)
    return models.GraphRenderer(
        layout_provider=models.StaticLayoutProvider(graph_layout=dict(enumerate(spots))),
        node_renderer=models.GlyphRenderer(
            data_source=models.ColumnDataSource(nodes),
            glyph=dot,
            selection_glyph=dot.clone(line_color=_INK),
            nonselection_glyph=dot,
        ),
        edge_renderer=models.GlyphRenderer(
            data_source=models.ColumnDataSource(edges),
            glyph=line,
            hover_glyph=lit,
            selection_glyph=lit,
            nonselection_glyph=line.clone(line_alpha=0.15),
        ),
        selection_policy=models.NodesAndLinkedEdges(),
        inspection_policy=models.NodesAndLinkedEdges(),
    )


def _strongest(links: list[tuple[int, int, float]]) -> list[tuple[int, int, float]]:
    """The strongest few of each person: one paper of thirty authors would fill the picture."""
    seen: dict[int, int] = {}
    kept = []
    for start, end, weight in sorted(links, key=lambda link: (-link[2], link[0] + link[1])):
        if min(seen.get(start, 0), seen.get(end, 0)) < _LINKS_EACH:
            kept.append((start, end, weight))
            seen |= {start: seen.get(start, 0) + 1, end: seen.get(end, 0) + 1}
    return kept


def _positions(people: Sequence[Row], links: Sequence[tuple[int, int, float]]) -> list[tuple[float, float]]:
    """Distances follow the links, up to a limit that keeps a group together and strangers in the picture."""
    graph: nx.Graph[int] = nx.empty_graph(len(people))
    graph.add_weighted_edges_from((start, end, 1 + 0.5 / weight) for start, end, weight in links)
    along = dict(nx.all_pairs_dijkstra_path_length(graph))
    distances: dict[int, dict[int, float]] = {one: {} for one in graph}
    for one, other in product(graph, graph):
        apart = people[one]["group"] != people[other]["group"]
        distances[one][other] = min(along[one].get(other, 9), 2.8 + apart) + 0.6 * apart
    spots = nx.kamada_kawai_layout(graph, dist=distances)
    across, up = (_spread([float(spots[one][axis]) for one in graph]) for axis in (0, 1))
    return list(zip(across, up, strict=True))


def _spread(values: list[float]) -> list[float]:
    """From -1 to 1, unless they lie in a line."""
    low, high = min(values), max(values)
    return [round((2 * value - low - high) / max(high - low, 0.5), 3) for value in values]


def _detail(person: Row, groups: Sequence[Mapping[str, Any]]) -> str:
    papers = f"{person['papers']:,} publication{'s' * (person['papers'] != 1)}"
    group = person["group"] and f"group {person['group']}: {groups[person['group'] - 1]['name']}"
    return " · ".join(filter(None, (person["organization"], papers, group)))
