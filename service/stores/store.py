"""A database of things that cannot be rebuilt: durable, versioned, and safe to share."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from lexicon.support.errors import os_cause
from lexicon.support.files import replacing, sync_folder
from lexicon.support.messages import Message
from lexicon.support.sqlite import (
    DamagedError,
    StorageError,
    connect_existing,
    explained,
    journal_of,
)
from service.stores.pending import finish_restore, home_lock, is_restoring

_FINE_GRAIN_NS = 50_000_000
_COARSE_GRAIN_NS = 2_000_000_000  # FAT, as on a USB stick
_SMALLEST_PAGE = 512
_UNWRITABLE = ("files.database_read_only", "files.database_full")


def revision_of(path: Path) -> tuple[int, ...]:
    """Differs after every commit to a store, by any process. Cheap enough for each look-up."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return ()
    # A file's time is too coarse to tell two quick commits apart, so a fresh one never matches.
    # Reading SQLite's own counter instead would close the file, and so drop its POSIX locks.
    now = time.time_ns()
    grain = _FINE_GRAIN_NS if status.st_mtime_ns % 10_000_000 else _COARSE_GRAIN_NS
    fresh = abs(now - status.st_mtime_ns) < grain
    return status.st_mtime_ns, status.st_size, status.st_ino, now if fresh else 0


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """Refuses a file that was cut short, which SQLite would read as empty or padded with zeros."""
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found < 1:
        raise DamagedError("stores.empty", path=path)
    if path.stat().st_size % _SMALLEST_PAGE:
        raise DamagedError("files.database_damaged", path=path, cause=Message("stores.cut_short"))
    return found


class Store:
    """One SQLite file. `migrations[n]` is the SQL script that takes format n to n + 1.

    It keeps SQLite's rollback journal, so the file alone is a whole backup and can be read
    in a read-only home. Each use has its own connection, so threads and processes can share it.
    """

    def __init__(self, path: Path, migrations: Sequence[str]) -> None:
        self.path = path
        self.format = len(migrations)
        self._migrations = migrations
        finish_restore(path.parent)

    def revision(self) -> tuple[int, ...]:
        return revision_of(self.path)

    def identity(self) -> tuple[int, ...]:
        """The same over all commits. It differs once the file is moved away, or another is in
        its place: then nothing that was read from the store holds any longer.
        """
        with self.reading() as connection:
            if not (status := self.revision()):
                return ()
            # A deleted file's number is soon given to a new one, so each has a random mark too.
            return status[2], connection.execute("PRAGMA application_id").fetchone()[0]

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view. A store that was never written reads as empty, and stays absent."""
        if not self._exists():
            with closing(self._in_memory()) as empty:
                yield empty
            return
        with explained(self.path), closing(self._connect()) as connection:
            if self._version(connection) < self.format and not self._upgraded():
                with closing(self._in_memory(connection)) as copy:
                    yield copy
                return
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. It is on disk when the block ends, and undone if the block raises."""
        if not self._exists():
            self._create()
        with explained(self.path), closing(self._connect()) as connection:
            connection.execute("BEGIN IMMEDIATE")
            if is_restoring(self.path.parent):  # it began while we waited for our turn
                raise StorageError("files.database_busy", path=self.path)
            self._migrate(connection, self._version(connection))
            yield connection
            connection.execute("COMMIT")

    def _exists(self) -> bool:
        """A restore takes the file away for a moment, and that must not read as an empty store."""
        for _ in range(2):
            finish_restore(self.path.parent)
            if self.path.exists():
                return True
        return False

    def _create(self) -> None:
        """The file appears with its tables or not at all, so an empty one is always damage."""
        home = self.path.parent
        with closing(self._in_memory()) as empty:
            empty.execute(f"PRAGMA application_id = {int.from_bytes(os.urandom(4), signed=True)}")
            content = empty.serialize()
        try:
            home.mkdir(parents=True, exist_ok=True)
            with home_lock(home):
                if not self.path.exists() and not is_restoring(home):
                    journal_of(self.path).unlink(missing_ok=True)  # of a file that is gone
                    with replacing(self.path) as file:
                        file.write(content)
                    sync_folder(home)
        except OSError as error:
            raise StorageError("files.unusable", path=self.path, cause=os_cause(error)) from None

    def _upgraded(self) -> bool:
        """False in a home that is read-only or full, which must still answer."""
        try:
            with self.writing():
                return True
        except StorageError as error:
            if error.key not in _UNWRITABLE:
                raise
            return False

    def _in_memory(self, original: sqlite3.Connection | None = None) -> sqlite3.Connection:
        connection = self._prepared(sqlite3.connect(":memory:"))
        if original:
            original.backup(connection)
        self._migrate(connection, connection.execute("PRAGMA user_version").fetchone()[0])
        return connection

    def _connect(self) -> sqlite3.Connection:
        return self._prepared(connect_existing(self.path))

    def _prepared(self, connection: sqlite3.Connection) -> sqlite3.Connection:
        connection.isolation_level = None
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        if (found := format_of(connection, self.path)) > (known := self.format):
            raise StorageError("files.database_newer", path=self.path, found=found, known=known)
        return found

    def _migrate(self, connection: sqlite3.Connection, found: int) -> None:
        for version in range(found, self.format):
            statement = ""
            # Not executescript(), which would commit the transaction that makes this atomic.
            for part in self._migrations[version].split(";"):
                statement += f"{part};"
                if sqlite3.complete_statement(statement):
                    connection.execute(statement)
                    statement = ""
            connection.execute(f"PRAGMA user_version = {version + 1}")
