"""Where the files of the `data` package are."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import data

DATA = Path(data.__file__).parent


@cache
def table(name: str) -> dict[str, Any]:
    """The TOML file `data/NAME.toml`. The result is shared: do not change it."""
    return tomllib.loads((DATA / f"{name}.toml").read_text("utf-8"))
