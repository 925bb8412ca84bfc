"""The games' JSON API. Anyone may watch; names, a move or a hidden hand take a key."""

from functools import partial

from datasette import Response

from lexicon.support.fields import whole_number
from lexicon.support.secret_keys import is_key
from rules.games import fields
from rules.games.referee import Json
from service.games.board.records import Source, export_game
from service.games.board.uploads import import_upload
from service.games.conflicts import UnfinishedTurnError
from service.games.games import Game
from service.games.kinds import Viewer
from service.games.links import watch_key, with_links
from service.games.moves import seat_move
from service.games.size import check_room
from service.stores.games.games import MAX_EVENTS, MAX_GAMES, StaleMoveError
from service.web.access.rate import Rate
from service.web.games import limits
from service.web.games.listing import listed
from service.web.games.served import (
    bearer_key,
    game_id,
    is_visitor,
    read_game,
    served_games,
    viewer_with,
)
from service.web.http.errors import ForbiddenError, status_of
from service.web.http.pools import IMPORTS
from service.web.http.request import WebRequest, blocking, download, json_response
from service.web.http.routing import get, post

MAX_LISTED = 200
MAX_TOKEN = 24
_STARTS = Rate(300, 600)
_IMPORTS = Rate(60, 600)
_BYTES_OF_AN_IMPORT = 100_000  # a longer record counts as several


async def list_games(request: WebRequest) -> Response:
    over, number = asked_page(request)
    page = await blocking(listed, request, over=over, size=MAX_LISTED, number=number)
    return json_response({"games": [each.to_dict() for each in page.games], "more": page.has_more})


def asked_page(request: WebRequest) -> tuple[bool, int]:
    """Whether it is of the finished games, and its number."""
    over = fields.choice(request.query, "over", ("true", "false"), "false") == "true"
    return over, query_number(request, "page", MAX_GAMES) or 1


async def start(request: WebRequest) -> Response:
    options = await request.json()
    _STARTS.spend(request)
    served = served_games(request.state)
    game = await blocking(served.start, options)
    return json_response(await blocking(with_links, game, request.language), 201)


