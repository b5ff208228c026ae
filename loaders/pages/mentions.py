"""Where the text of pages names the people who were searched for, and who is listed beside whom."""

from collections.abc import Mapping

import polars as pl

from ckg.text.names import Name, could_be_same, parse
from ckg.text.names.lexicon import NICKNAMES, PARTICLES

_LONGEST_LIST = 15  # more names in a row are a roll, not the authors of one thing

_WORD = rf"(?:(?:{'|'.join(sorted(PARTICLES))}) )*(?:\p{{Lu}}\.|[\p{{Lu}}\p{{Lo}}][\w'’-]*)"
_NAME = rf"{_WORD}(?: ?{_WORD}){{0,3}}"
_JOINT = r" ?(?:[,;] ?(?:and |& )?|[、，]| and | & )"
_LIST = rf"{_NAME}(?:{_JOINT}{_NAME})+"
_SHORT_FORMS = {formal: [short for short in NICKNAMES if NICKNAMES[short] == formal] for formal in NICKNAMES.values()}


def name_forms(person_of: Mapping[str, str]) -> pl.DataFrame:
    """`person`, their `surname`, and each `form` of their name that fits nobody else (else null)."""
    rows = [(person, *spelled) for name, person in person_of.items() for spelled in _spellings(parse(name))]
    table = pl.DataFrame(rows, schema=dict.fromkeys(("person", "surname", "form"), pl.String), orient="row")
    form = pl.col("form")
    table = table.with_columns(surname=_plain("surname"), form=pl.when(form.is_not_null()).then(_plain("form")))
    return table.with_columns(form=pl.when(pl.col("person").n_unique().over("form") == 1).then(form)).unique()


def find_mentions(pages: pl.DataFrame, hits: pl.DataFrame, forms: pl.DataFrame) -> pl.DataFrame:
    """`person` and `page` for every hit, and for every other page that spells out the person's name.

    `named` says that the page's title or text has the surname, and `titled` that its title does.
    """
    texts = pages.select("page", title=_plain("title"), text=pl.concat_str(_plain("title"), _plain("text")))
    spelled = _spelled_out(texts, forms).select("person", "page")
    surname = pl.col("surname")
    return (
        pl.concat([hits.select("person", "page"), spelled])
        .unique()
        .join(forms.select("person", "surname").unique(), on="person")
        .join(texts, on="page")
        .group_by("person", "page")
        .agg(
            named=pl.col("text").str.contains(surname, literal=True).any(),
            titled=pl.col("title").str.contains(surname, literal=True).any(),
        )
    )


def name_lists(pages: pl.DataFrame, mentions: pl.DataFrame, forms: pl.DataFrame) -> pl.DataFrame:
    """`person`, `page`, and each `list` of names that they stand in, if the page has other people."""
    shared = mentions.filter("named").filter(pl.len().over("page") > 1).select("person", "page")
    lists = (
        pages.join(shared, on="page", how="semi")
        .select("page", list=pl.col("text").str.extract_all(_LIST))
        .explode("list", empty_as_null=False)
        .filter(pl.col("list").str.count_matches(_JOINT) < _LONGEST_LIST)
        .unique()
        .with_columns(text=_plain("list"))
    )
    # "A. Cox" and "Cox, Alan" are the page's Cox, if it has only one.
    surnames = shared.join(forms.select("person", "surname").unique(), on="person")
    surnames = surnames.filter(pl.len().over("page", "surname") == 1)
    by_surname = _found(lists, surnames["surname"]).join(surnames, on=["page", "surname"])
    members = pl.concat([found.select("person", "page", "list") for found in (by_surname, _spelled_out(lists, forms))])
    return members.unique().join(shared, on=["person", "page"], how="semi")


def neighbours(lists: pl.DataFrame) -> pl.DataFrame:
    """`person`, `page`, and who is `beside` them in any list on it."""
    return (
        lists.join(lists.rename({"person": "beside"}), on=["page", "list"])
        .filter(pl.col("person") != pl.col("beside"))
        .group_by("person", "page")
        .agg(pl.col("beside").unique().sort())
    )


def _spellings(name: Name) -> list[tuple[str, str | None]]:
    """The surname with each way to write the name. Initials alone fit too many strangers."""
    words = name.display.split()
    *given, last = (words[:-1] if name.generation else words) or [name.display]
    if not given or not name.given:
        return [(last, None)]
    forms = {" ".join(given)}
    if len(name.given[0]) > 1:
        forms |= {given[0], " ".join([given[0], *(word[0] for word in given[1:])])}
    for word in name.given:
        formal = NICKNAMES.get(word, word)
        short = {word[:3], word[:4], word[:5], word, formal, *_SHORT_FORMS.get(formal, ())}
        forms |= {form for form in short if len(form) > 2 and could_be_same(f"{form} {last}", name.display)}
    return [(last, f"{form} {last}") for form in forms]


def _spelled_out(texts: pl.DataFrame, forms: pl.DataFrame) -> pl.DataFrame:
    return _found(texts, forms["form"]).join(forms, on="form")


def _found(texts: pl.DataFrame, phrases: pl.Series) -> pl.DataFrame:
    """A row for each of the phrases in each `text`, under the name of their column."""
    sought = phrases.drop_nulls().unique().to_list() or ["\0"]
    found = pl.col("text").str.extract_many(sought, overlapping=True).alias(phrases.name)
    return texts.with_columns(found).drop("text").explode(phrases.name, empty_as_null=False)


def _plain(column: str) -> pl.Expr:
    """Lower-case words without accents, each between spaces. A name does not run across a line or a gap."""
    letters = pl.col(column).fill_null("").str.normalize("NFKD").str.replace_all(r"\p{M}|\|", "")
    words = letters.str.to_lowercase().str.replace_all(r"\.\.\.|\n", " | ").str.replace_all(r"[^\w|]+", " ")
    return pl.concat_str(pl.lit(" "), words.str.strip_chars(), pl.lit(" "))
