"""LaTeX in a field as plain text. pylatexenc knows the symbols; it is asked once for each."""

import re
from functools import lru_cache

_LETTER = r"(?:\\[ij]\b ?|[^\W\d_])"
_ARGUMENT = rf"\s*\{{+{_LETTER}?\}}"
_TOKEN = re.compile(
    rf"""\\(?:[`'^"~=.](?:{_ARGUMENT}|\s?{_LETTER})"""
    rf"""|[cvuHkrdb](?:{_ARGUMENT}|\s+{_LETTER})|[A-Za-z]{{1,40}} ?|.)""",
    re.S,
)
_UNSEEN = re.compile(r"\\(?:noopsort|[vh]?phantom|[vh]space|href|cite|label)\{[^{}]*\}")
# Two prices in one sentence are not mathematics.
_MATH = re.compile(r"(?<!\\)\$(?=[^$]{0,200}?[\\^_]|[^$\s]{1,40}\$(?!\d))([^$]{1,200})(?<!\\)\$")
_SCRIPT = re.compile(r"(?<!\\)[_^]")
_TIE = re.compile(r"(?<=[\w.,}])~(?=[\w{\\(])")
_LIGATURES = (("---", "—"), ("--", "–"), ("``", "“"), ("''", "”"))
_KEPT = {"\\{": "\ue000", "\\}": "\ue001", "\\\\": " ", "\\-": "", "\\/": "", "\\slash": "/"}


def to_text(latex: str) -> str:
    text = _TIE.sub(" ", latex) if "~" in latex else latex
    if "$" in text:
        text = _MATH.sub(lambda math: "{" + _SCRIPT.sub("", math[1]) + "}", text)
    if escaped := "\\" in text:
        text = _TOKEN.sub(lambda token: _symbol(token[0]), _UNSEEN.sub("", text))
    if "--" in text or "`" in text or "''" in text:
        for typed, printed in _LIGATURES:
            text = text.replace(typed, printed)
    text = text.replace("{", "").replace("}", "")
    return text.replace("\ue000", "{").replace("\ue001", "}") if escaped else text


@lru_cache(4096)
def _symbol(token: str) -> str:
    from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db

    command = token.rstrip()
    if command in _KEPT:
        return _KEPT[command]
    if command[1:].isalpha() and command[1:].isascii():
        known = get_default_latex_context_db().get_macro_spec(command[1:])
        symbol = known and known.simplify_repl
        if command in ("\\TeX", "\\LaTeX", "\\BibTeX"):
            return token[1:]
        # A command that takes arguments, such as \emph, leaves just them.
        return symbol if isinstance(symbol, str) and "%" not in symbol else ""
    if len(token) == 2:
        return " " if token[1] in " \n,;:" else token[1] if token[1] not in "()[]!" else ""
    return str(LatexNodes2Text().latex_to_text(re.sub(r"\{+", "{", token)))
