"""The games' JSON API. Anyone may watch; a move or a hidden hand takes the game's key."""

from datasette import Response

from rules.games import fields
from rules.games.referee import Json
from service.games.board.records import Source, export_game, import_game
from service.games.games import Game
from service.games.kinds import Viewer
from service.stores.games import MAX_EVENTS, StaleMoveError
from service.web.errors import ForbiddenError
from service.web.games.served import game_id, is_key, read_game, served_games
from service.web.rate import Rate
from service.web.request import WebRequest, blocking, download, json_response, link
from service.web.routing import get, post

MAX_LISTED = 200
_STARTS = Rate(300, 600)
_IMPORTS = Rate(60, 600)


async def list_games(request: WebRequest) -> Response:
    over = fields.choice(request.query, "over", ("true", "false"), "false") == "true"
    listed = await blocking(
        served_games(request.state).games.log.listing, over=over, limit=MAX_LISTED
    )
    return json_response({"games": [each.to_dict() for each in listed]})


async def start(request: WebRequest) -> Response:
    options = await request.json()
    _STARTS.spend(request)
    served = served_games(request.state)
    game = await blocking(lambda: served.clocks.run_for(served.games.start(options)))
    return json_response(await _created(request, game), 201)


async def upload(request: WebRequest) -> Response:
    _IMPORTS.spend(request)
    name = request.query.get("name", "GCG")[:100]
    source = Source(await request.body(), name, request.query.get("game") or None)
    game, remarks = await blocking(import_game, served_games(request.state).games, source)
    told = [remark.to_dict(request.language) for remark in remarks]
    return json_response(await _created(request, game) | {"remarks": told}, 201)


async def follow(request: WebRequest) -> Response:
    def look(seen: int | None) -> Json | None:
        game = read_game(request)
        viewer = _viewer(request, game)
        return None if game.seq == seen else game.view(viewer)

    after = _number(request, "after", MAX_EVENTS)
    view = await blocking(look, after)
    if view is None:
        await served_games(request.state).wait_for_move(game_id(request), after or 0)
        view = await blocking(look, None)
    return json_response(view)


async def move(request: WebRequest) -> Response:
    body, served = await request.json(), served_games(request.state)

    # All in one trip to a thread: under load each trip costs more than the move itself.
    def make() -> tuple[Json, StaleMoveError | None]:
        game = read_game(request)
        viewer = _controller(request, game)
        seq, made = fields.integer(body, "seq", 0, MAX_EVENTS), fields.mapping(body, "move")
        try:
            return served.clocks.run_for(served.games.make(game, made, seq)).view(viewer), None
        except StaleMoveError as error:
            return read_game(request).view(viewer), error

    view, stale = await blocking(make)
    if stale:
        return json_response(request.error_object(stale) | {"game": view}, stale.status)
    served.wake({view["id"]: view["seq"]})
    return json_response(view)


async def preview(request: WebRequest) -> Response:
    made = fields.mapping(await request.json(), "move")

    def try_out() -> Json:
        game = read_game(request)
        return game.kind.preview(game.state, made, game.context, _controller(request, game))

    return json_response(await blocking(try_out))


async def record(request: WebRequest) -> Response:
    game = await blocking(read_game, request)
    # The controller's screen is shared, so even it gets no racks before the end.
    secrets = _viewer(request, game).controls and game.kind.summary(game.state).over
    content = await blocking(export_game, game, request.language, secrets=secrets)
    return download(content.encode(), f"{game.game}-{game.id}.gcg", "text/plain; charset=utf-8")


def control_path(game: Game) -> str:
    return link(f"/games/{game.id}/control", key=game.key)


async def _created(request: WebRequest, game: Game) -> Json:
    links = {"control": control_path(game), "watch": f"/games/{game.id}/watch"}
    view = await blocking(game.view, Viewer(request.language, controls=True))
    return {"key": game.key, "links": links, "game": view}


def _viewer(request: WebRequest, game: Game) -> Viewer:
    scheme, _, key = request.raw.headers.get("authorization", "").partition(" ")
    controls = scheme.lower() == "bearer" and is_key(game, key)
    seat = _number(request, "seat", len(game.kind.summary(game.state).players) - 1)
    if not controls and (seat is not None or scheme.lower() == "bearer"):
        raise ForbiddenError("games.needs_key")
    return Viewer(request.language, controls, seat)


def _controller(request: WebRequest, game: Game) -> Viewer:
    if not (viewer := _viewer(request, game)).controls:
        raise ForbiddenError("games.needs_key")
    return viewer


def _number(request: WebRequest, name: str, most: int) -> int | None:
    if (given := request.query.get(name)) is None:
        return None
    value = int(given) if given.isdecimal() and len(given) < 10 else given
    return fields.integer({name: value}, name, 0, most)


ROUTES = [
    get("/api/games", list_games),
    post("/api/games", start),
    post("/api/games/import", upload),
    get("/api/games/{id}", follow),
    post("/api/games/{id}/moves", move),
    post("/api/games/{id}/preview", preview),
    get("/api/games/{id}/gcg", record),
]
