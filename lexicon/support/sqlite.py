"""SQLite's troubles, in words that a user can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from lexicon.support.errors import SlovoError

OLDEST_SQLITE = (3, 36)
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


class DamagedError(StorageError):
    """Trying again will not help."""


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise SlovoError("stores.old_sqlite", needed=needed, found=sqlite3.sqlite_version)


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
        kind = DamagedError if key == "files.database_damaged" else StorageError
        raise kind(key, path=path, cause=str(error)) from error


def check_integrity(connection: sqlite3.Connection, path: Path) -> None:
    """Reads the whole database."""
    (finding,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise DamagedError("files.database_damaged", path=path, cause=finding.splitlines()[-1])


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def file_uri(absolute: PurePath) -> str:
    """SQLite refuses a host in a URI, so a Windows share's server goes into the path."""
    uri = absolute.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect_read_only(path: Path, *, immutable: bool = False) -> sqlite3.Connection:
    return _connect(path, "immutable=1" if immutable else "mode=ro")


def connect_existing(path: Path) -> sqlite3.Connection:
    """For reading and, if the file allows it, writing. It never creates the file."""
    return _connect(path, "mode=rw")


def _connect(path: Path, option: str) -> sqlite3.Connection:
    check_sqlite_version()
    uri = f"{file_uri(path.absolute())}?{option}"
    return sqlite3.connect(uri, uri=True, timeout=15, check_same_thread=False)
