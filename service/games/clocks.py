"""Lets time pass in the games that this process serves. When it stops, so do their clocks."""

import threading
from contextlib import suppress

from lexicon.support.errors import SlovoError
from rules.games.referee import Json
from service.games.games import Game, Games

_TICK = 1.0


class GameClocks:
    def __init__(self, games: Games) -> None:
        self.games = games
        self._running: set[int] = set()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="game-clocks", daemon=True)
        self._thread.start()

    def get(self, id: int) -> Game:
        """The game, whose clock runs from now on if it should."""
        return self.run_for(self.games.get(id))

    def move(self, id: int, move: Json, seq: int | None, *, careful: bool = False) -> Game:
        return self.run_for(self.games.make(self.get(id), move, seq, careful=careful))

    def runs(self, id: int) -> bool:
        return id in self._running

    def run_for(self, game: Game) -> Game:
        if not _needs_clock(game):
            return game
        with self._lock:
            if game.id in self._running:
                return game
            with suppress(SlovoError):  # a game in a read-only home can still be looked at
                self.games.log.start_clock(game.id)
                self._running.add(game.id)
        return self.games.get(game.id)

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        if self._running:
            self.games.log.store_clocks(self._running, leaving=True)

    def tick(self) -> None:
        with self._lock:
            clocks = self.games.log.store_clocks(self._running) if self._running else []
            games = [self.games.at(*clock) for clock in clocks]
            self._running &= {game.id for game in games}  # the others have been deleted
            if idle := {game.id for game in games if not _needs_clock(game)}:
                self.games.log.store_clocks(idle, leaving=True)
                self._running -= idle
        for game in games:
            if move := game.kind.overdue(game.state, game.context.now):
                with suppress(SlovoError):  # the player's own move came first
                    self.games.make(game, move)

    def _run(self) -> None:
        while not self._closed.wait(_TICK):
            # With a full or busy disk the clocks stand, and the next move reports the cause.
            with suppress(SlovoError):
                self.tick()


def _needs_clock(game: Game) -> bool:
    now = game.context.now
    return game.kind.clock_runs(game.state, now) or game.kind.overdue(game.state, now) is not None
