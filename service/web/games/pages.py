"""The list of games, the form that starts one, and the page on which one is played."""

from datasette import Response

from lexicon.support.messages import area_texts
from lexicon.support.secret_keys import is_key
from rules.games import fields
from rules.games.board.settings import GAMES
from rules.games.referee import Json
from service.games.kinds import FAMILIES
from service.games.links import control_path
from service.web.games.api import MAX_LISTED
from service.web.games.boards import start_options
from service.web.games.served import (
    KEY_COOKIE,
    SEAT_COOKIE,
    game_id,
    read_game,
    served_games,
    viewer_with,
)
from service.web.http.errors import ForbiddenError
from service.web.http.qr import qr_svg
from service.web.http.request import YEAR, WebRequest, blocking, redirect
from service.web.http.routing import get

_FINISHED_LISTED = 30


async def index(request: WebRequest) -> Response:
    listing = served_games(request.state).games.log.listing
    return await request.render(
        "games/index.html",
        kinds=list(FAMILIES),
        board_games=GAMES,
        under_way=await blocking(listing, over=False, limit=MAX_LISTED, public=True),
        finished=await blocking(listing, over=True, limit=_FINISHED_LISTED, public=True),
    )


async def new_game(request: WebRequest) -> Response:
    game = fields.choice(request.query, "game", FAMILIES, "kriskros")
    config = {"game": game, "family": FAMILIES[game]}
    options = await blocking(start_options, request, game) if game in GAMES else {}
    return await request.render(
        "games/new.html",
        config=config | {"options": options},
        catalogue=catalogue_for(request, game),
    )


async def take_control(request: WebRequest) -> Response:
    """The key moves from the link to a cookie, so that a copied address gives nothing away."""
    game = await blocking(read_game, request)
    key = request.query.get("key", "")
    viewer = viewer_with(request, game, key)
    if not viewer.controls:
        raise ForbiddenError("games.wrong_link")
    # A seat has a page of its own, so that a referee who opens its link keeps control.
    path, cookie = f"/games/{game.id}", KEY_COOKIE
    if viewer.own is not None:
        path, cookie = f"{path}/seat/{viewer.own + 1}", SEAT_COOKIE
    response = redirect(path)
    response.set_cookie(cookie, key, max_age=YEAR, path=path, httponly=True)
    return response


async def play(request: WebRequest) -> Response:
    return await _game_page(request, request.cookies.get(KEY_COOKIE, ""))


async def play_seat(request: WebRequest) -> Response:
    return await _game_page(request, request.cookies.get(SEAT_COOKIE, ""))


async def seat_links(request: WebRequest) -> Response:
    def links() -> list[tuple[str, str, str]]:
        game = read_game(request)
        if not is_key(game.key, request.cookies.get(KEY_COOKIE, "")):
            raise ForbiddenError("games.needs_key")
        players = game.summary.players
        urls = [request.shareable(control_path(game, seat)) for seat in range(len(players))]
        return [(name, url, qr_svg(url, name)) for name, url in zip(players, urls, strict=True)]

    return await request.render(
        "games/seats.html", seats=await blocking(links), id=game_id(request)
    )


async def watch(request: WebRequest) -> Response:
    return await _game_page(request, "")


async def _game_page(request: WebRequest, key: str) -> Response:
    game = await blocking(read_game, request)
    viewer = viewer_with(request, game, key)
    links = {} if game.hosting.private else {"watch": request.shareable(f"/games/{game.id}/watch")}
    if viewer.controls and viewer.own is None:
        links["control"] = request.shareable(control_path(game))
    config = {
        "game": game.game,
        "family": FAMILIES[game.game],
        "key": key if viewer.controls else None,
        "view": await blocking(game.view, viewer._replace(seat=viewer.own)),
    }
    return await request.render(
        "games/game.html",
        config=config,
        links=links,
        catalogue=catalogue_for(request, game.game),
        cancelled=bool(key) and not viewer.controls,
        member=request.member,
        hosting=game.hosting,
    )


def catalogue_for(request: WebRequest, game: str) -> Json:
    """The texts of the shell and of this game's script."""
    areas = ["games", "board", "analysis"] if game in GAMES else ["games", "table", FAMILIES[game]]
    return {
        name: texts[request.language]
        for area in areas
        for name, texts in area_texts(f"page_{area}").items()
    }


ROUTES = [
    get("/games", index),
    get("/games/new", new_game),
    get("/games/{id}", play),
    get("/games/{id}/seats", seat_links),
    get("/games/{id}/seat/{seat}", play_seat),
    get("/games/{id}/watch", watch),
    get("/games/{id}/control", take_control),
]
