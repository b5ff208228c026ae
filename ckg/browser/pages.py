"""The files that set Browser up. They hold nothing of any graph: Neo4j serves them without a password."""

import json
import re
import zipfile
from importlib.resources import files
from pathlib import Path

from ckg.browser.queries import example_parameters, saved_queries
from ckg.files.saving import drafts

_ADDED = '<link rel="stylesheet" href="ckg/guide.css"><script src="ckg/setup.js"></script>'
_RULE = re.compile(r"([\w.]+) *\{(.*?)\}\s*$", re.DOTALL | re.MULTILINE)


def publish(browser: Path) -> None:
    """Add the guide and the set-up script to a folder of Browser's files."""
    (browser / "ckg").mkdir(exist_ok=True)
    page = re.split('<link rel="stylesheet" href="ckg/|</body>', (browser / "index.html").read_text("utf-8"))[0]
    texts = {
        **{browser / "ckg" / name: _own(name) for name in ("guide.html", "guide.css")},
        browser / "ckg" / "setup.js": f"{_own('setup.js')}\nsetUp({json.dumps(_settings())});\n",
        browser / "index.html": f"{page}{_ADDED}</body></html>",
    }
    with drafts(list(texts), replace=True) as partial:
        for draft, text in zip(partial, texts.values(), strict=True):
            draft.write_text(text, "utf-8")


def save(folder: Path, replace: bool) -> list[Path]:
    """The style and the saved queries, in the forms that any Browser imports."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / "ckg-style.grass", folder / "ckg-queries.zip"]
    with drafts(paths, replace) as (style, queries), zipfile.ZipFile(queries, "w") as archive:
        style.write_text(_own("style.grass"), "utf-8")
        for query in saved_queries():
            archive.writestr(f"ckg/{query.name}.cypher", query.cypher)
    return paths


def _settings() -> dict[str, object]:
    return {
        "favorites": [
            {"id": f"ckg-{query.name}", "folder": "ckg", "content": query.cypher} for query in saved_queries()
        ],
        "style": {
            selector: dict(re.findall(r"([\w-]+): *'?([^';]+)'?;", declarations))
            for selector, declarations in _RULE.findall(_own("style.grass"))
        },
        "parameters": example_parameters(),
    }


def _own(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")
