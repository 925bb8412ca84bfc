"""What the hall sees: a live page for a projector, sheets to print, and CSV."""

import re
from functools import partial

from datasette import Response

from service.tournaments import links, reports
from service.web.http.errors import NotFoundError
from service.web.http.pools import TOURNAMENTS
from service.web.http.request import WebRequest, download
from service.web.http.routing import get
from service.web.tournaments.access import directed, watched
from service.web.tournaments.pages import all_standings, chosen_round, render, unchanged

_TABLES = {
    "standings": reports.standing_objects,
    "schools": reports.school_objects,
    "results": reports.result_objects,
}
_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]')


async def live(request: WebRequest) -> Response:
    tournament = await watched(request)
    if same := unchanged(request, tournament):
        return same
    return await render(request, "hall", tournament, None, **await all_standings(tournament))


async def sheet(request: WebRequest) -> Response:
    """A result slip has its table's key, so only the director prints."""
    tournament, name = await directed(request), request.path_values["sheet"]
    if name == "standings":
        return await render(
            request, "print_standings", tournament, None, **await all_standings(tournament)
        )
    if name not in ("pairings", "slips") or not (number := chosen_round(request, tournament)):
        raise NotFoundError("web.not_found")
    table_path = partial(links.table_path, tournament.heading)
    return await render(
        request, f"print_{name}", tournament, round_number=number, table_path=table_path
    )


async def export(request: WebRequest) -> Response:
    tournament, name = await watched(request), request.path_values["table"]
    if name not in _TABLES:
        raise NotFoundError("web.not_found")
    objects = await TOURNAMENTS.run(_TABLES[name], tournament.state)
    content = "".join(reports.csv_of(objects, request.language)).encode()
    title = _NOT_IN_FILE_NAMES.sub("-", tournament.heading.name)
    file = request.words(f"page_tournament.file_{name}", name=title)
    return download(content, file, "text/csv; charset=utf-8")


ROUTES = [
    get("/tournaments/{id}/hall", live),
    get("/tournaments/{id}/print/{sheet}", sheet),
    get("/tournaments/{id}/{table}.csv", export),
]
