"""Making the computer's moves. Nothing of a thought is kept: a game that waits is asked again."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from service.games.games import Game, Games
from service.games.kinds import ComputerMove
from service.stores.games.games import StaleMoveError


def after_computer(games: Games, game: Game) -> Game:
    """The game once it no longer waits for the computer."""
    while search := game.kind.computer_search(game.state):
        move = ComputerMove(game.context.run(search))
        now = games.get(game.id)  # with the time that thinking took
        with suppress(StaleMoveError):  # someone took a move back meanwhile
            if now.position == game.position:
                games.make(now, move)
        game = games.get(game.id)
    return game


class ComputerTurns:
    """A server's computer players, who think in the background, one game after another."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._thread = ThreadPoolExecutor(1, "computer-turns")
        self._thinking: dict[int, Future[None]] = {}
        self._lock = threading.Lock()

    def start_for(self, game: Game) -> Future[None] | None:
        """None unless the game waits for the computer."""
        if not game.kind.computer_search(game.state):
            return None
        with self._lock:
            if game.id not in self._thinking:
                self._thinking[game.id] = self._thread.submit(self._think, game.id)
            return self._thinking[game.id]

    def _think(self, id: int) -> None:
        try:
            after_computer(self._games, self._games.get(id))
        finally:
            with self._lock:
                del self._thinking[id]
        # A person may have moved just as this thought was ending.
        self.start_for(self._games.get(id))
