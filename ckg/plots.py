"""Pictures of results, drawn without a screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ckg import progress
from ckg.errors import CkgError, UsageError

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SUFFIXES = (".png", ".svg", ".pdf")


def check_target(file: Path | str | None) -> None:
    """Refuse a file that cannot be drawn before the work is done, not after."""
    if file is None:
        return
    if Path(file).suffix.lower() not in _SUFFIXES:
        raise UsageError(f"--plot {file}: the name must end in {', '.join(_SUFFIXES)}.")
    if not Path(file).parent.is_dir():
        raise CkgError(f"--plot {file}: there is no folder {Path(file).parent}. Create it, or choose another.")


@contextmanager
def drawing(file: Path | str, height: float = 5) -> Iterator["Axes"]:
    """Axes that are saved to `file` when the block ends."""
    import matplotlib
    from matplotlib.figure import Figure

    # Users' words stay words: two dollar signs would begin a formula.
    with matplotlib.rc_context({"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}):
        figure = Figure(figsize=(10, height), dpi=130, layout="constrained")
        yield figure.add_subplot()
        try:
            figure.savefig(file)
        except OSError as error:
            raise CkgError(f"{file} cannot be written: {error.strerror}. Choose another place.") from None
    progress.note(f"Drew {file}.")
