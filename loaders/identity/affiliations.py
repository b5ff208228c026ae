"""A printed affiliation to the institutions that it names, without departments and addresses."""

import re
from collections.abc import Container
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from ckg.text.folding import fold
from ckg.text.names.lexicon import word_set

Key = tuple[str, ...]

# The first word of each entry stands for the rest.
_VARIANTS = """
    univ university universitat universitaet universite universita universidad universidade universiteit
    universitet universitas universiti uniwersytet universitatea universitesi universitaria;
    inst institute institut instituto istituto institution institutes; tech technol technology technological
    technical technische technologies; polytech polytechnic polytechnique politecnico politecnica;
    natl nat national nacional; int intl international; acad academy academia; sci science sciences;
    coll college; hosp hospital hopital; ctr center centre centro zentrum; res research; med medical medicine;
    lab labs laboratory laboratories laboratoire; dept dep department departement departamento dipartimento;
    fac faculty faculte facultad fakultat; div division; sch school; grad graduate; calif california;
    fed federal; eng engn engineering; agr agric agricultural agriculture; elect electr electronic;
    comp comput computer computing; inf informat information; telecommun telecom telecommunications;
    hlth health; canc cancer; fdn foundation; minist ministry; cent central; st saint; penn pennsylvania;
    n north; s south; inc corp corporation incorporated ltd limited llc gmbh co plc
"""
_CANONICAL = {word: line.split()[0] for line in _VARIANTS.split(";") for word in line.split()}
_FILLERS = word_set("the of at and for in de di del der des du da do la le fur degli studi zu")
# Whatever follows one of these names is a branch of it.
_COMPANY_NAMES = word_set("""
    Google Microsoft IBM Amazon Meta Facebook Apple NVIDIA Intel Adobe Baidu Alibaba Tencent Huawei Samsung
    Siemens DeepMind Yahoo ByteDance Salesforce CNRS Inria DFKI NASA CERN RIKEN
""")
_COMPANIES = {name.lower(): name for name in _COMPANY_NAMES}
_ACRONYMS = {
    "mit": "massachusetts inst tech",
    "caltech": "calif inst tech",
    "cmu": "carnegie mellon univ",
    "nyu": "new york univ",
    "ucl": "univ coll london",
    "ucla": "univ calif los angeles",
    "ucsd": "univ calif san diego",
    "uiuc": "univ illinois",
    "hkust": "hong kong univ sci tech",
    "calif univ": "univ calif",
    "illinois univ": "univ illinois",
    "texas univ": "univ texas",
    "georgia tech": "georgia inst tech",
}
# Each campus of these is an employer of its own. The bare name means the main campus, listed first.
_CAMPUSES = {
    "univ calif": ", berkeley, davis, irvine, los angeles, merced, riverside, san diego, san francisco, "
    "santa barbara, santa cruz",
    "univ texas": "austin, arlington, dallas, el paso, san antonio",
    "univ illinois": "urbana champaign, chicago, springfield",
    "univ maryland": "coll park, baltimore, baltimore county",
    "univ massachusetts": "amherst, boston, dartmouth, lowell",
    "univ wisconsin": "madison, milwaukee",
    "univ michigan": "ann arbor, dearborn, flint",
    "univ colorado": "boulder, denver, colorado springs",
    "univ n carolina": "chapel hill, charlotte, greensboro",
    "indian inst tech": ", bombay, delhi, madras, kanpur, kharagpur, roorkee, guwahati, hyderabad, patna",
}
_MAIN_CAMPUS = {f"{system} {names.split(', ')[0]}": system for system, names in _CAMPUSES.items()}
_UNITS = word_set("dept fac div sch group program programme unit section chair team")
# The City University of Hong Kong is not the University of Hong Kong.
_PREFIXES = word_set("city chinese natl tech open state fed med free catholic cent n s east west new")

_NOISE = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|(?:electronic address:|e-?mail:)|(?<!\S)\S+@\S+", re.IGNORECASE)
_SEGMENT_END = re.compile(r",(?! ?(?:Inc|Ltd|LLC)\b)| [-–—] ")
_WORD = re.compile(r"[^\W_]+")
_JOINER = re.compile(r" (?:and|&|at) ")
_LONGEST = 1000


class Level(IntEnum):
    UNIT = 0
    UNKNOWN = 1  # a place, or a name with no telling word
    CENTRE = 2
    INSTITUTE = 3
    EMPLOYER = 4


