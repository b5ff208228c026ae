import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    folders = [path.parent for top in ("ckg", "loaders", "cypher") for path in (ROOT / top).rglob("__init__.py")]
    found = {"ckg." + ".".join(folder.relative_to(ROOT).parts) for folder in folders}
    assert set(listed) == {name.replace("ckg.ckg", "ckg") for name in found}


def test_the_command_line_imports_nothing_heavy():
    code = "import sys, ckg.cli.app; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "pandas", "polars", "scipy", "sklearn", "neo4j", "httpx"} & set(imported.split())
