"""The saved queries. Each is a file in cypher/browser/ that draws the answer of a question file.

A drawing file stands alone, with a one-line `OPTIONAL CALL` that returns parameters in place of the answer.
Its `// Follows: NAME; parameter = expression; …` names the question file that takes that line's place.
The question's other parameters become null.
"""

import re
import textwrap
from dataclasses import dataclass

from ckg.store.statements import body, statement

_IN_ORDER = (
    *("overview", "find_person", "neighbourhood", "experts", "similar", "why_similar", "introductions"),
    *("joint_papers", "groups", "topics", "ties"),
)
_FOLLOWS = re.compile(r"^// Follows: (.+)$", re.MULTILINE)
_STAND_IN = re.compile(r"^OPTIONAL CALL \(\) \{ RETURN .*\}$", re.MULTILINE)


@dataclass(frozen=True)
class SavedQuery:
    name: str
    title: str
    cypher: str  # its first line is the title, by which Browser lists it


def saved_queries() -> list[SavedQuery]:
    return [_saved(name) for name in _IN_ORDER]


def _saved(name: str) -> SavedQuery:
    written, cypher = statement(f"browser/{name}"), body(f"browser/{name}")
    if follows := _FOLLOWS.search(written):
        question = textwrap.indent(_filled_in(*follows[1].split("; ")), "  ")
        cypher = _STAND_IN.sub(lambda _: f"OPTIONAL CALL () {{\n{question}\n}}", cypher)
    title = written.partition("\n")[0].removeprefix("// ").removesuffix(".")
    return SavedQuery(name, title, f"// {title}\n{cypher}")


def example_parameters() -> str:
    """The command that gives `$person`, `$other` and `$topic` values from the graph."""
    return f":param [{{person, other, topic}}] => {{ {' '.join(_bare('browser/examples').split())} }}"


def _filled_in(question: str, *settings: str) -> str:
    values = dict(setting.split(" = ", 1) for setting in settings)
    return re.sub(r"\$([a-z_]+)", lambda name: values.get(name[1], "null"), _bare(question))


def _bare(name: str) -> str:
    return body(name).removeprefix("CYPHER 5").strip()
