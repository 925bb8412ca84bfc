"""games.db: each game's setup and events. It holds racks and keys, so it is never published."""

import json
import sqlite3
import threading
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.secret_keys import new_key
from rules.games.referee import Json
from service.stores.store import Store

MAX_EVENTS = 20_000
MAX_GAMES = 100_000
_LAST_ID = 10**9
HOSTING = "hosting"  # the part of a stored setup that is not for the referee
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
# A tournament closes a table's game with its round. It then takes no events.
_CLOSED = """
CREATE TABLE closed_games (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);
"""
_CLOCK = f"elapsed + iif(:wall - attended_at BETWEEN 0 AND {SILENCE}, :wall - attended_at, 0)"


class NoSuchGameError(SlovoError):
    status = 404


class StaleMoveError(SlovoError):
    """The game has moved on since the sender last saw it."""

    status = 409


class ClosedGameError(SlovoError):
    status = 403


class Summary(NamedTuple):
    """A game's line in a list."""

    players: tuple[str, ...]
    scores: tuple[int, ...]
    over: bool
    stand_in: bool = False  # the scores rest on a component that the rulebook does not print


class Position(NamedTuple):
    """How far a game has come. The time tells it from another that has had its number."""

    seq: int
    moved_at: str


class Stored(NamedTuple):
    game: str
    setup: str  # as JSON
    key: str
    started_at: str
    moved_at: str
    now: float
    events: list[Json]
    whole: bool  # the events are all that it has, not only the new ones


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
        self.store = Store(home / "games.db", [_SCHEMA, _CLOSED])
        # Threads queue here, which is far quicker than SQLite's sleeping and retrying.
        self._turn = threading.Lock()

    def create(
        self, game: str, setup: Json, events: Sequence[Json], summary: Summary, now: float
    ) -> int:
        with self._writing() as db:
            query = "INSERT INTO games (game, setup, key, started_at) VALUES (?, ?, ?, ?)"
            id = db.execute(query, (game, json.dumps(setup), new_key(), _stamp())).lastrowid or 0
            count = "SELECT count(*) FROM progress"
            if id > MAX_GAMES and db.execute(count).fetchone()[0] >= MAX_GAMES:
                raise SlovoError("games.too_many_games", limit=MAX_GAMES)
            db.execute("INSERT INTO progress VALUES (?, 0, '', 0, '', ?, NULL)", (id, now))
            _append(db, id, Position(0, ""), events, summary)
        return id

    def append(self, id: int, after: Position, events: Sequence[Json], summary: Summary) -> str:
        """Add events, which are on disk when this returns. Gives the new `moved_at`."""
        with self._writing() as db:
            if db.execute("SELECT 1 FROM closed_games WHERE game_id = ?", (id,)).fetchone():
                raise ClosedGameError("tournament.game_closed")
            return _append(db, id, after, events, summary)

    def read(self, id: int, known: Position | None = None) -> Stored:
        """A game, with only the events after `known` if it did pass through that position."""
        with self._turn, self.store.reading() as db:
            query = f"""SELECT game, setup, key, started_at, moved_at, {_CLOCK}
                FROM games JOIN progress ON game_id = id WHERE id = :id"""
            values = {"id": id, "wall": time.time()}
            row = 0 < id < _LAST_ID and db.execute(query, values).fetchone()
            if not row:
                raise NoSuchGameError("games.no_such_game", id=id)
            query = "SELECT 1 FROM events WHERE game_id = ? AND seq = ? AND recorded_at = ?"
            after = known.seq if known and db.execute(query, (id, *known)).fetchone() else 0
            query = "SELECT event FROM events WHERE game_id = ? AND seq > ? ORDER BY seq"
            events = [json.loads(event) for (event,) in db.execute(query, (id, after))]
        return Stored(row[0], row[1], row[2], row[3], row[4], row[5], events, whole=not after)

    def versions(self, ids: Collection[int]) -> dict[int, tuple[int, str]]:
        """Each of these games' number of events and key, which change with all that matters."""
        query = """SELECT id, seq, key FROM games JOIN progress ON game_id = id
            WHERE id IN (SELECT value FROM json_each(?))"""
        with self._turn, self.store.reading() as db:
            return {id: (seq, key) for id, seq, key in db.execute(query, (json.dumps([*ids]),))}

    def renew_key(self, id: int, back: str | None = None) -> None:
        """`back` replaces the link to the page that the game was started from."""
        with self._writing() as db:
            db.execute("UPDATE games SET key = ? WHERE id = ?", (new_key(), id))
            if back is not None:
                query = "UPDATE games SET setup = json_set(setup, ?, ?) WHERE id = ?"
                db.execute(query, (f"$.{HOSTING}.back", back, id))

    def closed(self, ids: Collection[int]) -> set[int]:
        """Those of these games that take no moves."""
        query = "SELECT game_id FROM closed_games WHERE game_id IN (SELECT value FROM json_each(?))"
        with self._turn, self.store.reading() as db:
            return {id for (id,) in db.execute(query, (json.dumps([*ids]),))}

    def set_closed(self, closed: Mapping[int, bool]) -> None:
        """Close games, or open them again, by their numbers."""
        closing = "REPLACE INTO closed_games SELECT id FROM games WHERE id = ?"
        opening = "DELETE FROM closed_games WHERE game_id = ?"
        with self._writing() as db:
            for id, is_closed in closed.items():
                db.execute(closing if is_closed else opening, (id,))

    def delete(self, ids: Collection[int]) -> None:
        """Their numbers are never given to other games."""
        with self._writing() as db:
            for id in sorted(set(ids)):
                query = "DELETE FROM progress WHERE game_id = ?"
                if not (0 < id < _LAST_ID and db.execute(query, (id,)).rowcount):
                    raise NoSuchGameError("games.no_such_game", id=id)
                db.execute("DELETE FROM events WHERE game_id = ?", (id,))
                db.execute("DELETE FROM games WHERE id = ?", (id,))

    def listing(
        self,
        *,
        over: bool | None = None,
        limit: int = MAX_GAMES,
        offset: int = 0,
        ids: Collection[int] | None = None,
        public: bool = False,
    ) -> list[Listed]:
        """The latest to have moved come first. `public` leaves out the private games."""
        chosen = "1" if ids is None else "id IN (SELECT value FROM json_each(:ids))"
        query = f"""SELECT id, game, summary, moved_at FROM games JOIN progress ON game_id = id
            WHERE {chosen} AND (:over IS NULL OR over = :over)
                AND NOT (:public AND json_extract(setup, '$.{HOSTING}.private') IS 1)
            ORDER BY moved_at DESC, id DESC LIMIT :limit OFFSET :offset"""
        numbers = json.dumps([*(ids or ())])
        values = {"over": over, "ids": numbers, "public": public, "limit": limit, "offset": offset}
        with self._turn, self.store.reading() as db:
            rows = db.execute(query, values).fetchall()
        return [Listed(id, game, _summary(stored), at) for id, game, stored, at in rows]

    def unfinished_under(self, ruleset: str) -> list[int]:
        """By the ruleset's name."""
        query = """SELECT id FROM games JOIN progress ON game_id = id
            WHERE NOT over AND json_extract(setup, '$.ruleset') = ? ORDER BY id"""
        with self._turn, self.store.reading() as db:
            return [id for (id,) in db.execute(query, [ruleset])]

    def start_clock(self, id: int) -> None:
        """Start a game's clock from where it was last stored."""
        with self._writing() as db:
            db.execute("UPDATE progress SET attended_at = ? WHERE game_id = ?", (time.time(), id))

    def store_clocks(
        self, ids: Collection[int], *, leaving: bool = False
    ) -> list[tuple[int, Position, float]]:
        """Store these games' clocks, and keep them running. Gives each id, position and time."""
        chosen = "WHERE game_id IN (SELECT value FROM json_each(:ids))"
        with self._writing() as db:
            wall = time.time()
            values = {"wall": wall, "until": None if leaving else wall, "ids": json.dumps([*ids])}
            db.execute(
                f"UPDATE progress SET elapsed = {_CLOCK}, attended_at = :until {chosen}", values
            )
            query = f"SELECT game_id, seq, moved_at, elapsed FROM progress {chosen}"
            return [(id, Position(seq, at), now) for id, seq, at, now in db.execute(query, values)]

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._turn, self.store.writing() as db:
            yield db


