"""The director's pages, and the one form by which they change a tournament."""

from functools import partial

from datasette import Response

from lexicon.support.errors import SlovoError
from rules.games.referee import UNDO
from rules.tournament.state import SEATS, TIE_BREAKS
from service.tournaments import links, reports
from service.tournaments.tournaments import StaleError, StoredTournament
from service.web.http.errors import NotFoundError
from service.web.http.request import WebRequest, blocking, link, redirect
from service.web.http.routing import get, post
from service.web.tournaments import forms
from service.web.tournaments.access import as_director, directed, tournaments_of
from service.web.tournaments.pages import all_standings, chosen_round, render

_PAGES = ("round", "players", "standings", "challenges", "settings")


async def show(request: WebRequest) -> Response:
    return await _page(request, await directed(request), {})


async def change(request: WebRequest) -> Response:
    tournament, form = await directed(request), await request.form()
    tournaments = tournaments_of(request.state)

    def check(now: StoredTournament) -> None:
        """A form that was sent twice, or from an old page, must not meet other seats or steps."""
        for name, latest in (("seq", now.history.seq), ("version", now.version)):
            if form.get(name, str(latest)) != str(latest):
                raise StaleError("tournament.stale")

    try:
        move = forms.fields_of(form)
        if form.get("type") == "enter":
            move["players"] = forms.players_of(request, form).players
        after = await blocking(tournaments.change, tournament.heading.id, move, check)
    except SlovoError as error:
        return await _page(request, await directed(request), form, error)
    if form["type"] == UNDO and tournament.history.last:
        request.flash("tournament.undone", what=reports.describe(tournament.history.last))
    elif form["type"] == "settings":
        request.flash("tournament.saved")
    is_earlier = form["type"] == "result" and move["round"] != len(after.state.rounds)
    target = link(request.raw.path, round=move["round"] if is_earlier else None)
    return redirect(target + (f"#table-{move['table']}" if form["type"] == "result" else ""))


async def renew_links(request: WebRequest) -> Response:
    tournament = await directed(request)
    renewed = await blocking(tournaments_of(request.state).renew_key, tournament.heading.id)
    request.flash("tournament.links_renewed")
    return as_director(renewed.heading, "/settings")


async def delete(request: WebRequest) -> Response:
    tournament = await directed(request)
    if "sure" not in await request.form():
        return redirect(f"{links.path_of(tournament.heading)}/settings")
    await blocking(tournaments_of(request.state).delete, tournament.heading.id)
    request.flash("tournament.deleted", name=tournament.heading.name)
    return redirect(links.ROOT)


async def _page(
    request: WebRequest,
    tournament: StoredTournament,
    given: forms.Form,
    error: SlovoError | None = None,
) -> Response:
    page, heading, history = (
        request.path_values.get("page", "round"),
        tournament.heading,
        tournament.history,
    )
    if page not in _PAGES:
        raise NotFoundError("web.not_found")
    context: dict[str, object] = {}
    if page == "standings":
        context = await all_standings(tournament)
    elif page == "challenges":
        found = await blocking(reports.challenge_objects, tournaments_of(request.state), tournament)
        context = {"challenges": found}
    undone = history.undone and history.undone.last
    return await render(
        request,
        page,
        tournament,
        error,
        pages=_PAGES,
        given=given,
        round_number=chosen_round(request, tournament),
        most_seats=SEATS[tournament.state.settings.game],
        tie_breaks=TIE_BREAKS,
        undo=history.last and reports.describe(history.last).text(request.language),
        redo=undone and reports.describe(undone).text(request.language),
        table_path=partial(links.table_path, heading),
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
