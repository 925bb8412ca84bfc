"""The ASGI application: Datasette, set up for one home."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from datasette import Request
from datasette.app import Datasette
from datasette.plugins import pm

from service.stores.host.members import Members
from service.web.api.cors import readable_from
from service.web.browser import hooks
from service.web.browser.database import NAME, CommitteeDatabase
from service.web.browser.tables import datasette_metadata
from service.web.http.errors import explained
from service.web.http.guard import MAX_BODY, REFUSAL, guarded
from service.web.http.request import WebRequest
from service.web.http.state import ServerState
from service.web.judge.api import check_one
from service.web.network.asgi import App, Event, Receive, Send
from service.web.season import package
from service.web.server import plugin
from service.web.setup import LARGEST_UPLOAD, UPLOADS

_WEB = Path(__file__).parents[1]
TIME_LIMIT_MS = 3000  # a search that reads all the millions of forms takes about a third of it
_REPLACED = (
    "datasette.handle_exception",  # it prints each error's local variables, passwords too
    "datasette.actor_auth_cookie",  # `accounts` calls it, then asks if the member still is one
    "auth_passwords",  # `accounts` says why
)


def create_app(state: ServerState, sites: Collection[str] = ()) -> App:
    """`sites` are the origins whose pages may read the API's answers about words."""
    if not pm.is_registered(plugin):
        pm.register(plugin)
        pm.register(hooks)
        for name in _REPLACED:
            pm.unregister(name=name)
    datasette = Datasette(
        template_dir=str(_WEB / "templates"),
        static_mounts=[("static", str(_WEB / "static"))],
        secret=Members(state.home).secret(),
        settings={
            "sql_time_limit_ms": TIME_LIMIT_MS,
            "facet_time_limit_ms": TIME_LIMIT_MS,
            "suggest_facets": False,  # it would try each column of each page
            "max_csv_mb": 0,  # or it would cut a table short
        },
        metadata={"allow": {"id": "*"}, "databases": {NAME: {"tables": datasette_metadata()}}},
    )
    datasette.remove_database("_memory")
    datasette.add_database(CommitteeDatabase(datasette, state.judge), NAME)
    datasette.state = state
    app = readable_from(sites, guarded(_with_shortcuts(datasette), partial(_largest_body, state)))
    datasette.served = app  # for the listener that lets phones in
    return app


def _largest_body(state: ServerState, scope: Event) -> int:
    """Only the host's uploads and a season's package may be large."""
    if scope["path"] == package.IMPORT:
        return package.MAX_FORM
    large = scope["path"] in UPLOADS and state.host_key.knows(Request(scope, None).cookies)
    return LARGEST_UPLOAD if large else MAX_BODY


def _with_shortcuts(datasette: Datasette) -> App:
    """Answer the guard's refusals, and checks, ahead of Datasette's routing.

    A check needs no sign-in and no token, and looking for those would cost a quarter of its time.
    """
    routed: App = datasette.app()

    async def app(scope: Event, receive: Receive, send: Send) -> None:
        refusal = scope.get(REFUSAL)
        if not refusal and (scope.get("method"), scope.get("path")) != ("GET", "/api/check"):
            return await routed(scope, receive, send)
        request = WebRequest(datasette, Request(scope | {"csrftoken": str}, receive))
        try:
            response = await (request.refuse(refusal) if refusal else check_one(request))
        except Exception as error:
            response = await request.refuse(explained(error))
        await response.asgi_send(send)
        return None

    return app
