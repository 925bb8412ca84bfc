"""Starting games and making moves: the one way in, for the terminal and the server alike."""

import json
import secrets
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from rules.games import fields
from rules.games.chance import MAX_SEED
from rules.games.referee import UNDO, History, Json, MalformedError, replay
from service.games.kinds import Context, Kind, Viewer, kind_of
from service.judge import Judge
from service.stores.games import GameLog, StaleMoveError

MAX_MOVE_BYTES = 10_000
_REMEMBERED = 500


@dataclass(frozen=True)
class Game:
    """A stored game at one moment."""

    id: int
    game: str
    kind: Kind[Any]
    key: str  # whoever has it controls the game
    started_at: str
    setup: Json
    events: tuple[Json, ...]
    history: History[Any]
    context: Context

    @property
    def state(self) -> Any:
        return self.history.state

    @property
    def seq(self) -> int:
        return len(self.events)

    def after(self, events: Sequence[Json]) -> "Game":
        history = self.history
        for event in events:
            history = history.after(event)
        return replace(self, events=(*self.events, *events), history=history)

    def view(self, viewer: Viewer) -> Json:
        return {
            "id": self.id,
            "game": self.game,
            "seq": self.seq,
            "started_at": self.started_at,
            **self.kind.summary(self.state)._asdict(),
            "controls": viewer.controls,
            "can_undo": self.history.previous is not None,
            "state": self.kind.view(self.state, viewer, self.context),
        }


class Games:
    """Safe to share between threads, and beside other processes on the same home."""

    def __init__(self, home: Path, judge: Callable[[], Judge] | None = None) -> None:
        self.log = GameLog(home)
        self.context = Context(home, judge or cache(lambda: Judge(home)))
        self._known: dict[int, Game] = {}
        self._lock = threading.Lock()

    def start(self, options: Json) -> Game:
        """A new game of the kind `options["game"]`."""
        seed = fields.integer(options, "seed", 0, MAX_SEED, secrets.randbelow(MAX_SEED))
        kind = kind_of(options.get("game"))
        return self.add(options["game"], kind.setup({**options, "seed": seed}, self.context))

    def add(self, game: str, setup: Json, events: Sequence[Json] = (), now: float = 0) -> Game:
        """Store a game whose setup is whole, with the events that it has had so far."""
        kind = kind_of(game)
        summary = kind.summary(replay(kind.referee, setup, events).state)
        return self.get(self.log.create(game, setup, events, summary, now))

    def get(self, id: int) -> Game:
        game = self._known.get(id)
        stored = self.log.read(id, after=game.seq if game else 0)
        if game is None:
            kind, setup = kind_of(stored.game), json.loads(stored.setup)
            start = replay(kind.referee, setup)
            game = Game(
                id, stored.game, kind, stored.key, stored.started_at, setup, (), start, self.context
            )
        game = replace(game.after(stored.events), context=self.context._replace(now=stored.now))
        return self._remember(game)

    def at(self, id: int, seq: int, now: float) -> Game:
        """`get`, without the disk if the game is remembered with just these events."""
        game = self._known.get(id)
        if game is None or game.seq != seq:
            return self.get(id)
        return replace(game, context=self.context._replace(now=now))

    def move(self, id: int, move: Json, seq: int | None = None) -> Game:
        return self.make(self.get(id), move, seq)

    def make(self, before: Game, move: Json, seq: int | None = None) -> Game:
        """Make a move, which is on disk when this returns. A refused one changes nothing.

        `seq` is the number of events that the sender has seen; StaleMoveError says there are more.
        """
        if len(json.dumps(move)) > MAX_MOVE_BYTES:
            raise MalformedError("games.move_too_large", limit=MAX_MOVE_BYTES)
        if seq is not None and seq != before.seq:
            raise StaleMoveError("games.stale")
        kind = before.kind
        if move.get("type") == UNDO:
            events = [{"type": UNDO, "at": round(before.context.now, 3)}]
        else:
            events = kind.events(before.state, move, before.context)
        # The state is made from the events as they will be read back.
        after = before.after(json.loads(json.dumps(events)))
        self.log.append(before.id, before.seq, events, kind.summary(after.state))
        kind.recorded(after.state, events, before.context)
        return self._remember(after)

    def _remember(self, game: Game) -> Game:
        with self._lock:
            self._known.pop(game.id, None)
            self._known[game.id] = game
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]
        return game
