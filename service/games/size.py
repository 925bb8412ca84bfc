"""How large a visitor may make a game. Its disk and memory grow with each of these."""

from lexicon.support.errors import SlovoError
from rules.games.referee import MENDS, Json
from service.games.game import Game

MOST_EVENTS = 5000  # Knister for 100 players has 2,525
MOST_BYTES = 1_000_000
MOST_MENDS = 500
MOST_REPLAYED = 5000  # later moves that a game's corrections have played again


def check_room(game: Game, move: Json) -> None:
    if _is_full(game):
        raise SlovoError("games.visitor_size", events=MOST_EVENTS, kilobytes=MOST_BYTES // 1000)
    is_mended_enough = game.mends >= MOST_MENDS or game.history.replayed >= MOST_REPLAYED
    if is_mended_enough and move.get("type") in MENDS:
        raise SlovoError("games.visitor_mends")


def is_too_large(game: Game) -> bool:
    """For one that comes whole, as a record."""
    return _is_full(game) or game.history.replayed > MOST_REPLAYED


def _is_full(game: Game) -> bool:
    return game.seq >= MOST_EVENTS or game.size >= MOST_BYTES
