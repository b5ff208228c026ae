"""Run suites and print their figures as Markdown.

python -m bench                      everything but the long `scale` parts
python -m bench search --only speed  one part of one suite
"""

import argparse
from importlib import import_module

from bench.harness import machine, stop_servers

SUITES = (
    "search",
    "simrank",
    "groups",
    "loading",
    "scale",
    "features",
    "formats",
    "identity",
    "paths",
    "reviewing",
    "semantic",
    "web",
    "streams",
    "learning",
)
PARTS = ("quality", "speed", "scale")

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS[:2])
parser.add_argument("--keep", action="store_true", help="leave the servers running")
options = parser.parse_args()

print(machine())
try:
    for name in options.suites or SUITES:
        suite = import_module(f"bench.{name}")
        print(f"\n## {name}\n\n| Measure | ckg | Must reach | Aim | Beside it |\n|---|---|---|---|---|")
        for part in options.only:
            for figure in getattr(suite, part, list)():
                print(figure.row(), flush=True)
finally:
    if not options.keep:
        stop_servers()