@lru_cache(1 << 16)
def key_of(name: str) -> Key:
    """Equal for abbreviated and written-out forms. Order counts: Washington University is another place."""
    words = [_CANONICAL.get(word, word) for word in _WORD.findall(fold(name)) if word not in _FILLERS]
    while len(words) > 1 and words[-1] == "inc":
        words.pop()
    if len(words) > 1 and words[0] == "uc":
        words[:1] = ["univ", "calif"]
    text = " ".join(words).replace("jiao tong", "jiaotong")
    return tuple(_ACRONYMS.get(text, _MAIN_CAMPUS.get(text, text)).split()) or (name,)


@lru_cache(1 << 16)
def institutions(affiliation: str) -> tuple[str, ...]:
    """The parts of the text that name an institution; failing any, the department."""
    found = []
    for address in re.split(r"[;\n|]| / ", _NOISE.sub(" ", affiliation[:_LONGEST])):
        segments = [" ".join(part.split()).strip(" .:*") for part in _SEGMENT_END.split(address)]
        found += _best([segment for segment in segments if any(map(str.isalpha, segment))])
    if any(map(is_institution, found)):
        return tuple(name for name in found if _level(name) > Level.UNIT)
    return tuple(found)


def is_institution(name: str) -> bool:
    """More than a department or a place."""
    return _level(name) > Level.UNKNOWN


def narrowed(name: str, known: Container[Key]) -> Key:
    """The key of a known employer inside a run-on such as "Dept. of Physics Tartu University"."""
    key = key_of(name)
    if is_run_on(key):
        for length in range(min(len(key) - 1, 8), 1, -1):
            for start in range(len(key) - length, -1, -1):
                part = key[start : start + length]
                if part in known and not (start and key[start - 1] in _PREFIXES):
                    return part
    return key


def is_run_on(key: Key) -> bool:
    return "univ" in key and not (_UNITS | {"lab", "ctr"}).isdisjoint(key)


def _best(segments: list[str]) -> list[str]:
    if not segments:
        return []
    levels = [_level(segment) for segment in segments]
    top = max(levels)
    if top == Level.EMPLOYER:
        named = [_with_campus(segments, place) for place, level in enumerate(levels) if level == top]
        return [part for name in named for part in _employers(name)]
    place = levels.index(top)
    following = segments[place + 1 : place + 2]
    if top == Level.UNKNOWN and place > 0 and not segments[place].split()[0].isupper():
        return [f"{segments[place - 1]}, {segments[place]}"]  # a department and perhaps only its town
    if top > Level.UNKNOWN and following and _is_generic(segments[place]):
        return [f"{segments[place]}, {following[0]}"]
    return [segments[place]]


def _is_generic(segment: str) -> bool:
    """Many towns have an "Institute of Physics"."""
    key = key_of(segment)
    return key[0] in ("inst", "ctr", "lab", "coll") and len(key) <= 3


@lru_cache(1 << 16)
def _level(segment: str) -> Level:
    words = [_CANONICAL.get(word, word) for word in _WORD.findall(fold(segment))]
    key = key_of(segment)
    pairs = set(pairwise(key))
    technical = ("inst", "tech") in pairs and key[0] != "inst"
    if "univ" in key or technical or {"acad", "polytech"} & {*key} or key[0] in _COMPANIES or key[0] == "eth":
        street = "univ" in key and {"road", "rd", "avenue", "ave", "drive", "dr", "park", "blvd"} & {key[-1]}
        return Level.UNKNOWN if street or key == ("univ",) else Level.EMPLOYER
    if words[-1:] == ["inc"] and len(words) > 1:
        return Level.EMPLOYER
    if key[0] in _UNITS or (key[-1] in _UNITS and key[-1] != "sch") or key == ("coll", "park"):
        return Level.UNIT
    if {"inst", "coll", "hosp", "clinic", "fdn", "minist", "museum", "council", "agency"} & {*key}:
        return Level.INSTITUTE
    return Level.CENTRE if {"ctr", "lab", "res", "sch"} & {*key} else Level.UNKNOWN


def _with_campus(segments: list[str], place: int) -> str:
    name = segments[place]
    campuses = _CAMPUSES.get(" ".join(key_of(name)), "").split(", ")[1:]
    for later in segments[place + 1 :]:
        if " ".join(key_of(later)) in campuses:
            return f"{name}, {later}"
    return name


def _employers(segment: str) -> list[str]:
    """Cut "Yale University and Google" in two, and the front off "Dept. of Physics at Yale University"."""
    for joiner in _JOINER.finditer(segment):
        left, right = segment[: joiner.start()], segment[joiner.end() :]
        if _level(right) == Level.EMPLOYER:
            if _level(left) != Level.EMPLOYER and (joiner[0] == " at " or any(map(str.isdigit, left))):
                return _employers(right)
            if _level(left) == Level.EMPLOYER:
                return [left, *_employers(right)]
    return [_COMPANIES.get(fold(segment.split()[0]), segment)]
