"""The keys to a game: one controls all of it, and one for each seat is derived from that."""

from lexicon.support.messages import Language
from lexicon.support.secret_keys import derived_key, is_key
from rules.games.referee import Json
from service.games.game import Game
from service.games.kinds import Viewer


def seat_key(game: Game, seat: int) -> str:
    return f"{seat + 1}.{derived_key(game.key, str(seat), length=24)}"


def seat_of_key(game: Game, given: str) -> int | None:
    seats = range(len(game.summary.players))
    return next((seat for seat in seats if is_key(seat_key(game, seat), given)), None)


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
