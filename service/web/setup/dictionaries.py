"""Letting the judge page ask the dictionaries, once SSJČ has passed its self-test."""

from contextlib import closing
from pathlib import Path

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from scrapers.sites import SSJC
from service.web.access.host import host_only
from service.web.http.pools import DICTIONARIES
from service.web.http.request import WebRequest, redirect
from service.web.http.routing import post


async def set_online(request: WebRequest) -> Response:
    host_only(request)
    wanted = bool((await request.form()).get("online"))
    trouble = await DICTIONARIES.run(_trouble, request.home) if wanted else None
    request.state.online = wanted and not trouble
    if trouble:
        request.warn(trouble)
        if other_way := SSJC.other_way:
            request.warn(other_way)
    else:
        request.flash("setup.online" if wanted else "setup.offline")
    return redirect("/setup")


def _trouble(home: Path) -> Message | None:
    from service.dictionaries.selftest import self_test
    from service.dictionaries.settings import single_try_client

    try:
        with closing(single_try_client(home, SSJC)) as client:
            faults = [finding for finding in self_test(home, SSJC, client) if finding.fault]
    except SlovoError as error:
        if error.key == "scrape.refused":
            return error.message
        return Message("setup.site_unreachable", cause=error.message)
    return Message("scrape.self_test_failed", site=SSJC.name) if faults else None


ROUTES = [post("/setup/dictionaries", set_online)]
