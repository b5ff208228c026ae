"""topics, summarize and timeline."""

from typing import Annotated

import typer

from ckg.cli.commands import command
from ckg.cli.options import Among, Org, Plot, Since, Until
from ckg.graph import PlainGraph
from ckg.streams.selection import GRAINS
from ckg.table import Table

Tag = Annotated[str | None, typer.Option(metavar="T", help="Only posts with this tag (their `topic` field).")]
About = Annotated[str | None, typer.Option(metavar="TEXT", help="Only documents with most of these words.")]
Author = Annotated[str | None, typer.Option("--person", metavar="PERSON", help="Only this person's documents.")]
Group = Annotated[str | None, typer.Option(metavar="NUMBER", help="Only those of a group from `ckg groups`.")]
Topic = Annotated[str | None, typer.Option(metavar="ID", help="Only the members of a topic from `ckg topics`.")]


@command(quick=True, example="ckg topics --since 2020 --top 20")
def topics(
    graph: PlainGraph,
    members: Annotated[bool, typer.Option("--members", help="List each document with its topic.")] = False,
    topic: Topic = None,
    top: Annotated[int | None, typer.Option(metavar="N", min=1, help="How many to list. [default: all]")] = None,
    tag: Tag = None,
    since: Since = None,
    until: Until = None,
) -> Table:
    """What the posts and publications are about, and who leads."""
    return graph.topics(members=members, topic=topic, top=top, tag=tag, since=since, until=until)


@command(quick=True, example='ckg summarize --about "speech translation" --since 2020 --sentences 3')
def summarize(
    graph: PlainGraph,
    sentences: Annotated[int, typer.Option(metavar="N", min=1, help="The length of the summary.")] = 5,
    tag: Tag = None,
    each_tag: Annotated[bool, typer.Option("--each-tag", help="One summary for every tag.")] = False,
    about: About = None,
    person: Author = None,
    group: Group = None,
    topic: Topic = None,
    org: Org = None,
    among: Among = None,
    since: Since = None,
    until: Until = None,
) -> Table:
    """A few sentences with their sources: of now, a period or a subject."""
    return graph.summarize(
        sentences=sentences,
        tag=tag,
        each_tag=each_tag,
        about=about,
        person=person,
        group=group,
        topic=topic,
        org=org,
        among=among,
        since=since,
        until=until,
    )


@command(quick=True, example='ckg timeline --about "translation" --top 6 --plot translation.png')
def timeline(
    graph: PlainGraph,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many dates.")] = 10,
    by: Annotated[
        str | None,
        typer.Option(metavar="|".join(GRAINS), help="[default: year for papers, else as the dates are]"),
    ] = None,
    plot: Plot = None,
    tag: Tag = None,
    about: About = None,
    person: Author = None,
    group: Group = None,
    topic: Topic = None,
    org: Org = None,
    among: Among = None,
    since: Since = None,
    until: Until = None,
) -> Table:
    """When the subjects changed, and what was new."""
    return graph.timeline(
        top=top,
        by=by,
        plot=plot,
        tag=tag,
        about=about,
        person=person,
        group=group,
        topic=topic,
        org=org,
        among=among,
        since=since,
        until=until,
    )
