"""The ASGI application: Datasette, set up for one home."""

import mimetypes
from pathlib import Path

from datasette import Request
from datasette.app import Datasette
from datasette.plugins import pm

from service.members import Members
from service.web import plugin
from service.web.guard import REFUSAL, App, Event, Receive, Send, guarded
from service.web.site import Site
from service.web.visit import Visit

_HERE = Path(__file__).parent


def create_app(site: Site) -> App:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    if not pm.is_registered(plugin):
        pm.register(plugin)
        # It would run beside ours, and print each error's local variables, passwords too.
        pm.unregister(name="datasette.handle_exception")
    datasette = Datasette(
        template_dir=str(_HERE / "templates"),
        static_mounts=[("static", str(_HERE / "static"))],
        secret=Members(site.home).secret(),
    )
    datasette.site = site
    inner = datasette.app()

    async def app(scope: Event, receive: Receive, send: Send) -> None:
        if REFUSAL not in scope:
            return await inner(scope, receive, send)  # type: ignore[no-any-return]
        request = Request(scope | {"csrftoken": str}, receive)
        await (await Visit(datasette, request).refuse(scope[REFUSAL])).asgi_send(send)
        return None

    return guarded(app)
