"""The keys to a game: one controls all of it, and one for each seat is derived from that."""

import hmac
import secrets

from lexicon.support.messages import Language
from rules.games.referee import Json
from service.games.game import Game
from service.games.kinds import Viewer


def seat_key(game: Game, seat: int) -> str:
    digest = hmac.new(game.key.encode(), str(seat).encode(), "sha256").hexdigest()
    return f"{seat + 1}.{digest[:24]}"


def is_key(game: Game, given: str) -> bool:
    return _same(game.key, given)


def seat_of_key(game: Game, given: str) -> int | None:
    number = given.partition(".")[0]
    seat = int(number) - 1 if number.isdecimal() and len(number) < 4 else -1
    fits = 0 <= seat < len(game.summary.players) and _same(seat_key(game, seat), given)
    return seat if fits else None


def control_path(game: Game, seat: int | None = None) -> str:
    return f"/games/{game.id}/control?key={game.key if seat is None else seat_key(game, seat)}"


def with_links(game: Game, language: Language) -> Json:
    """What is given to whoever starts a game: its key, its links and their view of it."""
    links = {
        "control": control_path(game),
        "watch": f"/games/{game.id}/watch",
        "seats": [control_path(game, seat) for seat in range(len(game.summary.players))],
    }
    return {"key": game.key, "links": links, "game": game.view(Viewer(language, controls=True))}


def _same(key: str, given: str) -> bool:
    return given.isascii() and secrets.compare_digest(key, given)
