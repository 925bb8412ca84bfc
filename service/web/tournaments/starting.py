"""The list of tournaments, and the form that starts one."""

from functools import partial

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import show_day
from lexicon.support.secret_keys import is_key
from rules.tournament.settings import SEATS, Settings
from service.stores.games.boards import Boards
from service.stores.host.members import Members
from service.web.access.host import is_host
from service.web.access.rate import Rate
from service.web.http.errors import ForbiddenError
from service.web.http.pools import TOURNAMENTS
from service.web.http.request import WebRequest, blocking
from service.web.http.routing import get, post
from service.web.tournaments import forms
from service.web.tournaments.access import as_director, directs, read_tournament, tournaments_of
from service.web.tournaments.entries import Entries

_STARTS = Rate(30, 600)


async def index(
    request: WebRequest,
    form: forms.Form | None = None,
    entries: Entries | None = None,
    error: SlovoError | None = None,
) -> Response:
    headings = await blocking(tournaments_of(request.state).log.headings)
    return await request.render(
        "tournaments/index.html",
        headings=[heading for heading in headings if directs(request, heading)],
        day=partial(show_day, language=request.language),
        may_start=await _may_start(request),
        games=SEATS,
        systems=("swiss", "round-robin", forms.DOUBLE_ROUND_ROBIN),
        boards=[(name, name) for name in await blocking(Boards(request.home).names)],
        # The usual tie-breaks depend on the system, so the form names none.
        settings=Settings.read({"game": "kriskros", "seed": 0})._replace(tie_breaks=()),
        given=form or {},
        entries=entries,
        preview=entries and entries.preview,
        error=error,
        **forms.CHOICES,
    )


async def start(request: WebRequest) -> Response:
    form, entries = await request.form(), Entries()
    try:
        if not await _may_start(request):
            raise ForbiddenError("tournament.members_start")
        await entries.read(request, form)
        if not entries.confirmed:
            return await index(request, form, entries)
        _STARTS.spend(request)
        options = {name: value for name, value in forms.fields_of(form).items() if value != ""}
        tournament = await TOURNAMENTS.run(
            tournaments_of(request.state).start,
            form.get("name", ""),
            options,
            entries.players,
            forms.sender_of(form),
        )
    except SlovoError as error:
        return await index(request, form, entries, error)
    return as_director(tournament.heading, "/players?new=1")


async def take_over(request: WebRequest) -> Response:
    heading = (await read_tournament(request)).heading
    if not is_key(heading.key, request.query.get("key", "")):
        raise ForbiddenError("tournament.wrong_link")
    return as_director(heading)


async def _may_start(request: WebRequest) -> bool:
    """A tournament can close the finder, so where there is a committee, that is for members."""
    return bool(request.member) or is_host(request) or not await blocking(Members(request.home).all)


ROUTES = [
    get("/tournaments", index),
    post("/tournaments", start),
    get("/tournaments/{id}/direct", take_over),
]
