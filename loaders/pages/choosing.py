"""Which of a name's groups of pages is the known person, and the user's corrections to that."""

from collections.abc import Mapping, Sequence

import polars as pl

from ckg.loaders.records import Decision

# Kinds of Decision. Their groups are (the names searched for, the addresses of the pages).
ACCEPTED = "pages-accepted"
REJECTED = "pages-rejected"

_MATCH = 0.06  # the least cosine with the profile and papers
_OF_BEST = 0.4  # and the least share of the best group's cosine
_IN_COMPANY = 1 / 3  # the least share of a group's pages that name other known people
_SMALL_COMPANY = 10  # a page with more other people is a roll

_GROUP = "cluster"


def corrections(decisions: Sequence[Decision], person_of: Mapping[str, str]) -> pl.DataFrame:
    """`person`, `address`, and whether the user last said that the page is theirs: `accepted`."""
    said = {
        (person_of[name], address): decision.kind == ACCEPTED
        for decision in sorted(decisions, key=lambda decision: (decision.made, decision.id))
        if decision.kind in (ACCEPTED, REJECTED)
        for name in decision.groups[0]
        if name in person_of
        for address in decision.groups[1]
    }
    schema = {"person": pl.String, "address": pl.String, "accepted": pl.Boolean}
    return pl.DataFrame([(*key, accepted) for key, accepted in said.items()], schema=schema, orient="row")


def choose(hits: pl.DataFrame) -> pl.DataFrame:
    """Add `about`, its `reason`, and `group`, numbered within each person from the known person's pages on.

    `hits` has `person`, `cluster`, `rank`, `match` (null if nothing is known of the person), `company` (how
    many other known people the page names), `accepted`, `named`, and `alone` (found by this name on its own).
    """
    accepted, match, company = pl.col("accepted"), pl.col("match"), pl.col("company")
    size = pl.len().over(_GROUP)
    hits = hits.with_columns(
        size=size,
        first=pl.col("rank").min().over(_GROUP),
        # A correction to half of a group carries the rest, such as pages loaded since.
        verdict=accepted.fill_null(
            pl.when(2 * accepted.not_().sum().over(_GROUP) >= size)
            .then(False)
            .when(2 * accepted.sum().over(_GROUP) >= size)
            .then(True)
        ),
        matches=(match >= _MATCH) & (match >= _OF_BEST * match.max().over("person")),
        # Against a profile that does not match, one other name on a page may be chance.
        in_company=(company > match.is_not_null().cast(pl.Int32)).mean().over(_GROUP) >= _IN_COMPANY,
    )
    leading = pl.col(_GROUP).sort_by(-pl.col("size").cast(pl.Int64), "first", _GROUP, nulls_last=True).first()
    # With nothing known of the person, the largest group is theirs, unless another has a better claim.
    among_colleagues = company.is_between(1, _SMALL_COMPANY).sum().over(_GROUP) >= 2
    claims = pl.col("verdict").fill_null(pl.col("in_company") & among_colleagues)
    unguided = match.is_null() & ~(claims & (pl.col(_GROUP) != pl.col("leading"))).any().over("person")
    hits = hits.with_columns(leading=leading.over("person")).with_columns(
        reason=pl.when(pl.col("verdict").is_not_null())
        .then(pl.when("verdict").then(pl.lit("accepted")).otherwise(pl.lit("rejected")))
        # Engines answer a search for two names with pages that have only one.
        .when(~pl.col("alone") & ~pl.col("named"))
        .then(None)
        .when("matches")
        .then(pl.lit("matches the profile or papers"))
        .when("in_company")
        .then(pl.lit("names other known people"))
        .when(unguided & (pl.col(_GROUP) == pl.col("leading")))
        .then(pl.lit("largest group"))
    )
    return _numbered(hits.with_columns(about=pl.col("verdict").fill_null(pl.col("reason").is_not_null())))


def _numbered(hits: pl.DataFrame) -> pl.DataFrame:
    """The known person's pages are one group; their namesakes follow, largest first."""
    hits = hits.with_columns(part=pl.when("about").then(-1).otherwise(_GROUP))
    numbers = (
        hits.group_by("person", "part")
        .agg(pl.col("about").first(), pl.len(), pl.col("rank").min())
        .sort("about", "len", "rank", "part", descending=[True, True, False, False], nulls_last=True)
        .select("person", "part", group=pl.int_range(1, pl.len() + 1).over("person"))
    )
    return hits.join(numbers, on=["person", "part"], maintain_order="left")
