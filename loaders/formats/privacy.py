"""Which columns of a staff sheet stay out of the graph, by their header and by what they hold."""

import re

from ckg.loaders.formats.fields import EMAIL

_HEADERS = {
    "contact": r"e_?mails?|mail|(?:tele|cell|mobile)?phones?|tel|telefon|mobile|cell|fax|pager|ext|extension|"
    r"contacts?|emergency|kin|skype|twitter|linked_?in|git_?hub|website|web|home_?page|urls?|uri|links?|"
    r"photo|image|picture",
    "address": r"address(?:es)?|addr|adresse|street|city|town|state|province|county|country|zip|zipcode|"
    r"postcode|postal|office|room|building|residence|location",
    "identifier": r"ids?|uid|uuid|guid|userid|netid|user_?name|login|password|passwd|pin|token|secret|ssn|"
    r"sin|nin|social_security|insurance|passport|licen[cs]e|badge|number|no|iban|bank|account|tax|types",
    "pay": r"pay|payroll|salary|salaries|wages?|compensation|bonus|stipend|income|earnings|remuneration|"
    r"pension|benefits|grade|band|fte|rate|gehalt|salaire",
    "date": r"dates?|years?|since|until|hired|joined",
    "personal": r"birth\w*|born|dob|age|gender|sex|sexual\w*|pronouns?|race|ethnic\w*|religio\w+|faith|"
    r"nationality|citizen\w*|visa|immigration|marital|married|spouse|partner|children|dependents|health|"
    r"medical|diagnosis|illness|sick\w*|disab\w+|allerg\w+|diet\w*|leave|absences?|pregnan\w+|veteran|"
    r"union|political|criminal|disciplinary|performance|appraisal|confidential|private|hr|notes?|"
    r"comments?|remarks?",
    "part of the name": r"(?:first|last|middle|nick|maiden|preferred|display|full)_?name|prefix|suffix|"
    r"salutation|initials",
}
_PRIVATE = {reason: re.compile(rf"(?:^|_)(?:{words})\d?(?:_|$)") for reason, words in _HEADERS.items()}
# "Health research interests" is about work, whatever its other words.
_ABOUT_WORK = re.compile(r"(?:^|_)(?:interests?|expertise|research_areas?|projects?|courses)$")
_PHONE = re.compile(r"(?<![\w/.-])(?:\+\d[\d ().-]{7,18}\d|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|\d{3}-\d\d-\d{4})(?![\w-])")
_DIGIT = re.compile("[0-9]")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_CONTENTS = {
    "contact": rf"(?:mailto:)?{EMAIL.pattern}(?:[,; ]+{EMAIL.pattern})*|(?:https?://|www\.)\S+|\S+\.(?:jpe?g|png|gif)",
    "numeric": r"(?:[a-z]{3} ?)?[\W\d]*\d[\W\d]*(?:k|[a-z]{3}|e\+?\d+|(?:x|ext\.?) ?\d+)?",
    "date": rf"[\W\d]*(?:st|nd|rd|th)? ?{_MONTH}\W*\d[\W\d]*|\d{{4}}-\d\d-\d\dT\S+",
    "identifier": r"(?=\S*\d{3})[\w-]+",
    "address": r"\d+\w? .*\b(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|way|blvd|court|ct|place)\b.*",
    "personal": r"m|f|male|female|man|woman|non-?binary|married|single|divorced|widowed",
    "yes or no": r"yes|no|y|n|true|false|x",
}
_SHAPES = {reason: re.compile(shape, re.I) for reason, shape in _CONTENTS.items()}


def why_private(header: str, values: list[str]) -> str | None:
    """`values` are the column's filled cells. Most of them decide, so that a stray one does not."""
    if not header:
        return "unnamed"
    if not _ABOUT_WORK.search(header):
        for reason, words in _PRIVATE.items():
            if words.search(header):
                return reason
    values = values[:: 1 + len(values) // 500]
    short = [value for value in values if len(value) <= 200]
    for reason, shape in _SHAPES.items():
        if 2 * sum(1 for value in short if shape.fullmatch(value)) > len(values):
            return reason
    return None


def without_contacts(text: str) -> str:
    """A biography may end in an e-mail address or a telephone number."""
    text = EMAIL.sub("", text) if "@" in text else text
    return (_PHONE.sub("", text) if _DIGIT.search(text) else text).strip()
