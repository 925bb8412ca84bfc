"""What the hall sees: a live page for a projector, sheets to print, and CSV."""

from functools import partial

from datasette import Response

from lexicon.support.spreadsheet import csv_lines
from service.tournaments import links, reports
from service.web.http.errors import NotFoundError
from service.web.http.request import WebRequest, blocking, download
from service.web.http.routing import get
from service.web.tournaments.access import directed, watched
from service.web.tournaments.pages import all_standings, chosen_round, render

_TABLES = {
    "standings": reports.standing_objects,
    "schools": reports.school_objects,
    "results": reports.result_objects,
}


async def live(request: WebRequest) -> Response:
    tournament = await watched(request)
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
    rows = await blocking(
        lambda: reports.worded_rows(_TABLES[name](tournament.state), request.language)
    )
    content = "".join(csv_lines(rows)).encode()
    return download(content, f"{name}.csv", "text/csv; charset=utf-8")


ROUTES = [
    get("/tournaments/{id}/hall", live),
    get("/tournaments/{id}/print/{sheet}", sheet),
    get("/tournaments/{id}/{table}.csv", export),
]
