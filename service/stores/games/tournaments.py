"""tournaments.db: each tournament's setup and events, and the games of its tables."""

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted, timestamp
from lexicon.support.secret_keys import new_key
from rules.games.referee import Json
from service.stores.store import Store

MAX_TOURNAMENTS = 1_000
MAX_EVENTS = 20_000
LONGEST_BREAK = timedelta(days=2)  # so that a forgotten tournament holds nothing up
_CLOSED_SECONDS = 12 * 3600  # after the last event, so that a forgotten tournament closes nothing

_SCHEMA = """
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    setup TEXT NOT NULL,
    key TEXT NOT NULL, -- the director's, from which the other links are made
    started_at TEXT NOT NULL,
    closes_aids_until INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE events (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    event TEXT NOT NULL,
    recorded_at TEXT NOT NULL,
    PRIMARY KEY (tournament, seq)
) WITHOUT ROWID;
CREATE TABLE table_games (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    players TEXT NOT NULL, -- JSON
    game INTEGER NOT NULL,
    names TEXT NOT NULL, -- JSON; they tell it from another game that has had its number
    reported TEXT NOT NULL, -- JSON: the scores that were last taken from it, or null
    PRIMARY KEY (tournament, round, players)
) WITHOUT ROWID;
"""
# Format 2 counts unplayed games in another way, so it marks where the older events end.
_OLD_EVENTS = """
UPDATE tournaments SET setup = json_set(
    setup, '$.old_events', (SELECT count(*) FROM events WHERE tournament = tournaments.id)
);
"""


class NameTakenError(SlovoError):
    pass


class NoSuchTournamentError(SlovoError):
    status = 404


class Heading(NamedTuple):
    id: int
    name: str
    setup: Json
    key: str
    started_at: str


class TableGame(NamedTuple):
    round: int
    players: list[int]
    game: int
    names: list[str]
    reported: list[int] | None = None


class Position(NamedTuple):
    """How far a tournament has come. Its last event tells it from one restored over it."""

    seq: int
    event: str
    moved_at: str

    @property
    def is_full(self) -> bool:
        return self.seq >= MAX_EVENTS


class TournamentLog:
    def __init__(self, home: Path) -> None:
        self.store = Store(home / "tournaments.db", [_SCHEMA, _OLD_EVENTS])

    def headings(self) -> list[Heading]:
        """The latest first."""
        with self.store.reading() as db:
            return _headings(db)

    @contextmanager
    def reading(self, id: int) -> Iterator["Reading"]:
        with self.store.reading() as db:
            yield Reading(db, id)

    def create(self, name: str, setup: Json, key: str, events: Sequence[Json]) -> int:
        with self.store.writing() as db:
            others = _headings(db)
            if any(other.name.casefold() == name.casefold() for other in others):
                raise NameTakenError("tournament.name_taken", name=quoted(name))
            if len(others) >= MAX_TOURNAMENTS:
                raise SlovoError("tournament.too_many", limit=MAX_TOURNAMENTS)
            row = name, json.dumps(setup), key, timestamp()
            id = db.execute("INSERT INTO tournaments VALUES (NULL, ?, ?, ?, ?, 0)", row).lastrowid
            for event in events:
                Change(db, id or 0).append(event, closes_aids=False)
        return id or 0

    @contextmanager
    def changing(self, id: int) -> Iterator["Change"]:
        """Changes take turns, so two tables that report at once both count."""
        with self.store.writing() as db:
            yield Change(db, id)

    def periods(self) -> list[tuple[str, str]]:
        """When each may have been played: from its start until a break after its last event."""
        with self.store.reading() as db:
            rows = db.execute(
                "SELECT started_at, ifnull(max(recorded_at), started_at)"
                " FROM tournaments LEFT JOIN events ON tournament = id GROUP BY id"
            )
            return [
                (start, timestamp(datetime.fromisoformat(last) + LONGEST_BREAK))
                for start, last in rows
            ]

    def closes_aids(self) -> bool:
        """Whether a tournament under way keeps the finder and game analysis from visitors."""
        with self.store.reading() as db:
            query = "SELECT 1 FROM tournaments WHERE closes_aids_until > ?"
            return db.execute(query, [time.time()]).fetchone() is not None


class Reading:
    """One consistent view of one tournament."""

    def __init__(self, db: sqlite3.Connection, id: int) -> None:
        if not (found := _headings(db, id)):
            raise NoSuchTournamentError("tournament.not_found")
        self._db, self._id = db, id
        self.heading = found[0]
        query = """SELECT seq, event, recorded_at FROM events WHERE tournament = ?
            ORDER BY seq DESC LIMIT 1"""
        last = db.execute(query, [id]).fetchone()
        self.position = Position(*last) if last else Position(0, "", self.heading.started_at)

    def has_passed(self, position: Position) -> bool:
        query = """SELECT 1 FROM events
            WHERE tournament = ? AND seq = ? AND event = ? AND recorded_at = ?"""
        return self._db.execute(query, (self._id, *position)).fetchone() is not None

    def events(self, after: int = 0) -> list[Json]:
        query = "SELECT event FROM events WHERE tournament = ? AND seq > ? ORDER BY seq"
        return [json.loads(event) for (event,) in self._db.execute(query, (self._id, after))]

    def games(self, round: int | None = None) -> list[TableGame]:
        """Of one round, or of all."""
        query = """SELECT json_group_array(
                json_array(round, json(players), game, json(names), json(reported))
            ) FROM table_games WHERE tournament = ? AND round BETWEEN ? AND ?"""
        rounds = (0, MAX_EVENTS) if round is None else (round, round)
        (rows,) = self._db.execute(query, (self._id, *rounds)).fetchone()
        return [TableGame(*row) for row in json.loads(rows)]


class Change(Reading):
    """One transaction on one tournament."""

    def append(self, event: Json, *, closes_aids: bool) -> None:
        if self.position.is_full:
            raise SlovoError("tournament.too_many_events", limit=MAX_EVENTS)
        self.position = Position(self.position.seq + 1, json.dumps(event), timestamp())
        self._db.execute("INSERT INTO events VALUES (?, ?, ?, ?)", (self._id, *self.position))
        until = int(time.time() + _CLOSED_SECONDS) * closes_aids
        query = "UPDATE tournaments SET closes_aids_until = ? WHERE id = ?"
        self._db.execute(query, (until, self._id))

    def keep_setup(self, setup: Json) -> None:
        query = "UPDATE tournaments SET setup = ? WHERE id = ?"
        self._db.execute(query, (json.dumps(setup), self._id))

    def keep_game(self, game: TableGame) -> None:
        row = [json.dumps(value) if not isinstance(value, int) else value for value in game]
        self._db.execute("REPLACE INTO table_games VALUES (?, ?, ?, ?, ?, ?)", (self._id, *row))

    def renew_key(self) -> Heading:
        heading = self.heading._replace(key=new_key())
        self._db.execute("UPDATE tournaments SET key = ? WHERE id = ?", (heading.key, self._id))
        return heading

    def delete(self) -> None:
        self._db.execute("PRAGMA secure_delete = ON")  # it held children's names
        self._db.execute("DELETE FROM tournaments WHERE id = ?", [self._id])


def _headings(db: sqlite3.Connection, id: int | None = None) -> list[Heading]:
    query = """SELECT id, name, setup, key, started_at FROM tournaments
        WHERE id = coalesce(?, id) ORDER BY id DESC"""
    rows = db.execute(query, [id])
    return [Heading(id, name, json.loads(setup), key, at) for id, name, setup, key, at in rows]
