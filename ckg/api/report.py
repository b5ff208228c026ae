"""Reports for people who will never run ckg."""

from pathlib import Path

from ckg import progress, scope
from ckg.api.base import Base, File, Frame, Ids, When
from ckg.errors import UsageError


class ReportApi(Base[Frame]):
    def report(
        self,
        file: File,
        *,
        about: str | None = None,
        person: str | None = None,
        org: str | None = None,
        top: int = 10,
        k: int | None = None,
        since: When | None = None,
        until: When | None = None,
        among: Ids | None = None,
        replace: bool = False,
    ) -> Frame:
        """Write one self-contained HTML file on a topic (`about`), a `person` or an `org`.

        It holds a ranking of `top` people with evidence, a network, `k` groups, activity and a summary.
        With a topic or a person, `org` narrows the people. Columns: item, value.
        """
        from ckg.files.saving import drafts

        if (about and person) or not (about or person or org):
            raise UsageError("Say what the report is on: one of --about TEXT, --person PERSON and --org TEXT.")
        scope.require_positive(top=top, k=k)
        period, path = scope.period(since, until), Path(file).expanduser()
        path = path if path.suffix else path.with_name(f"{path.name}.html")
        if path.suffix.lower() not in (".html", ".htm"):
            raise UsageError(f"A report is an HTML file, so {path.name} must end in .html. A browser prints it to PDF.")
        limits = [f"{word} {when}" for word, when in period.items() if when]
        limits += [f"people at {org}"] * bool(org and (about or person)) + ["listed people"] * (among is not None)
        with drafts([path], replace) as (draft,), self._answering(), progress.step("Writing the report"):
            from ckg.api.report_questions import Asking
            from ckg.report.page import render

            asking = Asking(self.store, scope.pool(self.store, among, org), period, top)
            if about:
                subject, documents = asking.topic(about), {"about": about, "among": asking.pool}
            elif person:
                subject = asking.person(person)
                documents = {"among": [str(subject.centre)]}
            else:
                subject, documents = asking.organization(str(org)), {"among": asking.pool}
            content = asking.content(subject, documents, k, limits)
            draft.write_text(render(content), "utf-8")
        return self._items({"file": str(path), "people": len(content.drawn), "groups": len(content.groups)})