def _append(
    db: sqlite3.Connection, id: int, after: Position, events: Sequence[Json], summary: Summary
) -> str:
    seq = after.seq
    if seq + len(events) > MAX_EVENTS:
        raise SlovoError("games.too_many_events", limit=MAX_EVENTS)
    stamp = _stamp()
    # The clock is stored with the move, so that after a crash it is never behind an event.
    query = f"""UPDATE progress SET seq = :next, summary = :summary, over = :over,
            moved_at = :stamp, elapsed = {_CLOCK},
            attended_at = iif(:wall - attended_at BETWEEN 0 AND {SILENCE}, :wall, NULL)
        WHERE game_id = :id AND seq = :seq AND moved_at = :moved_at"""
    values = {"id": id, "seq": seq, "next": seq + len(events), "stamp": stamp, "wall": time.time()}
    values |= {"summary": json.dumps(summary), "over": summary.over, "moved_at": after.moved_at}
    if not db.execute(query, values).rowcount:
        raise StaleMoveError("games.stale")
    rows = [(id, number, json.dumps(event), stamp) for number, event in enumerate(events, seq + 1)]
    db.executemany("INSERT INTO events VALUES (?, ?, ?, ?)", rows)
    return stamp


def _summary(stored: str) -> Summary:
    players, scores, over, stand_in = json.loads(stored)
    return Summary(tuple(players), tuple(scores), over, stand_in)


def _stamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
