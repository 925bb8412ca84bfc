"""A table's own page. Its link opens that table's game and result slip, and nothing else."""

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import whole_number
from lexicon.support.secret_keys import derived_key, is_key, new_key
from rules.games.referee import Json
from service.games.links import control_path
from service.tournaments import links
from service.tournaments.stored import StoredTournament
from service.web.access.rate import Rate
from service.web.http.errors import ForbiddenError
from service.web.http.pools import TOURNAMENTS
from service.web.http.request import WebRequest, redirect
from service.web.http.routing import get, post
from service.web.tournaments import forms
from service.web.tournaments.access import directs, read_tournament, tournaments_of
from service.web.tournaments.pages import refereed, render, unchanged

_REPORTS = Rate(60, 600)  # for each table, as a whole hall may share one address


async def show(request: WebRequest) -> Response:
    tournament = await read_tournament(request)
    _place(request, tournament)
    return unchanged(request, tournament) or await _page(request, tournament, {})


async def report(request: WebRequest) -> Response:
    tournament, form = await read_tournament(request), await request.form()
    round, place = _place(request, tournament)
    sender = derived_key(forms.sender_of(form) or new_key(), "phone")

    def move(now: StoredTournament) -> Json | None:
        _check_open(now, _place(request, now)[0])
        scores, table = forms.scores_of(form), now.state.rounds[round - 1].tables[place - 1]
        if any((one.sender, list(one.scores)) == (sender, scores) for one in table.reports):
            return None
        return {
            "type": "report",
            "round": round,
            "table": place,
            "scores": scores,
            "sender": sender,
        }

    try:
        _REPORTS.spend(request, on=request.raw.path)
        await TOURNAMENTS.run(tournaments_of(request.state).change, tournament.heading.id, move)
    except SlovoError as error:
        return await _page(request, await read_tournament(request), form, error)
    return redirect(request.raw.path)


async def open_game(request: WebRequest) -> Response:
    tournament = await read_tournament(request)
    round, table = _place(request, tournament)
    if not directs(request, tournament.heading):
        _check_open(tournament, round)
    tournaments = tournaments_of(request.state)
    game = await TOURNAMENTS.run(tournaments.table_game, tournament.heading.id, round, table)
    return redirect(control_path(game))


def _place(request: WebRequest, tournament: StoredTournament) -> tuple[int, int]:
    """The round and the table that the link is for."""
    token = request.path_values["token"]
    round, place = (whole_number(part) or 0 for part in f"{token}-".split("-")[:2])
    table = tournament.table(round, place)
    if table and is_key(links.table_token(tournament.heading, round, place, table.players), token):
        return round, place
    raise ForbiddenError("tournament.wrong_table_link")


def _check_open(tournament: StoredTournament, round: int) -> None:
    if not tournament.state.is_open(round):
        raise ForbiddenError("tournament.table_closed")


async def _page(
    request: WebRequest,
    tournament: StoredTournament,
    given: forms.Form,
    error: SlovoError | None = None,
) -> Response:
    round, place = _place(request, tournament)
    return await render(
        request,
        "table",
        tournament,
        error,
        round_number=round,
        place=place,
        has_game=place in await refereed(request, tournament, round),
        given=given,
        is_director=directs(request, tournament.heading),
    )


ROUTES = [
    get("/tournaments/{id}/tables/{token}", show),
    post("/tournaments/{id}/tables/{token}", report),
    post("/tournaments/{id}/tables/{token}/game", open_game),
]
