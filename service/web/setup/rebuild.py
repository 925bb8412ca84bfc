"""Rebuilding the edition, and a page that follows it."""

from datasette import Response

from service.tournaments.playing import being_played
from service.web.access.host import host_only
from service.web.http.request import WebRequest, blocking, redirect
from service.web.http.routing import get, post

_PATH = "/setup/rebuild"


async def start(request: WebRequest) -> Response:
    """In the middle of a tournament it asks first, since verdicts may change."""
    host_only(request)
    is_sure = (await request.form()).get("sure")
    if not is_sure and (name := await blocking(being_played, request.home)):
        return await request.render("setup/rebuild.html", tournament=name)
    request.state.rebuilds.start()
    return redirect(_PATH)


async def progress(request: WebRequest) -> Response:
    host_only(request)
    rebuilds = request.state.rebuilds
    return await request.render(
        "setup/rebuild.html",
        running=rebuilds.is_running,
        notice=rebuilds.notice,
        percent=round(rebuilds.done * 100),
    )


ROUTES = [get(_PATH, progress), post(_PATH, start)]
