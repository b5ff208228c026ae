"""Looking people up."""

from ckg import lookup, progress, scope
from ckg.api.base import Base, Frame
from ckg.streams import quotes


class PeopleApi(Base[Frame]):
    def people_show(self, person: str) -> Frame:
        """One person's names, affiliations, sections, terms, venues, co-authors and papers. Columns: item, value."""
        with self._answering():
            known = self.store.ask("people/show", person=lookup.person(self.store, person)["id"])[0]
            known["brief"] = quotes.brief(self.store, known["id"])
        return self._items({item: value for item, value in known.items() if value not in (None, [], "")})

    def people_find(self, name: str, *, top: int = 20, org: str | None = None) -> Frame:
        """People whose names begin with these words or, if none do, come close.

        Columns: id, name, papers, first, last, organizations.
        """
        scope.require_positive(top=top)
        with self._answering():
            among = scope.pool(self.store, None, org)
            rows = (
                lookup.starting_with(self.store, name, top, among)
                or [row for row in lookup.fits(self.store, name) if among is None or row["id"] in among]
                or lookup.near_misses(self.store, name, top, among)
            )
        if not rows:
            progress.note(f"No name is like {name!r}. Try the first letters of the surname.")
        return self._table(("id", "name", "papers", "first", "last", "organizations"), rows)
