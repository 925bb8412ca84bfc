"""The board editor, and the API that keeps its boards."""

from contextlib import suppress

from datasette import Response

from lexicon.support.errors import SlovoError
from rules.games import fields
from rules.games.board.layout import LARGEST, SMALLEST, read_layout
from rules.games.referee import Json
from service.stores.boards import Boards
from service.stores.members import Members
from service.web.errors import ForbiddenError
from service.web.rate import Rate
from service.web.request import WebRequest, blocking, json_response
from service.web.routing import get, post

_SAVES = Rate(60, 600)


async def editor(request: WebRequest) -> Response:
    boards = await blocking(readable_boards, Boards(request.home))
    config = {"boards": boards, "smallest": SMALLEST, "largest": LARGEST}
    return await request.render("games/boards.html", config=config)


async def list_boards(request: WebRequest) -> Response:
    return json_response({"boards": await blocking(readable_boards, Boards(request.home))})


async def save(request: WebRequest) -> Response:
    body = await request.json()
    _SAVES.spend(request)
    name, replace = fields.string(body, "name"), fields.flag(body, "replace")
    layout = read_layout("\n".join(fields.strings(body, "rows", LARGEST)), name)
    # A family's server has no accounts. Where there is a committee, its boards are its own.
    if replace and not request.member and len(await blocking(Members(request.home).all)) > 0:
        raise ForbiddenError("games.members_replace")
    kept = await blocking(Boards(request.home).save, name, layout, replace=replace)
    return json_response({"name": kept, "rows": layout.lines()}, 201)


def readable_boards(boards: Boards) -> list[Json]:
    """A file with a mistake is left out, so that the pages still work."""
    found = []
    for name in boards.names():
        with suppress(SlovoError):
            found.append({"name": name, "rows": boards.load(name).lines()})
    return found


ROUTES = [get("/games/boards", editor), get("/api/boards", list_boards), post("/api/boards", save)]
