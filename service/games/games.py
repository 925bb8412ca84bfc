"""Starting games and making moves: the one way in, for the terminal and the server alike."""

import json
import secrets
import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from lexicon.support.recent import Recent
from rules.games import fields
from rules.games.chance import MAX_SEED
from rules.games.history import ConflictError, replay
from rules.games.pruning import pruned
from rules.games.referee import Json, MalformedError
from service.games import conflicts, moves
from service.games.game import TOKEN, Game, Hosting
from service.games.kinds import Context, kind_of
from service.games.worker import Worker
from service.judge import Judge
from service.stores.games.games import HOSTING, GameLog, Position, StaleMoveError

__all__ = ["MAX_MOVE_BYTES", "Game", "Games"]

MAX_MOVE_BYTES = 10_000
_REMEMBERED = 500
_LOCKS = 64


class Games:
    """Safe to share between threads, and beside other processes on the same home."""

    def __init__(
        self, home: Path, judge: Callable[[], Judge] | None = None, worker: Worker | None = None
    ) -> None:
        self.log = GameLog(home)
        self.context = Context(home, judge or cache(lambda: Judge(home)), worker=worker)
        self._known = Recent[int, Game](_REMEMBERED)
        self._lock = threading.Lock()
        self._moving = [threading.Lock() for _ in range(_LOCKS)]

    def start(self, options: Json, *, private: bool = False, back: str = "") -> Game:
        """A new game of the kind `options["game"]`. The other two are as in Hosting."""
        seed = fields.integer(options, "seed", 0, MAX_SEED, secrets.randbelow(MAX_SEED))
        setup = kind_of(options.get("game")).setup({**options, "seed": seed}, self.context)
        return self.add(options["game"], setup, hosting=Hosting(private, back))

    def add(
        self,
        game: str,
        setup: Json,
        events: Sequence[Json] = (),
        now: float = 0,
        hosting: Hosting | None = None,
    ) -> Game:
        """Store a game whose setup is whole, with the events that it has had so far."""
        kind = kind_of(game)
        events = pruned(replay(kind.referee, setup), events)
        summary = kind.summary(replay(kind.referee, setup, events).state)
        setup = {name: value for name, value in setup.items() if name != HOSTING}
        if hosting and any(hosting):
            setup[HOSTING] = hosting._asdict()
        return self.get(self.log.create(game, setup, events, summary, now))

    def get(self, id: int) -> Game:
        game = self._known.get(id)
        stored = self.log.read(id, game.position if game else None)
        if game and game.key != stored.key:  # its setup's link back may have been renewed too
            stored = self.log.read(id)
        if game is None or stored.whole:
            kind, setup = kind_of(stored.game), json.loads(stored.setup)
            hosting = Hosting(**setup.pop(HOSTING, {}))
            start = (setup, (), replay(kind.referee, setup), self.context, hosting)
            game = Game(id, stored.game, kind, stored.key, stored.started_at, *start)
        context = self.context._replace(now=stored.now)
        game = game.after(stored.events)
        return self._remember(replace(game, moved_at=stored.moved_at, context=context))

    def at(self, id: int, position: Position, now: float) -> Game:
        """`get`, without the disk if the game is remembered with just these events."""
        game = self._known.get(id)
        if game is None or game.position != position:
            return self.get(id)
        return replace(game, context=self.context._replace(now=now))

    def delete(self, ids: Collection[int]) -> None:
        """All of them for good, or none if one does not exist."""
        self.log.delete(ids)
        with self._lock:
            for id in ids:
                self._known.pop(id, None)

    def move(self, id: int, move: Json, seq: int | None = None) -> Game:
        return self.make(self.get(id), move, seq)

    def make(
        self,
        before: Game,
        move: Json,
        seq: int | None = None,
        *,
        seat: int | None = None,
        token: str = "",
        careful: bool = False,
    ) -> Game:
        """Make a move, which is on disk when this returns. A refused one changes nothing.

        `seq` is the number of events that the sender has seen; StaleMoveError says there are more.
        With `seat`, only that player's own move is allowed. A move whose `token` is known has
        been made, and is not made again. If `careful`, a costly move raises CostlyMoveError.
        """
        if len(json.dumps(move)) > MAX_MOVE_BYTES:
            raise MalformedError("games.move_too_large", limit=MAX_MOVE_BYTES)
        seen = before.seq if seq is None else seq
        # Simultaneous moves queue here, so that each is tried on the game as the last one left it.
        with self._moving[before.id % _LOCKS]:
            try:
                return self._made(before, move, seen, seat, token, careful)
            except StaleMoveError:
                latest = self.get(before.id)
                if latest.key != before.key or latest.seq <= before.seq:
                    raise
                return self._made(latest, move, seen, seat, token, careful)

    def _made(
        self, before: Game, move: Json, seen: int, seat: int | None, token: str, careful: bool
    ) -> Game:
        if token in before.tokens:
            return before
        moves.check_seen(before, move, seen, seat)
        move = move if seat is None else moves.seat_move(before, move, seat)
        # The state is made from the events as they will be read back.
        events = json.loads(json.dumps(moves.events_of(before, move)))
        try:
            events = pruned(before.history, events)
        except ConflictError as conflict:
            raise conflicts.refusal(before, events, conflict, by_seat=seat is not None) from None
        stored = [events[0] | {TOKEN: token}, *events[1:]] if token else events
        after = before.after(stored)
        if careful and (warning := moves.warning(before, after, move, seat)):
            raise moves.CostlyMoveError("games.costly", warning=warning)
        moved_at = self.log.append(before.id, before.position, stored, after.summary)
        before.kind.recorded(after.state, events, before.context)
        return self._remember(replace(after, moved_at=moved_at))

    def _remember(self, game: Game) -> Game:
        with self._lock:
            self._known[game.id] = game
        return game
