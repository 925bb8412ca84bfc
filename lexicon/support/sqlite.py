"""SQLite's troubles, in words that a user can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexicon.support.errors import SlovoError

_KEYS = {
    sqlite3.SQLITE_CORRUPT: "files.database_damaged",
    sqlite3.SQLITE_NOTADB: "files.database_damaged",
    sqlite3.SQLITE_READONLY: "files.database_read_only",
    sqlite3.SQLITE_CANTOPEN: "files.database_read_only",
    sqlite3.SQLITE_FULL: "files.database_full",
    sqlite3.SQLITE_IOERR: "files.database_full",
    sqlite3.SQLITE_BUSY: "files.database_busy",
    sqlite3.SQLITE_LOCKED: "files.database_busy",
}


class StorageError(SlovoError):
    """A database is damaged, newer, read-only, busy or on a full disk."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn trouble with the file into a StorageError. Mistakes in our own SQL pass through."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        key = _KEYS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if key is None and str(error).startswith(("no such table", "Could not decode")):
            key = "files.database_damaged"
        if key is None:
            raise
        raise StorageError(key, path=path, cause=str(error)) from error


def connect_read_only(path: Path, *, immutable: bool = False) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{'immutable=1' if immutable else 'mode=ro'}"
    return sqlite3.connect(uri, uri=True, timeout=10, check_same_thread=False)