async def upload(request: WebRequest) -> Response:
    name = request.query.get("name", "GCG")[:100]
    source = Source(await request.body(), name, request.query.get("game") or None)
    _IMPORTS.spend(request, 1 + len(source.content) // _BYTES_OF_AN_IMPORT)
    work = partial(import_upload, source, request.language, by_visitor=is_visitor(request))
    importer = served_games(request.state).importer
    return json_response(await IMPORTS.run(lambda: importer.submit(work).result()), 201)


async def follow(request: WebRequest) -> Response:
    before = query_number(request, "before", MAX_EVENTS)

    def look(seen: int | None) -> tuple[Game, Json | None]:
        game = read_game(request)
        viewer = viewer_of(request, game) if before is None else _referee(request, game)
        return game, None if game.seq == seen and not _seats_changed(request, game) else game.view(
            viewer, before
        )

    game, view = await blocking(look, query_number(request, "after", MAX_EVENTS))
    if view is None:
        await served_games(request.state).wait_for_move(game)
        _, view = await blocking(look, None)
    return json_response(view)


def _seats_changed(request: WebRequest, game: Game) -> bool:
    """Since the follower's last view, if it says what that was. Sitting down is no event."""
    seated = query_number(request, "seated", len(game.summary.players))
    has_begun = request.query.get("waiting") == "true" and not game.waiting
    return has_begun or seated not in (None, len(game.seated))


async def list_moves(request: WebRequest) -> Response:
    moves = await blocking(lambda: read_game(request).moves(request.language))
    return json_response({"moves": moves})


async def move(request: WebRequest) -> Response:
    body, served = await request.json(), served_games(request.state)

    made, is_limited = fields.mapping(body, "move"), is_visitor(request)
    if is_limited:
        limits.check_rate(request, made)

    # All in one trip to a thread: under load each trip costs more than the move itself.
    def make() -> tuple[Json, int, StaleMoveError | UnfinishedTurnError | None]:
        game = read_game(request)
        viewer, seq = _controller(request, game), fields.integer(body, "seq", 0, MAX_EVENTS)
        token, careful = fields.string(body, "token", "", MAX_TOKEN), fields.flag(body, "careful")
        if is_limited and token not in game.tokens:
            check_room(game, made)
        try:
            after = served.games.make(
                game, made, seq, seat=viewer.own, token=token, careful=careful
            )
        except StaleMoveError as error:
            game = read_game(request)
            return game.view(_controller(request, game)), 0, error
        except UnfinishedTurnError as error:
            return game.view(viewer, made["step"], error.state), 0, error
        return served.attend(after).view(viewer), after.size - game.size, None

    view, growth, refusal = await blocking(make)
    if is_limited:
        limits.note_growth(request, growth)
    if refusal:
        name = "game" if isinstance(refusal, StaleMoveError) else "so_far"
        return json_response(request.error_object(refusal) | {name: view}, status_of(refusal))
    served.wake(view["id"])
    return json_response(view)


async def preview(request: WebRequest) -> Response:
    made = fields.mapping(await request.json(), "move")
    before = query_number(request, "before", MAX_EVENTS)

    def try_out() -> Json:
        game = read_game(request)
        viewer = _controller(request, game) if before is None else _referee(request, game)
        state, context = (game.state, game.context) if before is None else game.before(before)
        seat = None if game.kind.previews_out_of_turn else viewer.own
        own = made if seat is None else seat_move(game, made, seat)
        return game.kind.preview(state, own, context, viewer)

    return json_response(await blocking(try_out))


async def renew_key(request: WebRequest) -> Response:
    served = served_games(request.state)

    def renew() -> Game:
        game = read_game(request)
        _check_in_charge(request, game)
        served.games.log.renew_key(game.id)
        return served.attend(served.games.get(game.id))

    game = await blocking(renew)
    served.wake(game.id)
    return json_response(await blocking(with_links, game, request.language))


async def delete(request: WebRequest) -> Response:
    served, id = served_games(request.state), game_id(request)
    await blocking(lambda: _check_in_charge(request, read_game(request)))
    await blocking(served.games.delete, [id])
    served.wake(id)
    return json_response({"deleted": id})


async def record(request: WebRequest) -> Response:
    game = await blocking(read_game, request)
    # The controller's screen is shared, so even it gets no racks before the end.
    secrets = viewer_of(request, game).controls and game.summary.over
    content = await blocking(export_game, game, request.language, secrets=secrets)
    return download(content.encode(), f"{game.game}-{game.id}.gcg", "text/plain; charset=utf-8")


def viewer_of(request: WebRequest, game: Game) -> Viewer:
    key = bearer_key(request)
    viewer = viewer_with(request, game, key or "")
    seat = query_number(request, "seat", len(game.summary.players) - 1)
    is_wrong = key is not None and not is_key(watch_key(game.key), key)
    if not viewer.controls and (seat is not None or is_wrong):
        raise ForbiddenError("games.needs_key")
    if seat is not None and viewer.own not in (None, seat):
        raise ForbiddenError("games.not_your_hand")
    return viewer._replace(seat=seat)


def _controller(request: WebRequest, game: Game) -> Viewer:
    if not (viewer := viewer_of(request, game)).controls:
        raise ForbiddenError("games.needs_key")
    return viewer


def _referee(request: WebRequest, game: Game) -> Viewer:
    if (viewer := _controller(request, game)).own is not None:
        raise ForbiddenError("games.referee_only")
    return viewer


def _check_in_charge(request: WebRequest, game: Game) -> None:
    """A committee member needs no key, so that a game whose link is lost can be cleared away."""
    if game.hosting.private:
        raise ForbiddenError("games.hosted")
    if not request.member:
        _referee(request, game)


def query_number(request: WebRequest, name: str, most: int) -> int | None:
    if (given := request.query.get(name)) is None:
        return None
    number = whole_number(given)
    return fields.integer({name: given if number is None else number}, name, 0, most)


ROUTES = [
    get("/api/games", list_games),
    post("/api/games", start),
    post("/api/games/import", upload),
    get("/api/games/{id}", follow),
    get("/api/games/{id}/moves", list_moves),
    post("/api/games/{id}/moves", move),
    post("/api/games/{id}/key", renew_key),
    post("/api/games/{id}/delete", delete),
    post("/api/games/{id}/preview", preview),
    get("/api/games/{id}/gcg", record),
]
