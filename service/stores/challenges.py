"""The log of challenges: which words were questioned at a table, and what they were told."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from lexicon.support.fields import timestamp
from rules.words import Verdict
from service.stores.store import Store

Origin = Literal["page", "tournament", "game"]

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


class ChallengeLog:
    def __init__(self, home: Path) -> None:
        self.store = Store(home / "challenges.db", [_SCHEMA])

    def record(self, verdicts: Sequence[Verdict], origin: Origin) -> None:
        """Log the words of one challenge."""
        now = timestamp()
        with self.store.writing() as connection:
            (play,) = connection.execute("SELECT ifnull(max(id), 0) + 1 FROM challenges").fetchone()
            connection.executemany(
                "INSERT INTO challenges VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    (play, now, origin, v.form, v.ruleset.id, v.verdict, v.rule, v.basis, v.edition)
                    for v in verdicts
                ],
            )

    def since(self, last_id: int) -> list[sqlite3.Row]:
        """The words logged after that one, oldest first."""
        with self.store.reading() as connection:
            sql = "SELECT * FROM challenges WHERE id > ? ORDER BY id"
            return connection.execute(sql, [last_id]).fetchall()
