"""A copy of all that cannot be rebuilt."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.sqlite import connect_read_only, explained

_FOLDERS = ("boards", "components", "rulesets")


def back_up(home: Path, target: Path) -> list[str]:
    """Copy the stores and the user's own files, and name them. Safe while a server runs."""
    if target.exists() and any(target.iterdir()):
        raise SlovoError("cli.backup_not_empty", path=target)
    stores = sorted(home.glob("*.db"))
    folders = [home / name for name in _FOLDERS if (home / name).is_dir()]
    if not stores and not folders:
        raise SlovoError("cli.backup_nothing", home=home)
    target.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds password hashes
    for store in stores:
        with (
            explained(store),
            closing(connect_read_only(store)) as original,
            closing(sqlite3.connect(target / store.name)) as copy,
        ):
            original.backup(copy)
    for folder in folders:
        shutil.copytree(folder, target / folder.name)
    return [path.name for path in (*stores, *folders)]
