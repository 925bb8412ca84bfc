"""The games' JSON API. Anyone may watch; a move or a hidden hand takes the game's key."""

from datasette import Response

from rules.games import fields
from rules.games.referee import Json
from service.games.board.records import Source, export_game, import_game
from service.games.games import Game
from service.games.kinds import Viewer
from service.games.log import MAX_EVENTS, StaleMoveError
from service.web.errors import ForbiddenError
from service.web.games.hall import game_id, hall_of, is_key, read_game
from service.web.rate import Rate
from service.web.routing import get, post
from service.web.visit import Visit, blocking, download, json_response, link

MAX_LISTED = 200
_STARTS = Rate(300, 600)
_IMPORTS = Rate(60, 600)


async def list_games(visit: Visit) -> Response:
    over = fields.choice(visit.query, "over", ("true", "false"), "false") == "true"
    listed = await blocking(hall_of(visit.site).games.log.listing, over=over, limit=MAX_LISTED)
    return json_response({"games": [each.to_dict() for each in listed]})


async def start(visit: Visit) -> Response:
    options = await visit.json()
    _STARTS.spend(visit)
    hall = hall_of(visit.site)
    game = await blocking(lambda: hall.attendant.attend(hall.games.start(options)))
    return json_response(await _created(visit, game), 201)


async def upload(visit: Visit) -> Response:
    _IMPORTS.spend(visit)
    name = visit.query.get("name", "GCG")[:100]
    source = Source(await visit.body(), name, visit.query.get("game") or None)
    game, remarks = await blocking(import_game, hall_of(visit.site).games, source)
    told = [remark.to_dict(visit.language) for remark in remarks]
    return json_response(await _created(visit, game) | {"remarks": told}, 201)


async def follow(visit: Visit) -> Response:
    def look(seen: int | None) -> Json | None:
        game = read_game(visit)
        viewer = _viewer(visit, game)
        return None if game.seq == seen else game.view(viewer)

    after = _number(visit, "after", MAX_EVENTS)
    view = await blocking(look, after)
    if view is None:
        await hall_of(visit.site).wait_for_move(game_id(visit), after or 0)
        view = await blocking(look, None)
    return json_response(view)


async def move(visit: Visit) -> Response:
    body, hall = await visit.json(), hall_of(visit.site)

    # All in one trip to a thread: under load each trip costs more than the move itself.
    def make() -> tuple[Json, StaleMoveError | None]:
        game = read_game(visit)
        viewer = _controller(visit, game)
        seq, made = fields.integer(body, "seq", 0, MAX_EVENTS), fields.mapping(body, "move")
        try:
            return hall.attendant.attend(hall.games.make(game, made, seq)).view(viewer), None
        except StaleMoveError as error:
            return read_game(visit).view(viewer), error

    view, stale = await blocking(make)
    if stale:
        return json_response(visit.error_object(stale) | {"game": view}, stale.status)
    hall.wake({view["id"]: view["seq"]})
    return json_response(view)


async def preview(visit: Visit) -> Response:
    made = fields.mapping(await visit.json(), "move")

    def try_out() -> Json:
        game = read_game(visit)
        return game.kind.preview(game.state, made, game.context, _controller(visit, game))

    return json_response(await blocking(try_out))


async def record(visit: Visit) -> Response:
    game = await blocking(read_game, visit)
    # The controller's screen is shared, so even it gets no racks before the end.
    secrets = _viewer(visit, game).controls and game.kind.summary(game.state).over
    content = await blocking(export_game, game, visit.language, secrets=secrets)
    return download(content.encode(), f"{game.game}-{game.id}.gcg", "text/plain; charset=utf-8")


def control_path(game: Game) -> str:
    return link(f"/games/{game.id}/control", key=game.key)


async def _created(visit: Visit, game: Game) -> Json:
    links = {"control": control_path(game), "watch": f"/games/{game.id}/watch"}
    view = await blocking(game.view, Viewer(visit.language, controls=True))
    return {"key": game.key, "links": links, "game": view}


def _viewer(visit: Visit, game: Game) -> Viewer:
    scheme, _, key = visit.request.headers.get("authorization", "").partition(" ")
    controls = scheme.lower() == "bearer" and is_key(game, key)
    seat = _number(visit, "seat", len(game.kind.summary(game.state).players) - 1)
    if not controls and (seat is not None or scheme.lower() == "bearer"):
        raise ForbiddenError("games.needs_key")
    return Viewer(visit.language, controls, seat)


def _controller(visit: Visit, game: Game) -> Viewer:
    if not (viewer := _viewer(visit, game)).controls:
        raise ForbiddenError("games.needs_key")
    return viewer


def _number(visit: Visit, name: str, most: int) -> int | None:
    if (given := visit.query.get(name)) is None:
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
