"""The page itself, and its plain forms: phones and defaults."""

from typing import Any

from datasette import Response

from lexicon.support.errors import SlovoError
from rules.games.board.settings import GAMES, description
from service.committee import gloss_file
from service.committee.list_file import MAX_FILE
from service.stores.games.boards import Boards
from service.stores.host.defaults import Defaults
from service.stores.host.members import MIN_PASSWORD, Members
from service.stores.sources.glosses import Glosses
from service.stores.sources.lists import ClosedLists
from service.web.access.host import host_only
from service.web.http.host_key import ENTRY
from service.web.http.request import WebRequest, blocking, redirect, remember_rules
from service.web.http.routing import get, post
from service.web.setup.authority import authority_of

_GAMES_WITH_WORDS = [game for game in GAMES if description(game)["ruleset"]]


async def enter(request: WebRequest) -> Response:
    return request.state.host_key.admit(request.query.get("key", ""))


async def show(request: WebRequest, status: int = 200, **more: object) -> Response:
    host_only(request)
    context = await blocking(_context, request)
    return await request.render("setup/page.html", status, **context, **more)


def _context(request: WebRequest) -> dict[str, Any]:
    state, boards = request.state, Boards(request.home)
    rules = Defaults(request.home).ruleset()
    lists = ClosedLists(request.home).all()
    gloss_sets = Glosses(request.home).sets()
    authority, fault = None, None
    try:
        if rules in state.rulesets():
            authority = authority_of(request.judge, rules, online=state.online)
    except SlovoError as error:  # such as a damaged edition, which this page can mend
        fault = error
    return {
        "rules": rules,
        "authority": authority,
        "fault": fault,
        "addresses": state.addresses(),
        "phones_let_in": bool(state.phones.addresses()),
        "lists": lists,
        "imported": next((c for c in lists if str(c.id) == request.query.get("imported")), None),
        "gloss_sets": gloss_sets,
        "glossed": next((g for g in gloss_sets if str(g.id) == request.query.get("glossed")), None),
        "largest_gloss_file": gloss_file.MAX_FILE // 1_000_000,
        "largest_upload": MAX_FILE // 1_000_000,
        "boards": boards.names(),
        "game_boards": {game: boards.default(game) for game in _GAMES_WITH_WORDS},
        "members": Members(request.home).all(),
        "shortest_password": MIN_PASSWORD,
    }


async def set_phones(request: WebRequest) -> Response:
    host_only(request)
    if (await request.form()).get("open"):
        request.state.phones.let_in(request.datasette.served, request.raw.scope["server"][1])
    else:
        await request.state.phones.shut_out()
    return redirect("/setup#phones")


async def choose_defaults(request: WebRequest) -> Response:
    host_only(request)
    form, boards = await request.form(), Boards(request.home)
    rules = request.state.rules(form.get("rules"))
    chosen = {game: boards.known(form.get(game, "")) for game in _GAMES_WITH_WORDS}
    await blocking(Defaults(request.home).choose, rules, chosen)
    request.flash("setup.defaults_saved")
    response = redirect("/setup")
    remember_rules(response, rules)  # or the host's own last choice would hide the change
    return response


ROUTES = [
    get(ENTRY, enter),
    get("/setup", show),
    post("/setup/phones", set_phones),
    post("/setup/defaults", choose_defaults),
]
