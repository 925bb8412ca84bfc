"""The director's pages, and the one form by which they change a tournament."""

from functools import partial

from datasette import Response

from lexicon.support.errors import SlovoError
from rules.games.referee import UNDO, Json
from rules.tournament.settings import SEATS
from service.tournaments import links, reports
from service.tournaments.stored import StoredTournament
from service.tournaments.table_games import GameUnderWayError
from service.tournaments.tournaments import StaleError
from service.web.http.errors import NotFoundError
from service.web.http.pools import TOURNAMENTS
from service.web.http.request import WebRequest, blocking, link, redirect
from service.web.http.routing import get, post
from service.web.tournaments import forms
from service.web.tournaments.access import as_director, directed, tournaments_of
from service.web.tournaments.entries import Entries
from service.web.tournaments.pages import all_standings, chosen_round, refereed, render, unchanged
from service.web.tournaments.results import card_fields, card_table, result_move

_PAGES = ("round", "players", "standings", "challenges", "settings")


async def show(request: WebRequest) -> Response:
    tournament = await directed(request)
    return unchanged(request, tournament) or await _page(request, tournament, {})


async def change(request: WebRequest) -> Response:
    tournament, form = await directed(request), await request.form()
    if form.get("type") == "result":
        return await _enter_result(request, tournament, form)
    if form.get("type") == "enter":
        return await _enter_players(request, tournament, form)

    def move(now: StoredTournament) -> Json:
        """A form that was sent twice, or from an old page, must not meet other seats or steps."""
        for name, latest in (("seq", now.history.seq), ("version", now.version)):
            if form.get(name, str(latest)) != str(latest):
                raise StaleError("tournament.stale")
        return forms.fields_of(form)

    try:
        await TOURNAMENTS.run(tournaments_of(request.state).change, tournament.heading.id, move)
    except GameUnderWayError as warning:
        return await _page(request, tournament, form, warning, asks=True)
    except SlovoError as error:
        return await _page(request, await directed(request), form, error)
    if form["type"] == UNDO and tournament.history.last:
        request.flash("tournament.undone", what=reports.describe(tournament.history.last))
    elif form["type"] == "settings":
        request.flash("tournament.saved")
    return redirect(request.raw.path)


async def renew_links(request: WebRequest) -> Response:
    tournament = await directed(request)
    if "sure" not in await request.form():
        return redirect(f"{links.path_of(tournament.heading)}/settings")
    renewed = await TOURNAMENTS.run(tournaments_of(request.state).renew_key, tournament.heading.id)
    request.flash("tournament.links_renewed")
    return as_director(renewed.heading, "/settings")


async def delete(request: WebRequest) -> Response:
    tournament = await directed(request)
    if "sure" not in await request.form():
        return redirect(f"{links.path_of(tournament.heading)}/settings")
    await TOURNAMENTS.run(tournaments_of(request.state).delete, tournament.heading.id)
    request.flash("tournament.deleted", name=tournament.heading.name)
    return redirect(links.ROOT)


async def _enter_result(
    request: WebRequest, tournament: StoredTournament, form: forms.Form
) -> Response:
    """The page's script asks for the `card` alone, and leaves the others as they were typed."""
    tournaments, id, error = tournaments_of(request.state), tournament.heading.id, None
    try:
        tournament = await TOURNAMENTS.run(tournaments.change, id, partial(result_move, form=form))
    except SlovoError as refusal:
        tournament, error = await TOURNAMENTS.run(tournaments.get, id), refusal
    current = len(tournament.state.rounds)
    round, place = forms.number_in(form, "round") or current, forms.number_in(form, "table")
    if not error and "card" not in form:
        target = link(request.raw.path, round=round if round != current else None)
        return redirect(f"{target}#table-{place}")
    # Scores that were typed for other players must not appear at this table.
    at = place if card_table(tournament, form) else None
    given = form if error else {}
    if "card" in form:
        cards = await _cards(request, tournament, round)
        return await render(request, "card", tournament, error, given=given, at=at, **cards)
    return await _page(request, tournament, given, error, round=round if at else None, at=at)


async def _enter_players(
    request: WebRequest, tournament: StoredTournament, form: forms.Form
) -> Response:
    entries, error = Entries(), None

    def move(now: StoredTournament) -> Json:
        if len(now.state.players) != len(tournament.state.players):
            raise StaleError("tournament.stale")
        return {"type": "enter", "players": entries.players}

    try:
        await entries.read(request, form, reports.player_objects(tournament.state))
        if entries.confirmed:
            if not entries.parts:
                raise SlovoError("tournament.no_name")
            if entries.players:
                tournaments = tournaments_of(request.state)
                await TOURNAMENTS.run(tournaments.change, tournament.heading.id, move)
            request.flash("tournament.entered", count=len(entries.players))
            return redirect(request.raw.path)
    except SlovoError as refusal:
        error = refusal
    return await _page(request, tournament, form, error, entries=entries, preview=entries.preview)


async def _cards(request: WebRequest, tournament: StoredTournament, round: int) -> Json:
    """What the cards of a round's tables are drawn from."""
    return {
        "round_number": round,
        "refereed": await refereed(request, tournament, round),
        "card_fields": card_fields,
        "table_path": partial(links.table_path, tournament.heading),
    }


async def _page(
    request: WebRequest,
    tournament: StoredTournament,
    given: forms.Form,
    error: SlovoError | None = None,
    round: int | None = None,
    **context: object,
) -> Response:
    page = request.path_values.get("page", "round")
    heading, history = tournament.heading, tournament.history
    if page not in _PAGES:
        raise NotFoundError("web.not_found")
    if page == "round":
        context |= await _cards(request, tournament, round or chosen_round(request, tournament))
    elif page == "players":
        context["seated"] = {n for table in history.state.tables() for n in table.players}
    elif page == "standings":
        context |= await all_standings(tournament)
    elif page == "challenges":
        found = await blocking(reports.challenge_objects, tournaments_of(request.state), tournament)
        context["challenges"] = found
    else:
        context |= {"fixed": reports.fixed_settings(tournament), **forms.CHOICES}
    undone = history.undone and history.undone.last
    return await render(
        request,
        page,
        tournament,
        error,
        pages=_PAGES,
        given=given,
        most_seats=SEATS[tournament.state.settings.game],
        undo=history.last and reports.describe(history.last).text(request.language),
        redo=undone and reports.describe(undone).text(request.language),
        hall_url=request.shareable(links.hall_path(heading)),
        director_url=request.shareable(links.director_path(heading)),
        **context,
    )


ROUTES = [
    post("/tournaments/{id}/links", renew_links),
    post("/tournaments/{id}/delete", delete),
    *(
        route
        for path in ("/tournaments/{id}", "/tournaments/{id}/{page}")
        for route in (get(path, show), post(path, change))
    ),
]
