"""The user's own grouping of entities into categories."""

import tomllib
from datetime import UTC, datetime
from pathlib import Path

from ckg.errors import InputError
from ckg.files.text import read_text
from ckg.loaders.records import Decision
from ckg.text.folding import entity_name

KIND = "categories"


def read_categories(path: Path) -> Decision:
    """A TOML file of lines such as `research = ["publications", "grants"]`. It takes the place of the last one."""
    advice = 'Write one line for each category, such as: research = ["publications", "grants"]'
    try:
        given = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(path, f"not valid TOML ({error})", advice) from None
    for category, entities in given.items():
        if not isinstance(entities, list) or not all(isinstance(entity, str) for entity in entities):
            raise InputError(path, f"{category} is not a list of entities", advice)
    groups = tuple(tuple(map(entity_name, (category, *entities))) for category, entities in given.items())
    return Decision(KIND, KIND, datetime.now(UTC).isoformat(), groups, f"Categories from {path.name}")
