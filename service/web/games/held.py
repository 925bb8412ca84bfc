"""The games whose links a browser has opened, kept in one cookie. It gives no control of any."""

import re
from typing import NamedTuple

from datasette import Response

from lexicon.support.secret_keys import is_key
from service.games.game import Game
from service.games.links import watch_key
from service.web.http.request import YEAR, WebRequest

_COOKIE = "slovo_games"
_MOST_HELD = 30
_ENTRY = re.compile(r"([0-9]{1,9})\.([0-9a-f]{1,40})\.([0-9]{0,3})")


class Held(NamedTuple):
    key: str  # for watching
    seat: int | None


def held_games(request: WebRequest) -> dict[int, Held]:
    """By their numbers, as the browser claims them. Check each with `is_held`."""
    entries = _ENTRY.findall(request.cookies.get(_COOKIE, ""))[:_MOST_HELD]
    return {int(id): Held(key, int(seat) if seat else None) for id, key, seat in entries}


def is_held(held: Held | None, game_key: str) -> bool:
    return held is not None and is_key(watch_key(game_key), held.key)


def held_seat(request: WebRequest, game: Game) -> int | None:
    held = held_games(request).get(game.id)
    return held.seat if held and is_held(held, game.key) else None


def hold(request: WebRequest, response: Response, game: Game, seat: int | None) -> None:
    """A tournament's game is reached from its table's page instead."""
    if game.hosting.private:
        return
    others = [(id, held) for id, held in held_games(request).items() if id != game.id]
    latest = [(game.id, Held(watch_key(game.key), seat)), *others][:_MOST_HELD]
    value = "-".join(f"{id}.{key}.{'' if seat is None else seat}" for id, (key, seat) in latest)
    response.set_cookie(_COOKIE, value, max_age=YEAR, httponly=True)
