"""The last step of a restore: putting checked copies in place of a home's own files.

The copies appear in the home by one rename, which commits this staged change.
"""

import json
import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from lexicon.support.errors import SlovoError
from lexicon.support.files import sync_folder
from lexicon.support.sqlite import connect_existing, explained, journal_of
from service.stores.staged import finish, put_in_place

PENDING = ".restoring"
PLAN = "plan.json"  # `names` move to the folder `kept`; `without` is for that folder's manifest


def home_lock(home: Path) -> Any:
    """Held while a store is created or replaced. The system drops it if its holder is killed."""
    from filelock import FileLock  # slow to import

    return FileLock(home / "stores.lock")


def is_restoring(home: Path) -> bool:
    return (home / PENDING).is_dir()


def finish_restore(home: Path) -> None:
    lock = partial(home_lock, home)
    finish(home / PENDING, lock, lambda _: _replace_files(home), "backup.restore_stopped")


def _replace_files(home: Path) -> None:
    pending = home / PENDING
    if (pending / PLAN).exists():
        _set_aside(home, **json.loads((pending / PLAN).read_bytes()))
        (pending / PLAN).unlink()
        sync_folder(pending)
    put_in_place(pending, home)
    for cached in home.glob("cache/*.*"):
        with suppress(OSError):  # Windows keeps a file that a server has open
            cached.unlink()


def _set_aside(home: Path, kept: str, names: list[str], without: list[str]) -> None:
    from service.stores.backup_manifest import write_manifest  # slow to import

    folder = home / kept
    for path in (home / name for name in names):
        if path.is_file():
            _wait_for_writers(path)
        # A journal left beside the new store would be played into it.
        for old in filter(Path.exists, (journal_of(path), path)):
            folder.parent.mkdir(mode=0o700, exist_ok=True)
            folder.mkdir(exist_ok=True)
            old.rename(folder / old.name)
    if folder.exists():
        with suppress(OSError, SlovoError):  # on a full disk; it can be restored without one
            write_manifest(folder, without)
        sync_folder(folder)


def _wait_for_writers(store: Path) -> None:
    """No new one starts while a restore is pending. This also undoes a crashed one's half-write."""
    try:
        with explained(store), closing(connect_existing(store)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
    except (SlovoError, sqlite3.DatabaseError) as error:
        if getattr(error, "key", "") == "files.database_busy":
            raise
