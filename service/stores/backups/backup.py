"""A copy of all that cannot be rebuilt. It gets its name only when it is whole."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.files import copy_file, sync_folder, using
from lexicon.support.sqlite import DamagedError, check_integrity, connect_existing, explained
from service.stores.backup_manifest import MANIFEST, UNFINISHED, entries, files_in, write_manifest
from service.stores.pending import finish_restore
from service.stores.store import format_of


class Backup(NamedTuple):
    names: list[str]
    damaged: dict[str, DamagedError]  # stores that are there only as NAME.damaged


def back_up(home: Path, target: Path) -> Backup:
    """Copy the stores and the user's own folders. Safe while a server runs."""
    finish_restore(home)
    with using(target):
        if target.exists() and any(path.name != UNFINISHED for path in target.iterdir()):
            raise SlovoError("backup.not_empty", path=target)
    if not (names := [path.name for path in entries(home)]):
        raise SlovoError("backup.nothing", home=home)
    # A folder that exists may be a disk's root, which no rename can replace.
    draft = target / UNFINISHED if target.exists() else target.with_name(target.name + UNFINISHED)
    shutil.rmtree(draft, ignore_errors=True)  # left by a backup that was killed
    try:
        draft.mkdir(mode=0o700, parents=True)  # it holds password hashes
        (draft / MANIFEST).touch()  # while this is empty, no restore takes the folder
        damaged = _copy(home, draft)
        write_manifest(draft, damaged)
        _publish(draft, target)
    except OSError as error:
        raise SlovoError("backup.failed", path=target, cause=os_cause(error)) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return Backup([name for name in names if name not in damaged], damaged)


def _copy(home: Path, draft: Path) -> dict[str, DamagedError]:
    damaged = {}
    for name, path in files_in(home).items():
        if path.parent != home:
            copy_file(path, draft / name)
            continue
        try:
            _copy_store(path, draft / name)
        except DamagedError as error:
            damaged[name] = error
            (draft / name).unlink(missing_ok=True)
            copy_file(path, draft / f"{name}.damaged")
    return damaged


def _copy_store(store: Path, target: Path) -> None:
    # Not read-only: SQLite must be able to undo what a crashed program left half-written.
    with explained(store), closing(connect_existing(store)) as original:
        original.execute("BEGIN")
        format_of(original, store)
        try:
            with closing(sqlite3.connect(target)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                original.backup(copy)
                original.execute("COMMIT")  # so that no writer waits for the check
                check_integrity(copy, store)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_IOERR_READ:
                raise DamagedError("files.database_damaged", path=store, cause=error) from error
            raise OSError(None, str(error)) from error  # the store was readable, so it is the copy


def _publish(draft: Path, target: Path) -> None:
    sync_folder(draft)
    if draft.parent != target:
        draft.rename(target)
    else:
        for path in sorted(draft.iterdir(), key=lambda path: path.name != MANIFEST):
            path.rename(target / path.name)
        draft.rmdir()
    sync_folder(draft.parent)
