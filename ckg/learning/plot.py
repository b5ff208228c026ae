"""Learning curves as a picture."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from ckg.learning.simulation import ALL
from ckg.plots import drawing
from ckg.store import Row


def draw(rows: Sequence[Row], file: Path | str) -> None:
    with drawing(file) as axes:
        for strategy, points in groupby(rows, lambda row: row["strategy"]):
            labels, mean, spread = np.array([[row["labels"], row["ndcg10"], row["spread"]] for row in points]).T
            if strategy == ALL:
                axes.axhline(mean[0], color="black", linestyle=":", label=f"all {labels[0]:,.0f} labels")
            else:
                (line,) = axes.plot(labels, mean, label=strategy)
                axes.fill_between(labels, mean - spread, mean + spread, color=line.get_color(), alpha=0.1, lw=0)
        axes.set(xscale="log", xlabel="labels", ylabel="nDCG@10 on the test queries")
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.xaxis.set_minor_formatter("")
        axes.legend(frameon=False, loc="lower right")
