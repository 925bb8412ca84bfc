"""The ASGI application: Datasette, set up for one home."""

import mimetypes
from pathlib import Path

from datasette import Request
from datasette.app import Datasette
from datasette.plugins import pm

from service.members import Members
from service.web import plugin
from service.web.browser.database import NAME, CommitteeDatabase
from service.web.browser.tables import datasette_metadata
from service.web.guard import REFUSAL, App, Event, Receive, Send, guarded
from service.web.site import Site
from service.web.visit import Visit

_HERE = Path(__file__).parent
_TIME_LIMIT_MS = 1000
_REPLACED = (
    "datasette.handle_exception",  # it prints each error's local variables, passwords too
    "datasette.actor_auth_cookie",  # `accounts` calls it, then asks if the member still is one
    "auth_passwords",  # `accounts` says why
)


def create_app(site: Site) -> App:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    if not pm.is_registered(plugin):
        pm.register(plugin)
        for name in _REPLACED:
            pm.unregister(name=name)
    datasette = Datasette(
        template_dir=str(_HERE / "templates"),
        static_mounts=[("static", str(_HERE / "static"))],
        secret=Members(site.home).secret(),
        settings={"sql_time_limit_ms": _TIME_LIMIT_MS, "suggest_facets": False},
        metadata={"allow_sql": {"id": "*"}, "databases": {NAME: {"tables": datasette_metadata()}}},
    )
    datasette.remove_database("_memory")
    datasette.add_database(CommitteeDatabase(datasette, site.judge), NAME)
    datasette.site = site
    inner = datasette.app()

    async def app(scope: Event, receive: Receive, send: Send) -> None:
        if REFUSAL not in scope:
            return await inner(scope, receive, send)  # type: ignore[no-any-return]
        request = Request(scope | {"csrftoken": str}, receive)
        await (await Visit(datasette, request).refuse(scope[REFUSAL])).asgi_send(send)
        return None

    return guarded(app)
