"""What the browser's SQL can reach: one edition, and a copy in memory of the public records.

No store is ever attached. So no query can read passwords, games or fetched pages, and no slow
one holds a lock that a ruling or a challenge would wait for.
"""

import secrets
import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from lexicon.alphabet import sort_key
from lexicon.edition import Edition
from lexicon.edition.layout import column_of
from lexicon.support.sqlite import file_uri
from rules.words import STORED
from service.judge import Judge
from service.stores.challenges import ChallengeLog
from service.stores.lists import ClosedLists
from service.stores.rulings import Rulings
from service.web.browser.amendments import Amendments
from service.web.browser.schema import MIRROR, VIEWS

_MAX_VALUE = 10_000_000  # bytes in one cell
_key = lru_cache(100_000)(sort_key)


class Mirror:
    """`refresh` is for one thread at a time; `connect` is for any."""

    def __init__(self, judge: Judge, edition: Edition) -> None:
        self.edition = edition
        self._judge = judge
        self._log = ChallengeLog(judge.home)
        self._uri = f"file:/{secrets.token_hex()}?vfs=memdb"
        self._db = _connect(self._uri)
        self._db.executescript(MIRROR)
        self._amendments = Amendments(self._db, edition, judge)
        self.places = self._amendments.places
        self._judged: object = None
        self._logged: object = None
        self._log_file: object = None

    def connect(self) -> sqlite3.Connection:
        """A connection that has the views, and can only read."""
        connection = _connect("file::memory:")
        edition = f"{file_uri(self.edition.path.absolute())}?immutable=1"
        connection.execute("ATTACH ? AS mirror", [self._uri])
        connection.execute("ATTACH ? AS edition", [edition])
        for name, query in VIEWS.items():
            connection.execute(f"CREATE TEMP VIEW {name} AS {query}")
        connection.execute("PRAGMA query_only = ON")
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE)
        # SQLite's own two know only ASCII.
        connection.create_function("lower", 1, lambda value: value and str(value).lower())
        connection.create_function("upper", 1, lambda value: value and str(value).upper())
        connection.row_factory = sqlite3.Row
        return connection

    def refresh(self) -> None:
        """Catch up with the stores. If this fails, the mirror must be thrown away."""
        judged, logged = self._judge.revision(), self._log.store.revision()
        with self._db:
            if judged != self._judged:
                self._amendments.refresh()
                self._copy_decisions()
                self._count_clauses()
            if logged != self._logged:
                # The log drops its oldest rows, and a restore replaces it.
                if (file := self._log.store.identity()) != self._log_file:
                    self._db.execute("DELETE FROM logged")
                    self._log_file = file
                self._db.execute("DELETE FROM logged WHERE id < ?", [self._log.first_id()])
                (last,) = self._db.execute("SELECT ifnull(max(id), 0) FROM logged").fetchone()
                self._insert("logged", self._log.since(last))
        self._judged, self._logged = judged, logged

    def _copy_decisions(self) -> None:
        home = self._judge.home
        self._replace("ruled", Rulings(home).history())
        self._replace(
            "imported", [(*each[:6], each.imported_at) for each in ClosedLists(home).all()]
        )

    def _count_clauses(self) -> None:
        rows = []
        for name in STORED:
            column = column_of(name)
            sql = f"SELECT {column}_rule, {column}, sum(forms) FROM outcomes GROUP BY 1, 2"
            counts = Counter({(rule, answer): n for rule, answer, n in self._db.execute(sql)})
            for rule in self._judge.ruleset(name).rules:
                forms = (counts[rule.id, answer] for answer in ("valid", "invalid", "unknown"))
                rows.append((name, rule.id, rule.clause, rule.effect, rule.cs, rule.en, *forms))
        self._replace("clauses", rows)

    def _replace(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        self._db.execute(f"DELETE FROM {table}")
        self._insert(table, rows)

    def _insert(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            marks = ", ".join("?" * len(rows[0]))
            self._db.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)


class _Connection(sqlite3.Connection):
    def set_progress_handler(
        self, progress_handler: Callable[[], int | None] | None, n: int
    ) -> None:
        # Datasette would look at its clock 10,000 times a second, each time taking the GIL.
        super().set_progress_handler(progress_handler, n * 100)


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        uri, timeout=20, factory=_Connection, check_same_thread=False, uri=True
    )
    connection.create_collation("czech", _compare)
    return connection


def _compare(one: str, other: str) -> int:
    return (_key(one) > _key(other)) - (_key(one) < _key(other))
