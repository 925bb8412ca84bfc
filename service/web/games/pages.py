"""The list of games, the form that starts one, and the page on which one is played."""

from datasette import Response

from lexicon.resources import table
from rules.games import fields
from rules.games.board.table import GAMES, description
from rules.games.referee import Json
from service.games.boards import Boards
from service.games.kinds import FAMILIES, Viewer
from service.web.errors import ForbiddenError
from service.web.games.api import MAX_LISTED, control_path
from service.web.games.hall import hall_of, is_key, read_game
from service.web.routing import get
from service.web.visit import YEAR, Visit, blocking, redirect

_KEY_COOKIE = "slovo_game"
_FINISHED_LISTED = 30


async def index(visit: Visit) -> Response:
    listing = hall_of(visit.site).games.log.listing
    return await visit.render(
        "games/index.html",
        kinds=list(FAMILIES),
        board_games=GAMES,
        under_way=await blocking(listing, over=False, limit=MAX_LISTED),
        finished=await blocking(listing, over=True, limit=_FINISHED_LISTED),
    )


async def new_game(visit: Visit) -> Response:
    game = fields.choice(visit.query, "game", FAMILIES, "kriskros")
    config = {"game": game, "family": FAMILIES[game]}
    options = await blocking(_board_options, visit, game) if game in GAMES else {}
    return await visit.render(
        "games/new.html", config=config | {"options": options}, catalogue=_catalogue(visit, game)
    )


async def take_control(visit: Visit) -> Response:
    """The key moves from the link to a cookie, so that a copied address gives nothing away."""
    game = await blocking(read_game, visit)
    if not is_key(game, visit.query.get("key", "")):
        raise ForbiddenError("games.wrong_link")
    path = f"/games/{game.id}"
    response = redirect(path)
    response.set_cookie(_KEY_COOKIE, game.key, max_age=YEAR, path=path, httponly=True)
    return response


async def play(visit: Visit) -> Response:
    return await _game_page(visit, visit.cookies.get(_KEY_COOKIE, ""))


async def watch(visit: Visit) -> Response:
    return await _game_page(visit, "")


async def _game_page(visit: Visit, key: str) -> Response:
    game = await blocking(read_game, visit)
    controls = is_key(game, key)
    links = {"watch": visit.shareable(f"/games/{game.id}/watch")}
    if controls:
        links["control"] = visit.shareable(control_path(game))
    config = {
        "game": game.game,
        "family": FAMILIES[game.game],
        "key": key if controls else None,
        "view": await blocking(game.view, Viewer(visit.language, controls)),
    }
    catalogue = _catalogue(visit, game.game)
    return await visit.render("games/game.html", config=config, links=links, catalogue=catalogue)


def _board_options(visit: Visit, game: str) -> Json:
    boards, described = Boards(visit.home), description(game)
    return {
        "rulesets": list(visit.site.ruleset_titles(visit.language).items()),
        "ruleset": described["ruleset"],
        "turn_seconds": described["turn_seconds"],
        "boards": boards.names(),
        "board": boards.default(game),
        "standard_stands_in": not described["board_is_printed"],
    }


def _catalogue(visit: Visit, game: str) -> Json:
    """The texts of the shell and of this game's script."""
    areas = ["games", "board"] if game in GAMES else ["games", "table", FAMILIES[game]]
    return {
        name: texts[visit.language]
        for area in areas
        for name, texts in table(f"messages/page_{area}").items()
    }


ROUTES = [
    get("/games", index),
    get("/games/new", new_game),
    get("/games/{id}", play),
    get("/games/{id}/watch", watch),
    get("/games/{id}/control", take_control),
]
