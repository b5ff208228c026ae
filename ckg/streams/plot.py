"""A timeline as a picture: the volume of each period, and the changes marked with their words."""

from pathlib import Path
from textwrap import shorten

import numpy as np

from ckg.plots import drawing
from ckg.streams.timeline import Timeline

_MOST_MARKS = 30
_LINE_INCHES = 0.2


def draw(timeline: Timeline, file: Path | str) -> None:
    strongest = sorted(timeline.events, key=lambda event: -event["change"])[:_MOST_MARKS]
    events = sorted(strongest, key=lambda event: event["date"])
    periods = np.array(list(timeline.volumes), "datetime64")
    starts = periods.astype("datetime64[D]")
    widths = (periods + 1).astype("datetime64[D]") - starts
    with drawing(file, height=4 + _LINE_INCHES * len(events)) as axes:
        axes.bar(starts, list(timeline.volumes.values()), widths, align="edge", color="#b8c4d0")
        for number, event in enumerate(events, 1):
            at = list(timeline.volumes).index(event["date"])
            said = shorten(", ".join(event["terms"]) or event["text"], 100)
            label = f"{number}. {event['date']}: {said}"
            bar = axes.bar(starts[at], event["documents"], widths[at], align="edge", color="#c8452b", label=label)
            axes.bar_label(bar, [str(number)], padding=2)
        axes.set_ylabel("documents")
        axes.figure.legend(loc="outside lower left", frameon=False, handlelength=0, fontsize=9)
