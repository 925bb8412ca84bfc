"""tournaments.db: each tournament's setup and events, and the games of its tables."""

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted, timestamp
from lexicon.support.secret_keys import new_key
from rules.games.referee import Json
from service.stores.store import Store

MAX_TOURNAMENTS = 1_000
MAX_EVENTS = 20_000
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


class Stored(NamedTuple):
    heading: Heading
    events: list[Json]
    games: list[TableGame]
    moved_at: str


class TournamentLog:
    def __init__(self, home: Path) -> None:
        self.store = Store(home / "tournaments.db", [_SCHEMA])

    def headings(self) -> list[Heading]:
        """The latest first."""
        with self.store.reading() as db:
            return _headings(db)

    def read(self, id: int) -> Stored:
        with self.store.reading() as db:
            return _read(db, id)

    def create(self, name: str, setup: Json, events: Sequence[Json]) -> int:
        with self.store.writing() as db:
            others = _headings(db)
            if len(others) >= MAX_TOURNAMENTS:
                raise SlovoError("tournament.too_many", limit=MAX_TOURNAMENTS)
            if any(other.name.casefold() == name.casefold() for other in others):
                raise SlovoError("tournament.name_taken", name=quoted(name))
            row = name, json.dumps(setup), new_key(), timestamp()
            id = db.execute("INSERT INTO tournaments VALUES (NULL, ?, ?, ?, ?, 0)", row).lastrowid
            Change(db, id or 0).append(events, closes_aids=False)
        return id or 0

    @contextmanager
    def changing(self, id: int) -> Iterator["Change"]:
        """Changes take turns, so two tables that report at once both count."""
        with self.store.writing() as db:
            yield Change(db, id)

    def closes_aids(self) -> bool:
        """Whether a tournament under way keeps the finder and game analysis from visitors."""
        with self.store.reading() as db:
            query = "SELECT 1 FROM tournaments WHERE closes_aids_until > ?"
            return db.execute(query, [time.time()]).fetchone() is not None


class Change:
    """One transaction on one tournament."""

    def __init__(self, db: sqlite3.Connection, id: int) -> None:
        self._db = db
        self.stored = _read(db, id)
        self._id, self._seq = id, len(self.stored.events)

    def append(self, events: Sequence[Json], *, closes_aids: bool) -> None:
        if self._seq + len(events) > MAX_EVENTS:
            raise SlovoError("tournament.too_many_events", limit=MAX_EVENTS)
        for event in events:
            self._seq += 1
            row = self._id, self._seq, json.dumps(event), timestamp()
            self._db.execute("INSERT INTO events VALUES (?, ?, ?, ?)", row)
        until = int(time.time() + _CLOSED_SECONDS) * closes_aids
        query = "UPDATE tournaments SET closes_aids_until = ? WHERE id = ?"
        self._db.execute(query, (until, self._id))

    def keep_game(self, game: TableGame) -> None:
        row = [json.dumps(value) if not isinstance(value, int) else value for value in game]
        self._db.execute("REPLACE INTO table_games VALUES (?, ?, ?, ?, ?, ?)", (self._id, *row))

    def renew_key(self) -> Heading:
        heading = self.stored.heading._replace(key=new_key())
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


def _read(db: sqlite3.Connection, id: int) -> Stored:
    if not (found := _headings(db, id)):
        raise NoSuchTournamentError("tournament.not_found")
    query = "SELECT event, recorded_at FROM events WHERE tournament = ? ORDER BY seq"
    events = db.execute(query, [id]).fetchall()
    query = "SELECT round, players, game, names, reported FROM table_games WHERE tournament = ?"
    games = [
        TableGame(round, json.loads(players), game, json.loads(names), json.loads(reported))
        for round, players, game, names, reported in db.execute(query, [id])
    ]
    moved_at = events[-1][1] if events else found[0].started_at
    return Stored(found[0], [json.loads(event) for event, _ in events], games, moved_at)
