"""The dice and tracks that users keep in home/components, in place of our stand-ins."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from lexicon.support.resources import DATA
from lexicon.support.tables import read_table

Component = TypeVar("Component")


def component_path(home: Path, name: str) -> Path:
    """The user's own file for a component, typed or saved from a spreadsheet. It may not exist."""
    paths = [home / "components" / f"{name}.{suffix}" for suffix in ("txt", "csv", "xlsx", "ods")]
    return next(filter(Path.exists, paths), paths[0])


def load_component(
    own: Path, stand_in: str, parse: Callable[[str, str], Component]
) -> tuple[Component, bool]:
    """The user's component or else ours, and whether it is our stand-in."""
    path = own if own.exists() else DATA / "components" / f"{stand_in}.txt"
    return parse(read_table(path), str(path)), path != own
