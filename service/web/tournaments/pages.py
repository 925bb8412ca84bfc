"""What every page of one tournament is drawn from."""

from functools import partial

from datasette import Response

from lexicon.support.errors import SlovoError
from rules.tournament.standings import categories
from service.tournaments import links, reports
from service.tournaments.tournaments import StoredTournament
from service.web.http.errors import NotFoundError
from service.web.http.request import WebRequest, blocking


async def render(
    request: WebRequest,
    page: str,
    tournament: StoredTournament,
    error: SlovoError | None = None,
    **context: object,
) -> Response:
    return await request.render(
        f"tournaments/{page}.html",
        page=page,
        tournament=tournament,
        heading=tournament.heading,
        state=tournament.state,
        labels=tournament.state.labels,
        path=links.path_of(tournament.heading),
        shown=partial(reports.shown, language=request.language),
        error=error,
        **context,
    )


def chosen_round(request: WebRequest, tournament: StoredTournament) -> int:
    """The current one, unless the address names another. 0 before the first."""
    numbers = {str(number): number for number in range(len(tournament.state.rounds) + 1)}
    if (chosen := numbers.get(request.query.get("round") or str(len(numbers) - 1))) is None:
        raise NotFoundError("web.not_found")
    return chosen


async def all_standings(tournament: StoredTournament) -> dict[str, object]:
    def work() -> dict[str, object]:
        state = tournament.state
        return {
            "overall": reports.standing_objects(state),
            "categories": {one: reports.standing_objects(state, one) for one in categories(state)},
            "schools": reports.school_objects(state),
        }

    return await blocking(work)
