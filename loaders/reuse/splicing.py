"""New facts from the old: only the records near a change are read again, and take the place of what they gave."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from scipy import sparse

from ckg.columns import places
from ckg.loaders.documents import publication_nodes
from ckg.loaders.facts import Documents, Facts, understand
from ckg.loaders.gathering import gather
from ckg.loaders.reuse.index import hashed
from ckg.loaders.reuse.nearby import Nearby
from ckg.text.terms import commonest, count_terms, renumbered, summed


@dataclass(frozen=True)
class _Side:
    """Facts, and the new row number of each of their people and works. Null for those that are not taken."""

    facts: Facts
    numbers: dict[str, pl.Series]

    def moved(self, rows: pl.DataFrame) -> pl.DataFrame:
        columns = {name: numbers.gather(rows[name]) for name, numbers in self.numbers.items() if name in rows.columns}
        return rows.with_columns(**columns).drop_nulls("person")

    def counts(self, entity: str, terms: pl.DataFrame) -> sparse.csr_array:
        if entity not in self.facts.counts:
            return sparse.csr_array((len(self.facts.people), len(terms)), dtype=np.int32)
        return renumbered(self.facts.counts[entity], self.facts.terms["id"], terms["id"])


def spliced(facts: Facts, near: Nearby) -> tuple[Facts, Documents] | None:
    """As `understand` gives them for all the records, but a publication that is not touched has only its id."""
    part, documents = understand(gather(near.inputs))
    gone, come = (publication_nodes(gather(inputs).works).rows for inputs in (near.touched_before, near.touched))
    # The part also has these people's co-authors, but with only some of their records.
    leaving, coming = _holding(facts, near.people), _holding(part, near.people)
    everyone = pl.concat([facts.people, part.people]).with_row_index("row")
    people = everyone.filter(pl.concat([~leaving, coming])).sort("id")
    if (people["id"] == people["id"].shift()).any():  # an id made from a mention's, which a far record uses too
        return None
    works = pl.concat([facts.works.filter(~pl.col("id").is_in(gone["id"].implode())), come.select("id", "venue")])
    lost = _spellings(gone, facts.sections, leaving).with_columns(-pl.col("uses"))
    spellings = summed([facts.spellings, lost, _spellings(come, part.sections, coming)]).filter(pl.col("uses") > 0)
    terms = commonest(spellings)
    person = places(everyone["row"], people["row"])
    sides = [
        _Side(side, {"person": numbers, "work": places(side.works["id"], works["id"])})
        for side, numbers in ((facts, person[: len(leaving)]), (part, person[len(leaving) :]))
    ]
    counts = {
        entity: sparse.vstack([side.counts(entity, terms) for side in sides], "csr")[people["row"].to_numpy()]
        for entity in sorted({*facts.counts, *part.counts})
    }
    whole = Facts(
        works=works,
        people=people.drop("row"),
        input_ids=pl.concat(side.moved(side.facts.input_ids) for side in sides),
        authors=pl.concat(side.moved(side.facts.authors) for side in sides),
        profiles=pl.concat(side.moved(side.facts.profiles) for side in sides),
        sections=pl.concat(side.moved(side.facts.sections) for side in sides),
        spellings=spellings,
        terms=terms,
        counts={entity: matrix for entity, matrix in counts.items() if matrix.nnz},
    )
    rows = pl.concat([works.head(len(works) - len(come)).select("id"), come], how="diagonal")
    return whole, replace(documents, publications=replace(documents.publications, rows=rows))


def _holding(facts: Facts, keys: pl.Series) -> pl.Series:
    """For each person, whether they have an id with one of these keys."""
    holders = facts.input_ids["person"].filter(hashed(facts.input_ids["id"]).is_in(keys.implode()))
    return pl.Series(np.bincount(holders, minlength=len(facts.people)) > 0)


def _spellings(publications: pl.DataFrame, sections: pl.DataFrame, whose: pl.Series) -> pl.DataFrame:
    texts = [publications["title"], publications["text"], sections["text"].filter(whose.gather(sections["person"]))]
    return count_terms(pl.concat(texts)).spellings
