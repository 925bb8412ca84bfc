"""The games that one server serves: their clocks, their followers, and who controls them."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import replace
from functools import cache

from lexicon.support.errors import SlovoError
from lexicon.support.recent import Recent
from lexicon.support.secret_keys import is_key
from rules.games.referee import Json
from service.games.clocks import GameClocks
from service.games.computer import ComputerTurns
from service.games.games import Game, Games
from service.games.kinds import Viewer
from service.games.links import seat_of_key, watch_key
from service.games.nameless import NamelessGames
from service.games.worker import Worker
from service.stores.games.games import NoSuchGameError
from service.web.access.host import is_host
from service.web.games.held import held_games, is_held
from service.web.http.errors import BusyError
from service.web.http.request import WebRequest, blocking
from service.web.http.state import ServerState
from service.web.network.listening import MOST_CONNECTIONS

KEY_COOKIE, SEAT_COOKIE = "slovo_game", "slovo_seat"
MAX_FOLLOWERS = 300 if MOST_CONNECTIONS else 2000  # checks need connections too
LONGEST_WAIT = 25.0  # shorter than the time after which proxies drop a silent request
_POLL_SECONDS = 0.3
_MOST_SEATED = 5000  # games


class ServedGames:
    def __init__(self, state: ServerState) -> None:
        self.worker = Worker(state.home)
        self.importer = Worker(state.home)  # its own, so that the computer does not wait either
        self.games = Games(state.home, lambda: state.judge, self.worker)
        self.computer = ComputerTurns(self.games)
        self.clocks = GameClocks(self.games)
        self.nameless = NamelessGames()
        # By a game's key. After a restart the seats' pages ask again at once, so none is stored.
        self._seated = Recent[str, frozenset[int]](_MOST_SEATED)
        self._seating = threading.Lock()
        self._followers: dict[asyncio.Event, Game] = {}
        self._poller: asyncio.Task[None] | None = None

    def attend(self, game: Game, *, begin: bool = False) -> Game:
        """The game, whose clock runs and whose computer thinks from now on, if they should.

        A new game's clock waits for its players to take their seats, unless told to `begin`.
        """
        self.computer.start_for(game)
        seated = self._seated.get(game.key, frozenset())
        waiting = bool(game.awaited_seats - seated) and not (begin or self.clocks.runs(game.id))
        game = game if waiting else self.clocks.run_for(game)
        return replace(game, seated=seated, waiting=waiting)

    def seat(self, game: Game, seat: int, *, taken: bool = True) -> None:
        """Note that this player has a device of their own, or no longer has."""
        with self._seating:
            seated = self._seated.get(game.key, frozenset())
            self._seated[game.key] = seated | {seat} if taken else seated - {seat}

    def start(self, options: Json) -> Game:
        game = self.games.start(options)
        if preparation := game.kind.preparation(game.state):
            self.worker.submit(preparation)
        return self.attend(game)

    async def wait_for_move(self, game: Game) -> None:
        """Until the game has moved on, has a new key or player or is gone, or for LONGEST_WAIT."""
        if len(self._followers) >= MAX_FOLLOWERS:
            raise BusyError("games.too_many_followers", limit=MAX_FOLLOWERS)
        moved = asyncio.Event()
        self._followers[moved] = game
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(moved.wait(), LONGEST_WAIT)
        finally:
            del self._followers[moved]

    def wake(self, id: int) -> None:
        """Answer a game's followers, as it has changed."""
        for moved, followed in self._followers.items():
            if followed.id == id:
                moved.set()

    async def _poll(self) -> None:
        """Notices time-outs, players who sit down, and what is done at a terminal."""
        while self._followers:
            await asyncio.sleep(_POLL_SECONDS)
            followers = dict(self._followers)
            with suppress(SlovoError):  # each follower meets the cause when it reads its game
                ids = {game.id for game in followers.values()}
                versions = await blocking(self.games.log.versions, ids)
                for moved, seen in followers.items():
                    if versions.get(seen.id) != (seen.seq, seen.key) or self._has_sat_down(seen):
                        moved.set()

    def _has_sat_down(self, seen: Game) -> bool:
        has_begun = seen.waiting and self.clocks.runs(seen.id)
        return has_begun or self._seated.get(seen.key, frozenset()) != seen.seated


def served_games(state: ServerState) -> ServedGames:
    with _opening:
        return _served_games(state)


_served_games = cache(ServedGames)
_opening = threading.Lock()  # or two first requests at once would each make a ServedGames


def game_id(request: WebRequest) -> int:
    return request.path_id(NoSuchGameError("games.no_such_game", id=request.path_values["id"][:20]))


def read_game(request: WebRequest) -> Game:
    """The game as this request may see it. It reads the disk, so call it off the event loop."""
    served = served_games(request.state)
    game = served.games.get(game_id(request))
    viewers = [viewer_with(request, game, key) for key in _keys(request)]
    controls = any(viewer.controls for viewer in viewers)
    if game.hosting.private and not (request.member or controls):
        raise NoSuchGameError("games.no_such_game", id=game.id)
    for viewer in viewers:
        if viewer.own is not None:
            served.seat(game, viewer.own)
    # A hand is asked for with the control key only where the players share one screen.
    shares_screen = any(viewer.controls and viewer.own is None for viewer in viewers)
    game = served.attend(game, begin=shares_screen and "seat" in request.query)
    named = controls or may_read_names(request, game)
    return game if named else served.nameless.of(game, request.language)


def is_visitor(request: WebRequest) -> bool:
    return request.member is None and not is_host(request)


def may_read_names(request: WebRequest, game: Game) -> bool:
    """Of a request that does not control the game."""
    watches = any(is_key(watch_key(game.key), key) for key in _keys(request))
    return watches or is_held(held_games(request).get(game.id), game.key) or not is_visitor(request)


def _keys(request: WebRequest) -> list[str]:
    cookies = (request.cookies.get(name) for name in (KEY_COOKIE, SEAT_COOKIE))
    return [key for key in (bearer_key(request), request.query.get("key"), *cookies) if key]


def bearer_key(request: WebRequest) -> str | None:
    scheme, _, key = request.raw.headers.get("authorization", "").partition(" ")
    return key if scheme.lower() == "bearer" else None


def viewer_with(request: WebRequest, game: Game, key: str) -> Viewer:
    own = seat_of_key(game, key)
    return Viewer(request.language, own is not None or is_key(game.key, key), own=own)
