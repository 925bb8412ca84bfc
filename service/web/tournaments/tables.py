"""A table's own page. Its link opens that table's game and result slip, and nothing else."""

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.secret_keys import is_key
from service.games.links import control_path
from service.tournaments import links
from service.tournaments.tournaments import StoredTournament
from service.web.access.rate import Rate
from service.web.http.errors import ForbiddenError
from service.web.http.request import WebRequest, blocking, redirect
from service.web.http.routing import get, post
from service.web.tournaments import forms
from service.web.tournaments.access import directs, read_tournament, tournaments_of
from service.web.tournaments.pages import render

_REPORTS = Rate(600, 600)  # a whole hall may share one address
_MOST_REPORTS = 20  # by one table, which could otherwise fill the tournament's store


async def show(request: WebRequest) -> Response:
    return await _page(request, await read_tournament(request), {})


async def report(request: WebRequest) -> Response:
    tournament, form = await read_tournament(request), await request.form()
    round, table = _place(request, tournament)

    def check(now: StoredTournament) -> None:
        _check_open(now, _place(request, now)[0])
        events = (step.events[0] for step in now.history.steps() if step.type == "result")
        if sum((one["round"], one["table"]) == (round, table) for one in events) >= _MOST_REPORTS:
            raise ForbiddenError("tournament.table_closed")

    try:
        _REPORTS.spend(request)
        move = {"type": "result", "round": round, "table": table, "scores": forms.scores_of(form)}
        await blocking(tournaments_of(request.state).change, tournament.heading.id, move, check)
    except SlovoError as error:
        return await _page(request, tournament, form, error)
    return redirect(request.raw.path)


async def open_game(request: WebRequest) -> Response:
    tournament = await read_tournament(request)
    round, table = _place(request, tournament)
    if not directs(request, tournament.heading):
        _check_open(tournament, round)
    game = await blocking(
        tournaments_of(request.state).table_game, tournament.heading.id, round, table
    )
    return redirect(control_path(game))


def _place(request: WebRequest, tournament: StoredTournament) -> tuple[int, int]:
    """The round and the table that the link is for."""
    token = request.path_values["token"]
    for round, (tables, _, _) in enumerate(tournament.state.rounds, 1):
        for table, (players, _) in enumerate(tables, 1):
            if token.startswith(f"{round}-{table}-") and is_key(
                links.table_token(tournament.heading, round, table, players), token
            ):
                return round, table
    raise ForbiddenError("tournament.wrong_table_link")


def _check_open(tournament: StoredTournament, round: int) -> None:
    if not tournament.is_open(round):
        raise ForbiddenError("tournament.table_closed")


async def _page(
    request: WebRequest,
    tournament: StoredTournament,
    given: forms.Form,
    error: SlovoError | None = None,
) -> Response:
    round, table = _place(request, tournament)
    return await render(
        request,
        "table",
        tournament,
        error,
        round_number=round,
        place=table,
        given=given,
        is_director=directs(request, tournament.heading),
    )


ROUTES = [
    get("/tournaments/{id}/tables/{token}", show),
    post("/tournaments/{id}/tables/{token}", report),
    post("/tournaments/{id}/tables/{token}/game", open_game),
]
