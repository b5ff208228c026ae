"""Where the text of pages names the people who were searched for."""

from collections.abc import Mapping

import polars as pl

from ckg.loaders.identity.names import parse

_GAP = 200  # the letters that a break in a snippet is taken to stand for
_MOST_OFFSETS = 8


def plain(text: pl.Expr) -> pl.Expr:
    """Lower-case words without accents, between single spaces, and a bar where text is left out."""
    letters = text.fill_null("").str.normalize("NFKD").str.replace_all(r"\p{M}|\|", "").str.to_lowercase()
    words = letters.str.replace_all(r"\.\.\.|\n", " | ").str.replace_all(r"[^\w|]+", " ")
    return pl.concat_str(pl.lit(" "), words.str.strip_chars(), pl.lit(" "))


def name_forms(person_of: Mapping[str, str]) -> pl.DataFrame:
    """`person`, their `surname`, and each `form` of their name that fits nobody else (else null)."""
    rows = []
    for name, person in person_of.items():
        parsed = parse(name)
        words = parsed.display.split()
        *given, last = (words[:-1] if parsed.generation else words) or [name]
        forms = [" ".join([*given, last]) if given else None]
        if given and len(given[0].rstrip(".")) > 1:
            forms += [f"{given[0]} {last}", " ".join([given[0], *(word[0] for word in given[1:]), last])]
        rows += [(person, last, form) for form in forms]
    table = pl.DataFrame(rows, schema=dict.fromkeys(("person", "surname", "form"), pl.String), orient="row")
    form = pl.col("form")
    table = table.with_columns(
        plain(pl.col("surname")).alias("surname"), form=pl.when(form.is_not_null()).then(plain(form))
    )
    return table.with_columns(form=pl.when(pl.col("person").n_unique().over("form") == 1).then(form)).unique()


def find_mentions(pages: pl.DataFrame, hits: pl.DataFrame, forms: pl.DataFrame) -> pl.DataFrame:
    """`person` and `page` for every hit, and for every other page that spells out the person's name.

    `people` is how many the page has. Where that is more than one, `offsets` are the places of the surname
    in the text, and `titled` says that it is in the title.
    """
    texts = pages.select("page", title=plain(pl.col("title")), text=plain(pl.col("text")))
    sought = forms["form"].drop_nulls().unique().to_list() or ["\0"]
    named = (
        texts.select(
            "page", form=(pl.col("title") + "|" + pl.col("text")).str.extract_many(sought, overlapping=True)
        )
        .explode("form")
        .join(forms, on="form")
    )
    mentions = (
        pl.concat([hits.select("person", "page"), named.select("person", "page")])
        .unique()
        .with_columns(people=pl.len().over("page"))
    )
    surnames = forms.group_by("person").agg(pl.col("surname").min())
    shared = mentions.filter(pl.col("people") > 1).join(texts, on="page").join(surnames, on="person")
    offsets = [_offsets(surname, text) for surname, text in shared.select("surname", "text").iter_rows()]
    places = shared.select(
        "person",
        "page",
        titled=pl.col("title").str.contains(pl.col("surname"), literal=True),
        offsets=pl.Series(offsets, dtype=pl.List(pl.Int64)),
    )
    return mentions.join(places, on=["person", "page"], how="left")


def _offsets(surname: str, text: str) -> list[int]:
    offsets: list[int] = []
    place = -1
    while len(offsets) < _MOST_OFFSETS and (place := text.find(surname, place + 1)) >= 0:
        offsets.append(place + _GAP * text.count("|", 0, place))
    return offsets
