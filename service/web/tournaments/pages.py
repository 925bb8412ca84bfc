"""What every page of one tournament is drawn from."""

from functools import partial

from datasette import Response

from lexicon.support.errors import SlovoError
from rules.tournament.standings import categories
from service.tournaments import links, reports
from service.tournaments.tournaments import Kept
from service.web.errors import NotFoundError, status_of
from service.web.request import WebRequest, blocking


async def render(
    request: WebRequest, page: str, kept: Kept, error: SlovoError | None = None, **context: object
) -> Response:
    return await request.render(
        f"tournaments/{page}.html",
        status_of(error) if error else 200,
        page=page,
        kept=kept,
        heading=kept.heading,
        state=kept.state,
        labels=kept.state.labels,
        path=links.path_of(kept.heading),
        shown=partial(reports.shown, language=request.language),
        error=error and error.text(request.language),
        **context,
    )


def chosen_round(request: WebRequest, kept: Kept) -> int:
    """The current one, unless the address names another. 0 before the first."""
    numbers = {str(number): number for number in range(len(kept.state.rounds) + 1)}
    if (chosen := numbers.get(request.query.get("round") or str(len(numbers) - 1))) is None:
        raise NotFoundError("web.not_found")
    return chosen


async def all_standings(kept: Kept) -> dict[str, object]:
    def work() -> dict[str, object]:
        state = kept.state
        return {
            "overall": reports.standing_objects(state),
            "categories": {one: reports.standing_objects(state, one) for one in categories(state)},
            "schools": reports.school_objects(state),
        }

    return await blocking(work)
