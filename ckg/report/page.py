"""A report as HTML. The template escapes everything but our own script and style."""

from datetime import date
from importlib.resources import files

from bokeh.embed import json_item
from bokeh.resources import Resources
from jinja2 import Environment, StrictUndefined

from ckg.report.content import Content
from ckg.report.drawing import colour_of, network_plot

_MOST_YEARS = 60
_MOST_LABELS = 8


def render(content: Content) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    # Bokeh defines a model where it first occurs, so its keys must stay in order.
    environment.policies["json.dumps_kwargs"] = {}
    return environment.from_string(_own("page.html")).render(
        **vars(content),
        person={person["id"]: person for person in content.people},
        colour_of=colour_of,
        bars=_bars(content.years),
        plot=json_item(network_plot(content, _own("labels.js"), _own("tap.js")), "network"),
        library="\n".join(Resources("inline", components=["bokeh"], log_level="warn").js_raw),
        style=_own("page.css"),
        today=date.today().isoformat(),
    )


def _bars(years: dict[int, int]) -> list[dict[str, object]]:
    """A bar for every year, empty ones too. What is older than the chart is added to its first bar."""
    if not years:
        return []
    last = max(years)
    first = max(min(years), last - _MOST_YEARS + 1)
    counts = {year: years.get(year, 0) for year in range(first, last + 1)}
    counts[first] = sum(count for year, count in years.items() if year <= first)
    step, peak = -(-len(counts) // _MOST_LABELS), max(counts.values())
    return [
        {
            "year": f"≤{year}" if year == first > min(years) else year,
            "count": count,
            "height": round(100 * count / peak, 1),
            "named": (last - year) % step == 0,
            "counted": count and (len(counts) <= 2 * _MOST_LABELS or year == max(counts, key=counts.__getitem__)),
        }
        for year, count in counts.items()
    ]


def _own(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")
