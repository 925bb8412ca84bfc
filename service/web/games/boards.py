"""The page on which boards and tile sets are kept, its API, and the options of a new game."""

from contextlib import suppress

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.textfile import Decoder
from rules.games import fields
from rules.games.board.layout import LARGEST, SMALLEST, read_layout
from rules.games.board.settings import GAMES, description
from rules.games.referee import Json
from rules.tiles import content_of
from service.stores.games.boards import Boards
from service.stores.games.tile_sets import TileSets, read_tiles_file, saved
from service.stores.host.defaults import Defaults
from service.stores.named_files import VISITORS_FILES, NamedFiles
from service.web.access.host import is_host_or_member
from service.web.access.rate import Rate
from service.web.http.errors import ForbiddenError
from service.web.http.request import WebRequest, blocking, json_response
from service.web.http.routing import get, post

_VISITORS_SAVES = Rate(60, 600)


async def editor(request: WebRequest) -> Response:
    config = {
        "boards": await blocking(readable_boards, Boards(request.home)),
        "own_boards": list(await blocking(Boards(request.home).own)),
        "own_tiles": list(await blocking(TileSets(request.home).own)),
        "manages": is_host_or_member(request),
        "smallest": SMALLEST,
        "largest": LARGEST,
    }
    return await request.render("games/boards.html", config=config)


async def list_boards(request: WebRequest) -> Response:
    return json_response({"boards": await blocking(readable_boards, Boards(request.home))})


async def save(request: WebRequest) -> Response:
    body = await request.json()
    name, replace = fields.string(body, "name"), fields.flag(body, "replace")
    boards = Boards(request.home)
    await _check_may_save(request, boards, replace=replace)
    if await blocking(boards.would_be_default, name):
        _check_manages(request, "boards.members_default")
    layout = read_layout("\n".join(fields.strings(body, "rows", LARGEST)), name)
    kept = await blocking(boards.save, name, layout, replace=replace)
    return json_response({"name": kept, "rows": layout.lines()}, 201)


async def remove_board(request: WebRequest) -> Response:
    return await _remove(request, Boards(request.home))


async def list_tiles(request: WebRequest) -> Response:
    def readable(sets: TileSets) -> list[Json]:
        found = []
        for name in sets.names():
            with suppress(SlovoError):
                found.append({"name": name, **content_of(sets.load(name))})
        return found

    return json_response({"tile_sets": await blocking(readable, TileSets(request.home))})


async def save_tiles(request: WebRequest) -> Response:
    """The body is the file itself."""
    query = request.query
    name, game = fields.string(query, "name"), fields.choice(query, "game", GAMES, "kriskros")
    replace = query.get("replace") == "true"
    await _check_may_save(request, TileSets(request.home), replace=replace)
    file, decoder = fields.string(query, "file", name), Decoder(query.get("encoding"))
    tiles = await blocking(read_tiles_file, await request.body(), file, game, decoder)
    kept = await blocking(TileSets(request.home).save, name, tiles, replace=replace)
    message = saved(kept, tiles).text(request.language)
    return json_response({"name": kept, **content_of(tiles), "message": message}, 201)


async def remove_tiles(request: WebRequest) -> Response:
    return await _remove(request, TileSets(request.home))


def readable_boards(boards: Boards) -> list[Json]:
    """A file with a mistake is left out, so that the pages still work."""
    found = []
    for name in boards.names():
        with suppress(SlovoError):
            found.append({"name": name, "rows": boards.load(name).lines()})
    return found


def start_options(request: WebRequest, game: str) -> Json:
    """What the form for a new game offers. It reads the disk."""
    boards, described = Boards(request.home), description(game)
    return {
        "rulesets": list(request.state.ruleset_titles(request.language).items()),
        "ruleset": Defaults(request.home).ruleset_in_place_of(described["ruleset"]),
        "turn_seconds": described["turn_seconds"],
        "boards": boards.names(),
        "board": boards.default(game),
        "standard_stands_in": not described["board_is_printed"],
        "tile_sets": list(TileSets(request.home).own()),
        "crosses": not described["rules"]["correction_seconds"],
    }


async def _remove(request: WebRequest, kept: NamedFiles) -> Response:
    _check_manages(request)
    name = fields.string(await request.json(), "name")
    name = await blocking(kept.remove, name)
    return json_response(
        {"name": name, "message": request.words(f"{kept.texts}.removed", name=name)}
    )


async def _check_may_save(request: WebRequest, kept: NamedFiles, *, replace: bool) -> None:
    """A visitor only adds files, and only while half of the places are free."""
    if replace:
        _check_manages(request)
    if not is_host_or_member(request):
        _VISITORS_SAVES.spend(request)
        if len(await blocking(kept.own)) >= VISITORS_FILES:
            raise ForbiddenError("boards.visitors_full", limit=VISITORS_FILES)


def _check_manages(request: WebRequest, key: str = "boards.members_only") -> None:
    if not is_host_or_member(request):
        raise ForbiddenError(key)


ROUTES = [
    get("/games/boards", editor),
    get("/api/boards", list_boards),
    post("/api/boards", save),
    post("/api/boards/remove", remove_board),
    get("/api/tiles", list_tiles),
    post("/api/tiles", save_tiles),
    post("/api/tiles/remove", remove_tiles),
]
