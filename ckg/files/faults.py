"""Saying where in a file something is wrong."""

from ckg.errors import InputError

Place = int | str  # a line number, or words such as "record 3"


class UnknownFormatError(InputError):
    """The file is in none of the formats, as opposed to being a broken file of one."""


def describe(place: Place) -> str:
    return f"line {place}" if isinstance(place, int) else place


def fault(file: str, place: Place, cause: str, advice: str) -> InputError:
    return InputError(f"{file}, {describe(place)}", cause, advice)
