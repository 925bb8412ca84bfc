"""The log of challenges: which words were questioned at a table, and what they were told."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted, timestamp
from rules.words import Verdict
from service.stores.store import Store

Origin = Literal["page", "tournament", "game"]
Periods = Callable[[], Sequence[tuple[str, str]]]  # each from one timestamp to another
# Words, apart for tournament mode. Older ones are dropped, unless a stored tournament ran then.
MAX_LOGGED = 100_000

_SCHEMA = """
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY,
    play INTEGER NOT NULL, -- shared by the words that were challenged together
    made_at TEXT NOT NULL,
    origin TEXT NOT NULL,
    word TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    verdict TEXT NOT NULL,
    rule TEXT NOT NULL,
    basis TEXT NOT NULL,
    edition TEXT NOT NULL
);
"""
# A challenge is dropped whole: its `play` is the id of its first word.
_OLD = """SELECT play, made_at FROM challenges
    WHERE id = play AND play < :newest AND (origin = 'tournament') = :mode AND id <= (
        SELECT id FROM challenges WHERE (origin = 'tournament') = :mode
        ORDER BY id DESC LIMIT 1 OFFSET :most)"""


class ChallengeLog:
    def __init__(self, home: Path) -> None:
        self.store = Store(home / "challenges.db", [_SCHEMA])

    def record(self, verdicts: Sequence[Verdict], origin: Origin, tournaments: Periods) -> None:
        """Log the words of one challenge. None that was made during `tournaments` is dropped."""
        now = timestamp()
        with self.store.writing() as connection:
            (play,) = connection.execute("SELECT ifnull(max(id), 0) + 1 FROM challenges").fetchone()
            connection.executemany(
                "INSERT INTO challenges VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [(play, now, origin, *_columns(verdict)) for verdict in verdicts],
            )
            step = max(1, MAX_LOGGED // 100)  # trimming reads the whole log, so it is done seldom
            if (play - 1) // step != (play - 1 + len(verdicts)) // step:
                self._trim(connection, play, tournaments)

    def _trim(self, connection: sqlite3.Connection, newest: int, tournaments: Periods) -> None:
        asked = ({"newest": newest, "mode": mode, "most": MAX_LOGGED} for mode in (0, 1))
        if not (old := [row for each in asked for row in connection.execute(_OLD, each)]):
            return
        try:
            periods = tournaments()
        except SlovoError:  # then we cannot tell what must stay
            return
        dropped = [play for play, at in old if not any(a <= at <= b for a, b in periods)]
        sql = "DELETE FROM challenges WHERE play IN (SELECT value FROM json_each(?))"
        connection.execute(sql, [json.dumps(dropped)])

    def count_up_to(self, last_id: int) -> int:
        """It falls when some of those words are dropped. No id is used twice in one file."""
        with self.store.reading() as connection:
            sql = "SELECT count(*) FROM challenges WHERE id <= ?"
            return int(connection.execute(sql, [last_id]).fetchone()[0])

    def since(self, last_id: int) -> list[sqlite3.Row]:
        """The words logged after that one, oldest first."""
        with self.store.reading() as connection:
            sql = "SELECT * FROM challenges WHERE id > ? ORDER BY id"
            return connection.execute(sql, [last_id]).fetchall()


def _columns(verdict: Verdict) -> tuple[str, ...]:
    word = quoted(verdict.form)  # whatever was typed: cut short, and without control characters
    return word, verdict.ruleset.id, verdict.verdict, verdict.rule, verdict.basis, verdict.edition
