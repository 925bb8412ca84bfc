"""The keys to a game: one controls all of it, and those for seats and watchers derive from it."""

from lexicon.support.messages import Language
from lexicon.support.secret_keys import derived_key, is_key
from rules.games.referee import Json
from service.games.game import Game
from service.games.kinds import Viewer


def seat_key(game: Game, seat: int) -> str:
    return f"{seat + 1}.{derived_key(game.key, str(seat), length=24)}"


def watch_key(game_key: str) -> str:
    """It shows the players' names, and can change nothing."""
    return derived_key(game_key, "watch")


def watch_path(game: Game) -> str:
    return f"/games/{game.id}/watch?key={watch_key(game.key)}"


def seat_of_key(game: Game, given: str) -> int | None:
    seats = range(len(game.summary.players))
    return next((seat for seat in seats if is_key(seat_key(game, seat), given)), None)


def page_path(id: int, seat: int | None = None) -> str:
    return f"/games/{id}" if seat is None else f"/games/{id}/seat/{seat + 1}"


def control_path(game: Game, seat: int | None = None) -> str:
    return f"/games/{game.id}/control?key={game.key if seat is None else seat_key(game, seat)}"


def with_links(game: Game, language: Language) -> Json:
    """What is given to whoever starts a game: its key, its links and their view of it."""
    links = {
        "control": control_path(game),
        "watch": watch_path(game),
        "seats": [control_path(game, seat) for seat in range(len(game.summary.players))],
    }
    return {"key": game.key, "links": links, "game": game.view(Viewer(language, controls=True))}
