"""What every page of one tournament is drawn from."""

from functools import lru_cache, partial

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import show_day
from rules.games.history import History
from rules.games.referee import Json
from rules.tournament.schedule import planned_rounds
from rules.tournament.state import Tournament, scoreless_winner
from service.tournaments import links, notices, reports
from service.tournaments.stored import StoredTournament
from service.web.http.errors import NotFoundError
from service.web.http.pools import TOURNAMENTS
from service.web.http.request import WebRequest
from service.web.tournaments.access import tournaments_of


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
        day=show_day(tournament.heading.started_at, request.language),
        tag=_tag(tournament),
        shown=partial(reports.shown, language=request.language),
        notices=notices,
        planned_rounds=partial(planned_rounds, tournament.state),
        scoreless_winner=scoreless_winner,
        error=error,
        **context,
    )


def unchanged(request: WebRequest, tournament: StoredTournament) -> Response | None:
    """Every open page asks again and again, and mostly needs no drawing."""
    is_same = request.raw.headers.get("if-none-match") == f'"{_tag(tournament)}"'
    return Response("", 304) if is_same else None


def chosen_round(request: WebRequest, tournament: StoredTournament) -> int:
    """The current one, unless the address names another. 0 before the first."""
    numbers = {str(number): number for number in range(len(tournament.state.rounds) + 1)}
    if (chosen := numbers.get(request.query.get("round") or str(len(numbers) - 1))) is None:
        raise NotFoundError("web.not_found")
    return chosen


async def refereed(
    request: WebRequest, tournament: StoredTournament, round: int
) -> set[int | None]:
    """The tables of that round that have a game."""
    games = tournament.games
    if round != len(tournament.state.rounds):
        games_of = tournaments_of(request.state).games_of
        games = await TOURNAMENTS.run(games_of, tournament.heading.id, round)
    return set(map(tournament.table_of, games))


async def all_standings(tournament: StoredTournament) -> Json:
    return await TOURNAMENTS.run(_standings, tournament.history)


@lru_cache(4)
def _standings(history: History[Tournament]) -> Json:
    """Counted once for all the phones that follow the hall's page."""
    return reports.all_standings(history.state)


def _tag(tournament: StoredTournament) -> str:
    position = tournament.position
    return f"{position.seq}-{position.moved_at}-{len(tournament.games)}"
