"""games.db: each game's setup and events. It holds racks and keys, so it is never published."""

import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from rules.games.referee import Json
from service.stores.store import Store

MAX_EVENTS = 20_000
MAX_GAMES = 100_000
# A game's clock runs only while some program runs it. A longer silence means it was down.
SILENCE = 3.0

_SCHEMA = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    key TEXT NOT NULL,
    started_at TEXT NOT NULL
);
CREATE TABLE progress (
    game_id INTEGER PRIMARY KEY REFERENCES games,
    seq INTEGER NOT NULL,
    summary TEXT NOT NULL,
    over INTEGER NOT NULL,
    moved_at TEXT NOT NULL,
    elapsed REAL NOT NULL DEFAULT 0,
    attended_at REAL
);
CREATE TABLE events (
    game_id INTEGER NOT NULL REFERENCES games,
    seq INTEGER NOT NULL,
    event TEXT NOT NULL,
    recorded_at TEXT NOT NULL,
    PRIMARY KEY (game_id, seq)
) WITHOUT ROWID;
"""
_CLOCK = f"elapsed + iif(:wall - attended_at BETWEEN 0 AND {SILENCE}, :wall - attended_at, 0)"


class NoSuchGameError(SlovoError):
    status = 404


class StaleMoveError(SlovoError):
    """The game has moved on since the sender last saw it."""

    status = 409


class Summary(NamedTuple):
    """A game's line in a list."""

    players: tuple[str, ...]
    scores: tuple[int, ...]
    over: bool
    stand_in: bool = False  # the scores rest on a component that the rulebook does not print


class Stored(NamedTuple):
    game: str
    setup: str  # as JSON
    key: str
    started_at: str
    now: float
    events: list[Json]


class Listed(NamedTuple):
    id: int
    game: str
    summary: Summary
    moved_at: str

    def to_dict(self) -> Json:
        summary = self.summary._asdict()
        return {"id": self.id, "game": self.game, **summary, "moved_at": self.moved_at}


class GameLog:
    def __init__(self, home: Path) -> None:
        self.store = Store(home / "games.db", [_SCHEMA])
        # Threads queue here, which is far quicker than SQLite's sleeping and retrying.
        self._turn = threading.Lock()

    def create(
        self, game: str, setup: Json, events: Sequence[Json], summary: Summary, now: float
    ) -> int:
        with self._writing() as db:
            query = "INSERT INTO games (game, setup, key, started_at) VALUES (?, ?, ?, ?)"
            row = (game, json.dumps(setup), secrets.token_urlsafe(16), _stamp())
            id = db.execute(query, row).lastrowid or 0
            if id > MAX_GAMES:
                raise SlovoError("games.too_many_games", limit=MAX_GAMES)
            db.execute("INSERT INTO progress VALUES (?, 0, '', 0, '', ?, NULL)", (id, now))
            _append(db, id, 0, events, summary)
        return id

    def append(self, id: int, seq: int, events: Sequence[Json], summary: Summary) -> None:
        """Add events after the first `seq`. They are on disk when this returns."""
        with self._writing() as db:
            _append(db, id, seq, events, summary)

    def read(self, id: int, after: int = 0) -> Stored:
        """A game, with its events from number `after` + 1 on."""
        with self._turn, self.store.reading() as db:
            query = f"""SELECT game, setup, key, started_at, {_CLOCK}
                FROM games JOIN progress ON game_id = id WHERE id = :id"""
            known = 0 < id <= MAX_GAMES
            row = known and db.execute(query, {"id": id, "wall": time.time()}).fetchone()
            if not row:
                raise NoSuchGameError("games.no_such_game", id=id)
            query = "SELECT event FROM events WHERE game_id = ? AND seq > ? ORDER BY seq"
            events = [json.loads(event) for (event,) in db.execute(query, (id, after))]
        return Stored(row[0], row[1], row[2], row[3], row[4], events)

    def sequences(self, ids: Collection[int]) -> dict[int, int]:
        """How many events each of these games has."""
        query = """SELECT game_id, seq FROM progress
            WHERE game_id IN (SELECT value FROM json_each(?))"""
        with self._turn, self.store.reading() as db:
            return dict(db.execute(query, (json.dumps(list(ids)),)).fetchall())

    def listing(self, *, over: bool | None = None, limit: int = MAX_GAMES) -> list[Listed]:
        """The latest to have moved come first."""
        query = """SELECT id, game, summary, moved_at
            FROM games JOIN progress ON game_id = id WHERE ?1 IS NULL OR over = ?1
            ORDER BY moved_at DESC, id DESC LIMIT ?2"""
        with self._turn, self.store.reading() as db:
            rows = db.execute(query, (over, limit)).fetchall()
        return [Listed(id, game, _summary(stored), at) for id, game, stored, at in rows]

    def start_clock(self, id: int) -> None:
        """Start a game's clock from where it was last stored."""
        with self._writing() as db:
            db.execute("UPDATE progress SET attended_at = ? WHERE game_id = ?", (time.time(), id))

    def store_clocks(
        self, ids: Collection[int], *, leaving: bool = False
    ) -> list[tuple[int, int, float]]:
        """Store these games' clocks, and keep them running. Gives each one's id, seq and time."""
        chosen = "WHERE game_id IN (SELECT value FROM json_each(:ids))"
        with self._writing() as db:
            wall = time.time()
            values = {"wall": wall, "until": None if leaving else wall, "ids": json.dumps([*ids])}
            db.execute(
                f"UPDATE progress SET elapsed = {_CLOCK}, attended_at = :until {chosen}", values
            )
            rows = db.execute(f"SELECT game_id, seq, elapsed FROM progress {chosen}", values)
            return [(id, seq, now) for id, seq, now in rows]

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._turn, self.store.writing() as db:
            yield db


def _append(
    db: sqlite3.Connection, id: int, seq: int, events: Sequence[Json], summary: Summary
) -> None:
    if seq + len(events) > MAX_EVENTS:
        raise SlovoError("games.too_many_events", limit=MAX_EVENTS)
    stamp = _stamp()
    # The clock is stored with the move, so that after a crash it is never behind an event.
    query = f"""UPDATE progress SET seq = :next, summary = :summary, over = :over,
            moved_at = :stamp, elapsed = {_CLOCK},
            attended_at = iif(:wall - attended_at BETWEEN 0 AND {SILENCE}, :wall, NULL)
        WHERE game_id = :id AND seq = :seq"""
    values = {"id": id, "seq": seq, "next": seq + len(events), "stamp": stamp, "wall": time.time()}
    values |= {"summary": json.dumps(summary), "over": summary.over}
    if not db.execute(query, values).rowcount:
        raise StaleMoveError("games.stale")
    rows = [(id, number, json.dumps(event), stamp) for number, event in enumerate(events, seq + 1)]
    db.executemany("INSERT INTO events VALUES (?, ?, ?, ?)", rows)


def _summary(stored: str) -> Summary:
    players, scores, over, stand_in = json.loads(stored)
    return Summary(tuple(players), tuple(scores), over, stand_in)


def _stamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
