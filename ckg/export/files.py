"""Which files a format makes, and who writes them."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from ckg.errors import UsageError
from ckg.export import gephi, numbered, tables
from ckg.export.network import Network


@dataclass(frozen=True)
class Format:
    suffix: str
    write: Callable[..., None]  # takes the network and a file for each part
    parts: tuple[str, ...] = ("",)
    encoding: str | None = "utf-8"  # None: the writer takes a path

    def paths(self, file: Path) -> list[Path]:
        return [file.with_name(file.stem + part + (file.suffix or self.suffix)) for part in self.parts]

    def save(self, network: Network, paths: list[Path]) -> None:
        if self.encoding is None:
            self.write(network, *paths)
            return
        with ExitStack() as held:
            self.write(
                network,
                *(held.enter_context(path.open("w", encoding=self.encoding, newline="")) for path in paths),
            )


FORMATS = {
    "graphml": Format(".graphml", gephi.write_graphml),
    "gexf": Format(".gexf", gephi.write_gexf),
    "vosviewer": Format(".txt", numbered.write_vosviewer, ("-map", "-network")),
    "pajek": Format(".net", numbered.write_pajek),
    # Without the byte order mark, Excel garbles every accent.
    "csv": Format(".csv", tables.write_csv_files, ("-nodes", "-edges"), "utf-8-sig"),
    "xlsx": Format(".xlsx", tables.write_workbook, encoding=None),
}


def format_of(file: Path, named: str | None) -> Format:
    for name, one in FORMATS.items():
        if named.strip().lower() == name if named else file.suffix.lower() == one.suffix:
            return one
    choices = ", ".join(f"{name} ({one.suffix})" for name, one in FORMATS.items())
    cause = f"There is no format {named!r}" if named else f"The name {file} does not tell a format"
    raise UsageError(f"{cause}. End the name with one of these, or give --as: {choices}.")
