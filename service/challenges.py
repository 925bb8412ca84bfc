"""The log of challenges: which words were questioned at a table, and what they were told."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from lexicon.alphabet import normalise
from service.store import Store

if TYPE_CHECKING:
    from service.judge import Verdict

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
    rule TEXT,
    basis TEXT,
    edition TEXT NOT NULL
);
"""


class ChallengeLog:
    def __init__(self, home: Path) -> None:
        self.store = Store(home / "challenges.db", [_SCHEMA])

    def record(self, verdicts: Sequence["Verdict"], origin: Origin) -> None:
        """Log the words of one challenge."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        with self.store.writing() as connection:
            (play,) = connection.execute("SELECT ifnull(max(id), 0) + 1 FROM challenges").fetchone()
            for verdict in verdicts:
                given = verdict.to_dict("en") | {"word": normalise(verdict.word)}
                connection.execute(
                    "INSERT INTO challenges VALUES (NULL, :play, :made_at, :origin, :word,"
                    " :ruleset, :verdict, :rule, :basis, :edition)",
                    given | {"play": play, "made_at": now, "origin": origin},
                )
