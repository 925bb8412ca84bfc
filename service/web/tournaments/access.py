"""Who may see a tournament, and who may change it."""

from functools import cache

from datasette import Response

from lexicon.support.secret_keys import is_key
from service.stores.games.tournaments import Heading, NoSuchTournamentError
from service.tournaments import links
from service.tournaments.stored import StoredTournament
from service.tournaments.tournaments import Tournaments
from service.web.access.host import is_host
from service.web.games.served import served_games
from service.web.http.errors import ForbiddenError
from service.web.http.pools import TOURNAMENTS
from service.web.http.request import YEAR, WebRequest, redirect
from service.web.http.state import ServerState


@cache
def tournaments_of(state: ServerState) -> Tournaments:
    return Tournaments(served_games(state).games)


async def read_tournament(request: WebRequest) -> StoredTournament:
    """Whoever asks: the caller checks that they may see it."""
    id = request.path_id(NoSuchTournamentError("tournament.not_found"))
    tournaments = tournaments_of(request.state)
    # A change asks the tables' games for their news itself.
    read = tournaments.as_stored if request.raw.method == "POST" else tournaments.get
    return await TOURNAMENTS.run(read, id)


def directs(request: WebRequest, heading: Heading) -> bool:
    given = request.cookies.get(_cookie(heading), "")
    return bool(request.member) or is_host(request) or is_key(heading.key, given)


async def directed(request: WebRequest) -> StoredTournament:
    tournament = await read_tournament(request)
    if not directs(request, tournament.heading):
        raise ForbiddenError("tournament.director_only")
    return tournament


async def watched(request: WebRequest) -> StoredTournament:
    tournament = await read_tournament(request)
    has_link = is_key(links.hall_key(tournament.heading), request.query.get("key", ""))
    if not has_link and not directs(request, tournament.heading):
        raise ForbiddenError("tournament.needs_link")
    return tournament


def as_director(heading: Heading, page: str = "") -> Response:
    """The key moves to a cookie, so that an address seen on a projector gives nothing away."""
    response = redirect(links.path_of(heading) + page)
    response.set_cookie(_cookie(heading), heading.key, YEAR, path=links.ROOT, httponly=True)
    return response


def _cookie(heading: Heading) -> str:
    return f"slovo_director_{heading.id}"
