"""What the browser's SQL can reach: an edition, its verdicts, and a copy of the public records.

No store is ever attached. So no query can read passwords, games or fetched pages, and no slow
one holds a lock that a ruling or a challenge would wait for.
"""

import secrets
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from operator import attrgetter

from lexicon.alphabet import sort_key
from lexicon.lexemes import Reading
from lexicon.support.sqlite import file_uri
from rules.words import Decider
from service.committee.tables.cache import VerdictCache
from service.judge import Judge
from service.stores.committee.rulesets import readable_rulesets
from service.stores.committee.rulings import Rulings
from service.stores.games.challenges import ChallengeLog
from service.stores.sources.dictionaries_runs import Runs
from service.stores.sources.lists import ClosedLists
from service.web.browser.schema import MIRROR, RULED, definitions

_MAX_VALUE = 10_000_000  # bytes in one cell
_key = lru_cache(100_000)(sort_key)


class Mirror:
    """The records, in memory. `refresh` is for one thread at a time; `connect` is for any."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._rulings = Rulings(judge.home)
        self._log = ChallengeLog(judge.home)
        self._runs = Runs(judge.home)
        self._uri = f"file:/{secrets.token_hex()}?vfs=memdb"
        self._db = _connect(self._uri)
        self._db.executescript(MIRROR)
        self._copied: dict[str, object] = {}  # each store's revision

    def connect(self, verdicts: VerdictCache) -> "Connection":
        """A connection that has the views, and can only read."""
        connection = _connect("file::memory:")
        edition = f"{file_uri(verdicts.edition.path.absolute())}?immutable=1"
        connection.execute("ATTACH ? AS mirror", [self._uri])
        connection.execute("ATTACH ? AS edition", [edition])
        connection.execute("PRAGMA edition.mmap_size = 300000000")
        with suppress(sqlite3.DatabaseError):  # the records can be read without it
            uri = f"{file_uri(verdicts.path.absolute())}?mode=ro"
            connection.execute("ATTACH ? AS verdicts", [uri])
        for name, query in definitions([*verdicts.columns.values()]).items():
            connection.execute(f"CREATE TEMP VIEW {name} AS {query}")
        connection.execute("PRAGMA query_only = ON")
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE)
        # SQLite's own two know only ASCII.
        connection.create_function("lower", 1, lambda value: value and str(value).lower())
        connection.create_function("upper", 1, lambda value: value and str(value).upper())
        connection.create_function("judged", 8, self._judging(verdicts), deterministic=True)
        connection.create_function("ruling_on", 2, self._finding_rulings(), deterministic=True)
        connection.row_factory = sqlite3.Row
        return connection

    def refresh(self) -> None:
        """Catch up with the stores."""
        lists, copied = ClosedLists(self._judge.home), self._copied
        now: dict[str, object] = {
            "rulings": self._rulings.version(),
            "lists": lists.store.revision(),
            "runs": self._runs.store.revision(),
            "runs' file": self._runs.store.identity(),
            "log": self._log.store.revision(),
            "log's file": self._log.store.identity(),
        }
        changed = {name for name in now if now[name] != copied.get(name)}
        with self._db:
            if "rulings" in changed:
                self._replace("ruled", map(attrgetter(*RULED), self._rulings.history()))
            if "lists" in changed:
                self._replace("imported", ((*one[:6], one.imported_at) for one in lists.all()))
            # A restore replaces the log, and it drops its oldest rows.
            if "log's file" in changed:
                self._db.execute("DELETE FROM logged")
            if changed & {"log", "log's file"}:
                self._copy_challenges()
            if "runs' file" in changed:
                self._db.execute("DELETE FROM reported")
            if changed & {"runs", "runs' file"}:
                self._copy_reports()
        self._copied = now

    def _copy_reports(self) -> None:
        """A run mostly adds rows, so all are copied only when some have gone."""
        (last,) = self._db.execute("SELECT ifnull(max(id), 0) FROM reported").fetchone()
        self._insert("reported", self._runs.changes(last))
        (count,) = self._db.execute("SELECT count(*) FROM reported").fetchone()
        if count != self._runs.change_count():
            self._replace("reported", self._runs.changes())

    def _copy_challenges(self) -> None:
        last, count = self._db.execute("SELECT ifnull(max(id), 0), count(*) FROM logged").fetchone()
        if self._log.count_up_to(last) == count:
            self._insert("logged", self._log.since(last))
        else:
            self._replace("logged", self._log.since(0))

    def _judging(self, verdicts: VerdictCache) -> Callable[..., str]:
        """SQL's way to a reading's verdict. There are too many readings to store each one's."""
        rulesets = [*verdicts.rulesets.values()]
        decider = cache(lambda number: self._judge.decider(rulesets[number]))

        @lru_cache(10_000)
        def whole_form(ruleset: int, form: str) -> str:
            return decider(ruleset).decide([form])[0].verdict

        def judged(ruleset: int, field: str, form: str, lemma: str, base: str, *ids: int) -> str:
            if field == "form":
                return whole_form(ruleset, form)
            traits, feature_set, position = ids
            analysis = verdicts.edition.profile(traits, feature_set).analyses[position - 1]
            outcome = decider(ruleset).judge(Reading(form, lemma, base, analysis))
            return outcome.verdict if field == "verdict" else outcome.rule

        return judged

    def _finding_rulings(self) -> Callable[[str, str], int | None]:
        """SQL's way to the ruling that decides a word, be it on its headword or inherited."""

        @cache
        def decider(ruleset_id: str) -> Decider | None:
            rulesets = readable_rulesets(self._judge.home).values()
            return next((self._judge.decider(r) for r in rulesets if r.id == ruleset_id), None)

        def ruling_on(word: str, ruleset_id: str) -> int | None:
            ruling = its.ruling_on(word) if (its := decider(ruleset_id)) else None
            return ruling.id if ruling else None

        return ruling_on

    def _replace(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        self._db.execute(f"DELETE FROM {table}")
        self._insert(table, list(rows))

    def _insert(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            marks = ", ".join("?" * len(rows[0]))
            self._db.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)


class Connection(sqlite3.Connection):
    _has_own_limit = False

    def run_until(self, stop: Callable[[], bool]) -> None:
        """In place of Datasette's time limit."""
        self.set_progress_handler(stop, 1000)
        self._has_own_limit = True

    def set_progress_handler(
        self, progress_handler: Callable[[], int | None] | None, n: int
    ) -> None:
        # Datasette would look at its clock 10,000 times a second, each time taking the GIL.
        if not self._has_own_limit:
            super().set_progress_handler(progress_handler, n * 100)


def _connect(uri: str) -> Connection:
    connection = sqlite3.connect(
        uri, timeout=20, factory=Connection, check_same_thread=False, uri=True
    )
    connection.create_collation("czech", _compare)
    connection.create_function("czech_key", 1, lambda v: v and _key(str(v)), deterministic=True)
    return connection


def _compare(one: str, other: str) -> int:
    return 0 if one == other else (_key(one) > _key(other)) - (_key(one) < _key(other))
