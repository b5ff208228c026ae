"""Who is like a person."""

import math
from collections.abc import Mapping

from ckg import lookup, progress, scope
from ckg.api.base import Base, Frame, Ids, When
from ckg.errors import UsageError
from ckg.semantic import blending
from ckg.store import Row
from ckg.table import numbered
from ckg.text.folding import entity_name

_STATEMENTS = {
    "weighted": "similarity/weighted",
    "pei": "similarity/pei",
    "bow": "similarity/bow",
    "bow-s": "similarity/bow_s",
    "simrank": "simrank/one_person",
}
METHODS = tuple(_STATEMENTS)


class SimilarApi(Base[Frame]):
    def similar(
        self,
        person: str | None = None,
        *,
        people: Ids | None = None,
        method: str = "weighted",
        weights: Mapping[str, float] | None = None,
        top: int = 10,
        since: When | None = None,
        until: When | None = None,
        org: str | None = None,
        among: Ids | None = None,
        semantic: bool = False,
    ) -> Frame:
        """The people most like a person, or like each of many `people`.

        `weights` multiplies categories or sections, such as `{"research": 2, "teaching": 0}`. `since` and
        `until` keep those who published in that period. Columns: person, rank, id, name, score, evidence.
        """
        method = scope.one_of("--method", method, METHODS)
        if (person is None) == (people is None):
            raise UsageError('Give a person, such as `ckg similar "Ada Byron"`, or --people FILE, but not both.')
        if (weights or semantic) and method != "weighted":
            raise UsageError("--weight and --semantic go with --method weighted only.")
        scope.require_positive(top=top)
        asked = [str(person)] if people is None else scope.listed(people)
        rows: list[Row] = []
        with self._answering(), progress.step("Comparing people", len(asked)) as advance:
            settings: Row = {"top": top, "among": scope.pool(self.store, among, org, scope.period(since, until))}
            if method == "weighted":
                settings["weights"] = self._checked(weights or {})
            for one in {one["id"]: one for one in (lookup.person(self.store, typed) for typed in asked)}.values():
                parameters = {"person": one["id"], **settings}
                found = (
                    blending.similar(self.store, parameters)
                    if semantic
                    else self.store.ask(_STATEMENTS[method], **parameters)
                )
                rows += numbered(found, person=one["id"])
                if not found:
                    progress.note(f"By {method}, nobody shares anything with {one['name']}. Try another --method.")
                advance(1)
        return self._table(("person", "rank", "id", "name", "score", "evidence"), rows)

    def _checked(self, weights: Mapping[str, float]) -> dict[str, float]:
        known = self.store.read("similarity/aspects")[0]["names"] if weights else []
        checked = {entity_name(name): float(weight) for name, weight in weights.items()}
        for name, weight in checked.items():
            if name not in known:
                raise UsageError(f"No category or section is called {name!r}. This graph has: {', '.join(known)}.")
            if not (math.isfinite(weight) and 0 <= weight <= 1e6):
                raise UsageError(f"The weight of {name} must be between 0 and a million.")
        return checked
