"""The games that one server serves: their clocks, their followers, and who controls them."""

import asyncio
import threading
from contextlib import suppress
from functools import cache

from lexicon.support.errors import SlovoError
from lexicon.support.secret_keys import is_key
from rules.games.referee import Json
from service.games.clocks import GameClocks
from service.games.computer import ComputerTurns
from service.games.games import Game, Games
from service.games.kinds import Viewer
from service.games.links import seat_of_key
from service.games.worker import Worker
from service.stores.games.games import NoSuchGameError
from service.web.http.errors import BusyError
from service.web.http.request import WebRequest, blocking
from service.web.http.state import ServerState

KEY_COOKIE, SEAT_COOKIE = "slovo_game", "slovo_seat"
MAX_FOLLOWERS = 2000
LONGEST_WAIT = 25.0  # shorter than the time after which proxies drop a silent request
_POLL_SECONDS = 0.3


class ServedGames:
    def __init__(self, state: ServerState) -> None:
        self.worker = Worker(state.home)
        self.importer = Worker(state.home)  # its own, so that the computer does not wait either
        self.games = Games(state.home, lambda: state.judge, self.worker)
        self.computer = ComputerTurns(self.games)
        self.clocks = GameClocks(self.games)
        self._followers: dict[asyncio.Event, tuple[int, tuple[int, str]]] = {}
        self._poller: asyncio.Task[None] | None = None

    def attend(self, game: Game) -> Game:
        """The game, whose clock runs and whose computer thinks from now on, if they should."""
        self.computer.start_for(game)
        return self.clocks.run_for(game)

    def start(self, options: Json) -> Game:
        game = self.games.start(options)
        if preparation := game.kind.preparation(game.state):
            self.worker.submit(preparation)
        return self.attend(game)

    async def wait_for_move(self, game: Game) -> None:
        """Until the game has moved on, has a new key or is gone, or for LONGEST_WAIT."""
        if len(self._followers) >= MAX_FOLLOWERS:
            raise BusyError("games.too_many_followers", limit=MAX_FOLLOWERS)
        moved = asyncio.Event()
        self._followers[moved] = game.id, (game.seq, game.key)
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(moved.wait(), LONGEST_WAIT)
        finally:
            del self._followers[moved]

    def wake(self, id: int) -> None:
        """Answer a game's followers, as it has changed."""
        for moved, (followed, _) in self._followers.items():
            if followed == id:
                moved.set()

    async def _poll(self) -> None:
        """Notices time-outs, and what is done at a terminal."""
        while self._followers:
            await asyncio.sleep(_POLL_SECONDS)
            followers = dict(self._followers)
            with suppress(SlovoError):  # each follower meets the cause when it reads its game
                ids = {id for id, _ in followers.values()}
                versions = await blocking(self.games.log.versions, ids)
                for moved, (id, seen) in followers.items():
                    if versions.get(id) != seen:
                        moved.set()


def served_games(state: ServerState) -> ServedGames:
    with _opening:
        return _served_games(state)


_served_games = cache(ServedGames)
_opening = threading.Lock()  # or two first requests at once would each make a ServedGames


def game_id(request: WebRequest) -> int:
    return request.path_id(NoSuchGameError("games.no_such_game", id=request.path_values["id"][:20]))


def read_game(request: WebRequest) -> Game:
    """It reads the disk, so call it off the event loop."""
    served = served_games(request.state)
    game = served.games.get(game_id(request))
    if game.hosting.private and not request.member:
        cookies = (request.cookies.get(name) for name in (KEY_COOKIE, SEAT_COOKIE))
        keys = (bearer_key(request), request.query.get("key"), *cookies)
        if not any(key and viewer_with(request, game, key).controls for key in keys):
            raise NoSuchGameError("games.no_such_game", id=game.id)
    return served.attend(game)


def bearer_key(request: WebRequest) -> str | None:
    scheme, _, key = request.raw.headers.get("authorization", "").partition(" ")
    return key if scheme.lower() == "bearer" else None


def viewer_with(request: WebRequest, game: Game, key: str) -> Viewer:
    own = seat_of_key(game, key)
    return Viewer(request.language, own is not None or is_key(game.key, key), own=own)
