"""The bulk runs in dictionaries.db: how far each has come, and the verdicts that it changed."""

import json
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from lexicon.support.fields import timestamp
from lexicon.support.messages import LANGUAGES, Language, Message
from service.stores.sources.dictionaries_schema import open_store

RunState = Literal["running", "paused", "finished", "failed"]
MAX_CHANGES = 500_000  # of all runs; beyond that the oldest are dropped


class Run(NamedTuple):
    id: int
    site: str
    member: str  # who accepted the terms on the page; empty for a run at the terminal
    started_at: str
    stop_at: str
    most: int | None  # headwords
    state: RunState
    trouble: str  # JSON: the last failure in each language
    total: int
    found: int
    missing: int
    failed: int
    requests: int

    @property
    def done(self) -> int:
        return self.found + self.missing + self.failed

    def trouble_in(self, language: Language) -> str:
        return json.loads(self.trouble)[language] if self.trouble else ""


class ChangedVerdict(NamedTuple):
    word: str
    ruleset: str
    before: str
    after: str
    rule: str
    headword: str
    entry: str  # the one that has the headword, or that was searched for in vain
    url: str


class Runs:
    def __init__(self, home: Path) -> None:
        self.store = open_store(home)

    def add(self, site: str, member: str, stop_at: str, most: int | None) -> Run:
        sql = "INSERT INTO runs (site, member, started_at, stop_at, most) VALUES (?, ?, ?, ?, ?)"
        values = site, member, timestamp(), stop_at, most and min(most, 2**62)
        with self.store.writing() as connection:
            return Run(*connection.execute(f"{sql} RETURNING *", values).fetchall()[0])

    def find(self, run_id: int) -> Run | None:
        return next(iter(self._select("WHERE id = ?", run_id)), None)

    def latest(self, limit: int) -> list[Run]:
        return self._select("ORDER BY id DESC LIMIT ?", limit)

    def running(self) -> list[Run]:
        """Also those that were killed."""
        return self._select("WHERE state = 'running' ORDER BY id")

    def count(self, run_id: int, total: int, *tally: int) -> None:
        """`tally` is the headwords found, missing and failed, and the requests."""
        sql = "UPDATE runs SET (total, found, missing, failed, requests) = (?, ?, ?, ?, ?)"
        self._write(f"{sql} WHERE id = ?", total, *tally, run_id)

    def note_trouble(self, run_id: int, trouble: Message) -> None:
        texts = json.dumps({language: trouble.text(language) for language in LANGUAGES})
        self._write("UPDATE runs SET trouble = ? WHERE id = ?", texts, run_id)

    def stop(self, run_id: int, state: RunState) -> None:
        self._write("UPDATE runs SET state = ? WHERE id = ? AND state = 'running'", state, run_id)

    def resume(self, run_id: int, stop_at: str) -> None:
        sql = "UPDATE runs SET state = 'running', trouble = '', stop_at = ? WHERE id = ?"
        self._write(sql, stop_at, run_id)

    def headwords_and_requests(self, site: str) -> tuple[int, int]:
        """Of all runs so far."""
        sql = "SELECT total(found + missing + failed), total(requests) FROM runs WHERE site = ?"
        with self.store.reading() as connection:
            headwords, requests = connection.execute(sql, (site,)).fetchone()
        return int(headwords), int(requests)

    def report(self, run_id: int, changes: Iterable[ChangedVerdict]) -> None:
        """A word that changes again keeps its first `before`. Saying it twice does no harm."""
        delete = "DELETE FROM changed_verdicts WHERE run = ? AND word = ? AND ruleset = ?"
        insert = "INSERT INTO changed_verdicts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        with self.store.writing() as connection:
            for change in changes:
                key = run_id, change.word, change.ruleset
                earlier = connection.execute(f"{delete} RETURNING before", key).fetchall()
                whole = change._replace(before=earlier[0][0]) if earlier else change
                if whole.before != whole.after:
                    connection.execute(insert, (run_id, *whole))
            connection.execute(
                "DELETE FROM changed_verdicts"
                " WHERE id <= (SELECT max(id) FROM changed_verdicts) - ?",
                (MAX_CHANGES,),
            )

    def reported(self, run_id: int, words: Iterable[str]) -> dict[tuple[str, str], str]:
        """The first verdict of each of these words that has a row, by word and ruleset."""
        sql = (
            "SELECT word, ruleset, before FROM json_each(?) CROSS JOIN changed_verdicts"
            " ON run = ? AND word = value"
        )
        with self.store.reading() as connection:
            rows = connection.execute(sql, (json.dumps([*words]), run_id))
            return {(word, ruleset): before for word, ruleset, before in rows}

    def change_count(self, run_id: int | None = None) -> int:
        sql = "SELECT count(*) FROM changed_verdicts" + " WHERE run = ?" * bool(run_id)
        with self.store.reading() as connection:
            return int(connection.execute(sql, [run_id] if run_id else []).fetchone()[0])

    def changes(self, since: int = 0) -> list[sqlite3.Row]:
        """Those stored after that one. No id is used twice in one file."""
        sql = "SELECT * FROM changed_verdicts WHERE id > ? ORDER BY id"
        with self.store.reading() as connection:
            return connection.execute(sql, (since,)).fetchall()

    def _select(self, clauses: str, *values: object) -> list[Run]:
        with self.store.reading() as connection:
            return [
                Run(*row) for row in connection.execute(f"SELECT * FROM runs {clauses}", values)
            ]

    def _write(self, sql: str, *values: object) -> None:
        with self.store.writing() as connection:
            connection.execute(sql, values)
