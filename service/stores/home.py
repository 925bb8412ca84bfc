"""The folder that holds everything: SLOVO_HOME, or the platform's user data directory."""

import os
from pathlib import Path

from service.stores.committee.season_files import finish_import
from service.stores.pending import finish_restore


def default_home() -> Path:
    """Ready for use: a restore or an import that was stopped half-way is finished first."""
    home = _location()
    finish_restore(home)
    finish_import(home)
    return home


def _location() -> Path:
    if configured := os.environ.get("SLOVO_HOME"):
        return Path(configured).expanduser().absolute()
    from platformdirs import user_data_path  # only here, as it slows every start

    return user_data_path("slovo", appauthor=False)


def downloads_in(home: Path) -> Path:
    """Where the open data's files are kept between builds."""
    return home / "cache" / "sources"
