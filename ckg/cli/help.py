"""The first page of help: commands in sections."""

from enum import StrEnum
from typing import Any

from typer.core import TyperGroup


class Section(StrEnum):
    LOAD = "Load"
    ASK = "Ask"
    SHARE = "Explore and share"
    MEASURE = "Judge and measure"
    KEEP = "Look after the graph"


class SectionedGroup(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        widest = max(map(len, self.commands))
        for section in Section:
            rows = [
                (name.ljust(widest), command.get_short_help_str(2 * formatter.width))
                for name, command in self.commands.items()
                if getattr(command, "rich_help_panel", None) == section
            ]
            if rows:
                with formatter.section(section):
                    formatter.write_dl(rows)
