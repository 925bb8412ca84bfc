"""The list of games, the form that starts one, and the page on which one is played."""

from typing import NamedTuple

from datasette import Response

from lexicon.support.messages import area_texts
from lexicon.support.secret_keys import is_key
from rules.games import fields
from rules.games.board.settings import GAMES
from rules.games.referee import Json
from service.games.game import Game
from service.games.kinds import FAMILIES
from service.games.links import control_path, page_path, watch_key, watch_path
from service.web.games.api import asked_page
from service.web.games.boards import start_options
from service.web.games.held import held_seat, hold
from service.web.games.listing import listed, own_games
from service.web.games.served import (
    KEY_COOKIE,
    SEAT_COOKIE,
    game_id,
    is_visitor,
    may_read_names,
    read_game,
    served_games,
    viewer_with,
)
from service.web.http.errors import ForbiddenError
from service.web.http.qr import qr_svg
from service.web.http.request import YEAR, WebRequest, blocking, link, redirect
from service.web.http.routing import get

_LISTED = 30
_MOST_OFFERED = 9  # seats on the game's own page; more would bury it


class Seat(NamedTuple):
    number: int  # from 0
    name: str
    path: str
    url: str


async def index(request: WebRequest) -> Response:
    """The first page of both lists, or a later page of one."""
    asked, number = asked_page(request)

    def lists() -> Json:
        own, log = own_games(request), served_games(request.state).games.log
        pages = {
            over: listed(request, over=over, size=_LISTED, number=number)
            for over in ((False, True) if number == 1 else (asked,))
        }
        return {
            "pages": pages,
            "paths": {id: page_path(id, held.seat) for id, held in own.items()},
            "own": log.listing(over=False, ids=own, public=True) if number == 1 else [],
        }

    def list_path(over: bool, number: int) -> str:
        return link("/games", over=over and "true", page=number) if number > 1 else "/games"

    return await request.render(
        "games/index.html",
        kinds=list(FAMILIES),
        board_games=GAMES,
        page_number=number,
        list_path=list_path,
        **await blocking(lists),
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
    await blocking(_leave_seat, request)
    game = await blocking(read_game, request)
    key = request.query.get("key", "")
    viewer = viewer_with(request, game, key)
    if not viewer.controls:
        raise ForbiddenError("games.wrong_link")
    # A seat has a page of its own, so that a referee who opens its link keeps control.
    path = page_path(game.id, viewer.own)
    cookie = KEY_COOKIE if viewer.own is None else SEAT_COOKIE
    response = redirect(path)
    response.set_cookie(cookie, key, max_age=YEAR, path=path, httponly=True)
    hold(request, response, game, viewer.own)
    return response


def _leave_seat(request: WebRequest) -> None:
    """Whoever took the wrong seat and now takes another has not filled both."""
    served = served_games(request.state)
    game = served.games.get(game_id(request))
    if (seat := held_seat(request, game)) is not None:
        served.seat(game, seat, taken=False)


async def play(request: WebRequest) -> Response:
    game = await blocking(read_game, request)
    seat = held_seat(request, game)
    if seat is not None and not _has_control(request, game):
        return redirect(page_path(game.id, seat))
    return await _game_page(request, game, request.cookies.get(KEY_COOKIE, ""))


async def play_seat(request: WebRequest) -> Response:
    game = await blocking(read_game, request)
    return await _game_page(request, game, request.cookies.get(SEAT_COOKIE, ""))


async def seat_links(request: WebRequest) -> Response:
    def links() -> list[tuple[Seat, str]]:
        game = read_game(request)
        if not _has_control(request, game):
            raise ForbiddenError("games.needs_key")
        return [(seat, qr_svg(seat.url, seat.name)) for seat in _seats(request, game)]

    return await request.render(
        "games/seats.html", seats=await blocking(links), id=game_id(request)
    )


async def watch(request: WebRequest) -> Response:
    return await _game_page(request, await blocking(read_game, request), "")


async def _game_page(request: WebRequest, game: Game, key: str) -> Response:
    viewer, has_control = viewer_with(request, game, key), _has_control(request, game)
    named = viewer.controls or has_control or may_read_names(request, game)
    watching = watch_path(game) if named else f"/games/{game.id}/watch"
    links = {} if game.hosting.private else {"watch": request.shareable(watching)}
    if viewer.controls and viewer.own is None:
        links["control"] = request.shareable(control_path(game))
    manages = viewer.controls and has_control
    config = {
        "game": game.game,
        "family": FAMILIES[game.game],
        "key": key if viewer.controls else None,
        "watch_key": watch_key(game.key) if named and not game.hosting.private else None,
        "view": await blocking(game.view, viewer._replace(seat=viewer.own)),
    }
    response = await request.render(
        "games/game.html",
        config=config,
        links=links,
        catalogue=catalogue_for(request, game.game),
        cancelled=bool(key) and not viewer.controls,
        member=request.member,
        hosting=game.hosting,
        named=named,
        manages=manages,
        seats=_seats(request, game) if manages and _offers_seats(game) else [],
    )
    if viewer.controls or (named and is_visitor(request)):
        hold(
            request, response, game, held_seat(request, game) if viewer.own is None else viewer.own
        )
    return response


def _has_control(request: WebRequest, game: Game) -> bool:
    """The control link's cookie also comes with the pages of the game's seats."""
    return is_key(game.key, request.cookies.get(KEY_COOKIE, ""))


def _offers_seats(game: Game) -> bool:
    return 1 < len(game.summary.players) <= _MOST_OFFERED and not game.setup.get("computer")


def _seats(request: WebRequest, game: Game) -> list[Seat]:
    paths = [control_path(game, seat) for seat in range(len(game.summary.players))]
    return [
        Seat(seat, name, path, request.shareable(path))
        for seat, (name, path) in enumerate(zip(game.summary.players, paths, strict=True))
    ]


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
