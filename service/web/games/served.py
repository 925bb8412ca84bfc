"""The games that one server serves: their clocks, their followers, and who controls them."""

import asyncio
import secrets
import threading
from contextlib import suppress
from functools import cache

from lexicon.support.errors import SlovoError
from service.games.clocks import GameClocks
from service.games.games import Game, Games
from service.stores.games import NoSuchGameError
from service.web.errors import BusyError
from service.web.request import WebRequest, blocking
from service.web.state import ServerState

MAX_FOLLOWERS = 2000
LONGEST_WAIT = 25.0  # shorter than the time after which proxies drop a silent request
_POLL_SECONDS = 0.3


class ServedGames:
    def __init__(self, state: ServerState) -> None:
        self.games = Games(state.home, lambda: state.judge)
        self.clocks = GameClocks(self.games)
        self._followers: dict[asyncio.Event, tuple[int, int]] = {}
        self._poller: asyncio.Task[None] | None = None

    async def wait_for_move(self, id: int, seq: int) -> None:
        """Until the game has other than `seq` events, or for LONGEST_WAIT."""
        if len(self._followers) >= MAX_FOLLOWERS:
            raise BusyError("games.too_many_followers", limit=MAX_FOLLOWERS)
        moved = asyncio.Event()
        self._followers[moved] = id, seq
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(moved.wait(), LONGEST_WAIT)
        finally:
            del self._followers[moved]

    def wake(self, sequences: dict[int, int]) -> None:
        """Answer the followers who have seen fewer events than their game now has."""
        for moved, (id, seq) in self._followers.items():
            if sequences.get(id, seq) > seq:
                moved.set()

    async def _poll(self) -> None:
        """Notices time-outs, and moves made at a terminal."""
        while self._followers:
            await asyncio.sleep(_POLL_SECONDS)
            ids = {id for id, _ in self._followers.values()}
            with suppress(SlovoError):  # each follower meets the cause when it reads its game
                self.wake(await blocking(self.games.log.sequences, ids))


def served_games(state: ServerState) -> ServedGames:
    with _opening:
        return _served_games(state)


_served_games = cache(ServedGames)
_opening = threading.Lock()  # two first requests at once must not get a served each


def game_id(request: WebRequest) -> int:
    given = request.path_values["id"]
    if not (given.isdecimal() and len(given) < 10):
        raise NoSuchGameError("games.no_such_game", id=given[:20])
    return int(given)


def read_game(request: WebRequest) -> Game:
    """It reads the disk, so call it off the event loop."""
    return served_games(request.state).clocks.get(game_id(request))


def is_key(game: Game, given: str) -> bool:
    return given.isascii() and secrets.compare_digest(game.key, given)
