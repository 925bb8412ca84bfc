"""The board editor, and the API that keeps its boards."""

from contextlib import suppress

from datasette import Response

from lexicon.errors import SlovoError
from rules.games import fields
from rules.games.board.layout import LARGEST, SMALLEST, read_layout
from rules.games.referee import Json
from service.games.boards import Boards
from service.members import Members
from service.web.errors import ForbiddenError
from service.web.rate import Rate
from service.web.routing import get, post
from service.web.visit import Visit, blocking, json_response

_SAVES = Rate(60, 600)


async def editor(visit: Visit) -> Response:
    boards = await blocking(readable_boards, Boards(visit.home))
    config = {"boards": boards, "smallest": SMALLEST, "largest": LARGEST}
    return await visit.render("games/boards.html", config=config)


async def list_boards(visit: Visit) -> Response:
    return json_response({"boards": await blocking(readable_boards, Boards(visit.home))})


async def save(visit: Visit) -> Response:
    body = await visit.json()
    _SAVES.spend(visit)
    name, replace = fields.string(body, "name"), fields.flag(body, "replace")
    layout = read_layout("\n".join(fields.strings(body, "rows", LARGEST)), name)
    # A family's server has no accounts. Where there is a committee, its boards are its own.
    if replace and not visit.member and len(await blocking(Members(visit.home).all)) > 0:
        raise ForbiddenError("games.members_replace")
    kept = await blocking(Boards(visit.home).save, name, layout, replace=replace)
    return json_response({"name": kept, "rows": layout.lines()}, 201)


def readable_boards(boards: Boards) -> list[Json]:
    """A file with a mistake is left out, so that the pages still work."""
    found = []
    for name in boards.names():
        with suppress(SlovoError):
            found.append({"name": name, "rows": boards.load(name).lines()})
    return found


ROUTES = [get("/games/boards", editor), get("/api/boards", list_boards), post("/api/boards", save)]
