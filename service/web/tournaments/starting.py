"""The list of tournaments, and the form that starts one."""

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.secret_keys import is_key
from lexicon.support.tables import table_text
from rules.tournament.state import SEATS, TIE_BREAKS, Settings
from service.stores.games.boards import Boards
from service.stores.host.members import Members
from service.tournaments.players_file import COLUMNS, read_players
from service.web.access.host import is_host
from service.web.access.rate import Rate
from service.web.http.errors import ForbiddenError
from service.web.http.request import WebRequest, blocking, json_response
from service.web.http.routing import get, post
from service.web.tournaments import forms
from service.web.tournaments.access import as_director, directs, read_tournament, tournaments_of

_STARTS = Rate(30, 600)
_UPLOADS = Rate(60, 600)


async def index(
    request: WebRequest, form: forms.Form | None = None, error: SlovoError | None = None
) -> Response:
    headings = await blocking(tournaments_of(request.state).log.headings)
    return await request.render(
        "tournaments/index.html",
        headings=[heading for heading in headings if directs(request, heading)],
        may_start=await _may_start(request),
        games=SEATS,
        boards=[(name, name) for name in await blocking(Boards(request.home).names)],
        settings=Settings.read({"game": "kriskros", "seed": 0}),
        tie_breaks=TIE_BREAKS,
        given=form or {},
        error=error,
    )


async def start(request: WebRequest) -> Response:
    form = await request.form()
    try:
        if not await _may_start(request):
            raise ForbiddenError("tournament.members_start")
        _STARTS.spend(request)
        players = forms.players_of(request, form).players if form.get("players", "").strip() else []
        options = {name: value for name, value in forms.fields_of(form).items() if value != ""}
        tournaments = tournaments_of(request.state)
        tournament = await blocking(tournaments.start, form.get("name", ""), options, players)
    except SlovoError as error:
        return await index(request, form, error)
    return as_director(tournament.heading, "/players")


async def take_over(request: WebRequest) -> Response:
    heading = (await read_tournament(request)).heading
    if not is_key(heading.key, request.query.get("key", "")):
        raise ForbiddenError("tournament.wrong_link")
    return as_director(heading)


async def read_file(request: WebRequest) -> Response:
    """A file's players as text for the form, where they can be looked over. Nothing is stored."""
    _UPLOADS.spend(request)
    name, body = request.query.get("name", "")[:100], await request.body()
    players, notes = await blocking(lambda: read_players(table_text(body, name), name))
    heading = [request.words(f"tournament.column_{column}") for column in COLUMNS]
    rows = [heading, *([str(player[column] or "") for column in COLUMNS] for player in players)]
    return json_response({"rows": rows, "notes": [note.text(request.language) for note in notes]})


async def _may_start(request: WebRequest) -> bool:
    """A tournament can close the finder, so where there is a committee, that is for members."""
    return bool(request.member) or is_host(request) or not await blocking(Members(request.home).all)


ROUTES = [
    get("/tournaments", index),
    post("/tournaments", start),
    post("/api/tournaments/players", read_file),
    get("/tournaments/{id}/direct", take_over),
]
