"""A database of things that cannot be rebuilt: durable, versioned, and safe to share."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from lexicon.support.files import using
from lexicon.support.sqlite import StorageError, explained

_FINE_GRAIN_NS = 50_000_000
_COARSE_GRAIN_NS = 2_000_000_000  # FAT, as on a USB stick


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


class Store:
    """One SQLite file. `migrations[n]` is the SQL script that takes format n to n + 1.

    It keeps SQLite's rollback journal, so the file alone is a whole backup and can be read
    in a read-only home. Each use has its own connection, so threads and processes can share it.
    """

    def __init__(self, path: Path, migrations: Sequence[str]) -> None:
        self.path = path
        self._migrations = migrations

    def revision(self) -> tuple[int, ...]:
        return revision_of(self.path)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view. A store that was never written reads as empty, and stays absent."""
        if not self.path.exists():
            with closing(self._prepared(sqlite3.connect(":memory:"))) as empty:
                self._migrate(empty)
                yield empty
            return
        with explained(self.path), closing(self._connect()) as connection:
            if self._version(connection) < len(self._migrations):
                with self.writing():
                    pass
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. It is on disk when the block ends, and undone if the block raises."""
        with using(self.path.parent):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with explained(self.path), closing(self._connect()) as connection:
            connection.execute("BEGIN IMMEDIATE")
            self._migrate(connection)
            yield connection
            connection.execute("COMMIT")

    def _connect(self) -> sqlite3.Connection:
        return self._prepared(sqlite3.connect(self.path, timeout=15, check_same_thread=False))

    def _prepared(self, connection: sqlite3.Connection) -> sqlite3.Connection:
        connection.isolation_level = None
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        found: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if found > (known := len(self._migrations)):
            raise StorageError("files.database_newer", path=self.path, found=found, known=known)
        return found

    def _migrate(self, connection: sqlite3.Connection) -> None:
        for version in range(self._version(connection), len(self._migrations)):
            statement = ""
            # Not executescript(), which would commit the transaction that makes this atomic.
            for part in self._migrations[version].split(";"):
                statement += f"{part};"
                if sqlite3.complete_statement(statement):
                    connection.execute(statement)
                    statement = ""
            connection.execute(f"PRAGMA user_version = {version + 1}")
