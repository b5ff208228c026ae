import ast
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
# Each part of ckg may import only those of earlier lines.
LAYERS = (
    "errors progress table matrices columns threads",
    "text plots",
    "files",
    "server",
    "store",
    "lookup own_cypher loaders",
    "scope",
    "network",
    "browser corrections demo evaluation export fetch groups learning paths report reviewing search semantic simrank "
    "streams web",
    "api",
    "graph",
    "cli __init__",
    "__main__",
)


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    folders = [path.parent for top in ("ckg", "loaders", "cypher") for path in (ROOT / top).rglob("__init__.py")]
    found = {"ckg." + ".".join(folder.relative_to(ROOT).parts) for folder in folders}
    assert set(listed) == {name.replace("ckg.ckg", "ckg") for name in found}


def test_the_command_line_imports_nothing_heavy():
    code = "import sys, ckg.cli.app; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "pandas", "polars", "scipy", "sklearn", "neo4j", "httpx"} & set(imported.split())


def test_imports_run_one_way():
    level = {name: number for number, names in enumerate(LAYERS) for name in names.split()}
    wrong = set()
    for path in (*(ROOT / "ckg").glob("*.py"), *(ROOT / "ckg").glob("*/*.py"), *(ROOT / "loaders").rglob("*.py")):
        own = path.relative_to(ROOT).as_posix().removeprefix("ckg/").partition("/")[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "ckg":
                used = node.module.split(".")[1:2] or [name.name for name in node.names]
                wrong |= {(own, other) for other in used if other != own and level[other] >= level[own]}
    assert wrong == set()
