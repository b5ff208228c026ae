"""How to reach someone."""

import time
from collections.abc import Sequence
from dataclasses import replace

from ckg import lookup, progress, scope
from ckg.api.base import Base, Frame, Ids, When
from ckg.errors import UsageError
from ckg.paths import chains
from ckg.paths import pairs as pair_files
from ckg.store import Row
from ckg.table import numbered
from ckg.web import ties as web_ties

MOST_CHAINS = 1000
_COLUMNS = ("source", "target", "rank", "hops", "ids", "names", "evidence")


class PathsApi(Base[Frame]):
    def path(
        self,
        source: str | None = None,
        target: str | None = None,
        *,
        pairs: pair_files.Pairs | None = None,
        to_topic: str | None = None,
        experts: int = 20,
        top: int = 5,
        max_hops: int = 7,
        avoid: Sequence[str] | str = (),
        via: str | None = None,
        since: When | None = None,
        until: When | None = None,
        max_authors: int | None = None,
        organizations: bool = False,
        ties: str | None = None,
        org: str | None = None,
        among: Ids | None = None,
    ) -> Frame:
        """The best chains from one person to another: fewest hops first, then strongest ties.

        `pairs` (a file with source and target, or tuples) asks many at once. `to_topic` gives a chain
        to each of the nearest of a topic's first `experts`, whom `org` and `among` narrow.
        `organizations`, and a method of `ties`, add links.
        Columns: source, target, rank, hops, ids, names, evidence (a text for each link).
        """
        given = tuple(value is not None for value in (source, target, to_topic, pairs))
        if given not in ((True, True, False, False), (True, False, True, False), (False, False, False, True)):
            raise UsageError("Give two people, or one person and --to-topic TEXT, or --pairs FILE.")
        if to_topic is None and (org is not None or among is not None):
            raise UsageError("--org and --among choose the experts of --to-topic. To skip someone, use --avoid.")
        scope.require_positive(top=top, max_hops=max_hops, experts=experts)
        if max_authors is not None and max_authors < 2:
            raise UsageError("--max-authors must be at least 2.")
        if top > MOST_CHAINS:
            raise UsageError(f"--top can be at most {MOST_CHAINS:,}.")
        period = scope.period(since, until)
        with self._answering():
            if ties := ties and web_ties.known(ties, "--ties"):
                web_ties.ensure(self.store, ties)
            avoided = [avoid] if isinstance(avoid, str) else avoid
            rules = chains.Rules(
                top=top,
                max_hops=max_hops,
                avoid=tuple(lookup.person(self.store, typed)["id"] for typed in avoided),
                max_authors=max_authors,
                organizations=organizations,
                ties=ties or None,
                **period,
            )
            middle = None if via is None else lookup.person(self.store, via)["id"]
            if middle in rules.avoid:
                raise UsageError("--via and --avoid name the same person.")
            if pairs is not None:
                rows = self._chains_of_pairs(pair_files.resolve(self.store, pairs), middle, rules)
            elif to_topic is not None:
                asked = {"text": to_topic, "top": experts + 1, "among": scope.pool(self.store, among, org)}
                rows = self._chains_to_experts(self._end(source, rules), asked | period, middle, rules)
            else:
                rows = self._chains_of_pair(self._end(source, rules), self._end(target, rules), middle, rules)
        return self._table(_COLUMNS, rows)

    def _end(self, typed: str | None, rules: chains.Rules) -> Row:
        person = lookup.person(self.store, str(typed))
        if person["id"] in rules.avoid:
            raise UsageError(f"{person['name']} is an end of the chain, and cannot be avoided.")
        return person

    def _chains_of_pair(self, source: Row, target: Row, via: str | None, rules: chains.Rules) -> list[Row]:
        with progress.step("Finding chains"):
            found = chains.best(self.store, source["id"], target["id"], via, rules)
        if not found:
            progress.note(f"No chain leads from {source['name']} to {target['name']} {_limits(rules)}")
        return numbered(found, source=source["id"], target=target["id"])

    def _chains_of_pairs(self, pairs: list[tuple[Row, Row]], via: str | None, rules: chains.Rules) -> list[Row]:
        rows: list[Row] = []
        milliseconds, connected = [], 0
        with progress.step("Finding chains", len(pairs)) as advance:
            for source, target in pairs:
                start = time.perf_counter()
                found = chains.best(self.store, source["id"], target["id"], via, rules)
                milliseconds.append(1000 * (time.perf_counter() - start))
                connected += bool(found)
                rows += numbered(found, source=source["id"], target=target["id"])
                advance(1)
        times = f": {pair_files.timing(milliseconds)}" if pairs else ""
        progress.note(f"{len(pairs):,} pairs, {connected:,} connected{times}.")
        return rows

    def _chains_to_experts(self, source: Row, asked: Row, via: str | None, rules: chains.Rules) -> list[Row]:
        ranked = self.store.read("experts/rank", **asked, near=None)
        experts = [row for row in ranked if row["id"] != source["id"]][: asked["top"] - 1]
        reached = []
        with progress.step("Finding chains", len(experts)) as advance:
            for place, expert in enumerate(experts, 1):
                for chain in chains.best(self.store, source["id"], expert["id"], via, replace(rules, top=1)):
                    why = f"{expert['name']} is expert {place}: " + "; ".join(expert["evidence"][:2])
                    reached.append({**chain, "target": expert["id"], "evidence": [*chain["evidence"], why]})
                advance(1)
        if not experts:
            progress.note("Nobody else's documents match this topic. Try other words, or fewer filters.")
        elif not reached:
            progress.note(f"No chain leads from {source['name']} to any of {len(experts)} experts {_limits(rules)}")
        # The sort is stable: of equally near experts, the better comes first.
        return numbered(sorted(reached, key=lambda chain: chain["hops"])[: rules.top], source=source["id"])


def _limits(rules: chains.Rules) -> str:
    narrowed = rules.avoid or rules.since or rules.until or rules.max_authors
    tries = ["fewer filters"] * bool(narrowed) + ["--organizations"] * (not rules.organizations)
    tries += ["--ties combined"] * (not rules.ties)
    return f"within {rules.max_hops} hops. Try {', '.join([*tries, 'a higher --max-hops'])}."
