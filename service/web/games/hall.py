"""The games that one server serves: their clocks, their followers, and who controls them."""

import asyncio
import secrets
import threading
from contextlib import suppress
from functools import cache

from lexicon.errors import SlovoError
from service.games.attendant import Attendant
from service.games.games import Game, Games
from service.games.log import NoSuchGameError
from service.web.errors import BusyError
from service.web.site import Site
from service.web.visit import Visit, blocking

MAX_FOLLOWERS = 2000
LONGEST_WAIT = 25.0  # shorter than the time after which proxies drop a silent request
_GLANCE = 0.3


class Hall:
    def __init__(self, site: Site) -> None:
        self.games = Games(site.home, lambda: site.judge)
        self.attendant = Attendant(self.games)
        self._followers: dict[asyncio.Event, tuple[int, int]] = {}
        self._lookout: asyncio.Task[None] | None = None

    async def wait_for_move(self, id: int, seq: int) -> None:
        """Until the game has other than `seq` events, or for LONGEST_WAIT."""
        if len(self._followers) >= MAX_FOLLOWERS:
            raise BusyError("games.too_many_followers", limit=MAX_FOLLOWERS)
        moved = asyncio.Event()
        self._followers[moved] = id, seq
        if self._lookout is None or self._lookout.done():
            self._lookout = asyncio.create_task(self._look_out())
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

    async def _look_out(self) -> None:
        """Notices time-outs, and moves made at a terminal."""
        while self._followers:
            await asyncio.sleep(_GLANCE)
            ids = {id for id, _ in self._followers.values()}
            with suppress(SlovoError):  # each follower meets the cause when it reads its game
                self.wake(await blocking(self.games.log.sequences, ids))


def hall_of(site: Site) -> Hall:
    with _opening:
        return _hall_of(site)


_hall_of = cache(Hall)
_opening = threading.Lock()  # two first requests at once must not get a hall each


def game_id(visit: Visit) -> int:
    given = visit.path_values["id"]
    if not (given.isdecimal() and len(given) < 10):
        raise NoSuchGameError("games.no_such_game", id=given[:20])
    return int(given)


def read_game(visit: Visit) -> Game:
    """It reads the disk, so call it off the event loop."""
    return hall_of(visit.site).attendant.get(game_id(visit))


def is_key(game: Game, given: str) -> bool:
    return given.isascii() and secrets.compare_digest(game.key, given)
