"""Datasette's hooks: where our routes, templates and errors join it."""

from typing import Any

from datasette import NotFound
from pluggy import HookimplMarker

from lexicon.describe import term
from lexicon.support.messages import area_texts, number
from service.judge.headlines import Headline
from service.web import (
    api,
    browser,
    committee,
    dictionaries,
    finder,
    games,
    judge,
    season,
    setup,
    study,
    tournaments,
)
from service.web.access import accounts
from service.web.access.host import is_host
from service.web.browser.cells import local_time
from service.web.browser.gate import PATHS, refusal
from service.web.http.errors import ForbiddenError
from service.web.http.qr import qr_svg
from service.web.http.request import WebRequest, link
from service.web.http.routing import for_datasette
from service.web.pocket import routes as pocket
from service.web.site import pages

hookimpl = HookimplMarker("datasette")  # Datasette's own has no types

# Each has ROUTES, a list of routing.Route.
_FEATURES = (
    judge,
    api,
    dictionaries,
    committee,
    accounts,
    season,
    browser,
    pages,
    finder,
    games,
    pocket,
    setup,
    study,
    tournaments,
)


@hookimpl
def register_routes() -> list[Any]:
    routes = for_datasette(route for feature in _FEATURES for route in feature.ROUTES)
    # Datasette's own routes come after these. Only its tables are left open.
    return [*routes, (f"^(?!/static/|{PATHS})", _nothing)]


async def _nothing() -> None:
    raise NotFound("no route")


@hookimpl
def actor_from_request(datasette: Any, request: Any) -> Any:
    return accounts.current_actor(datasette, request) if "ds_actor" in request.cookies else None


@hookimpl
def skip_csrf() -> bool:
    """`routing` checks Datasette's token instead, so that a refusal is a page that explains."""
    return True


@hookimpl
def extra_template_vars(datasette: Any, request: Any) -> dict[str, object]:
    web_request = WebRequest(datasette, request)
    language = web_request.language
    return {
        "web_request": web_request,
        "language": language,
        "t": web_request.words,
        "number": lambda value: number(value, language),
        "texts": lambda area: {name: texts[language] for name, texts in area_texts(area).items()},
        "term": lambda kind, value: term(kind, value, language),
        "verdict_label": lambda verdict, likely: Headline(verdict, likely).label(language),
        "qr": qr_svg,
        "is_host": is_host(web_request),
        "link": link,
        "local_time": local_time,
        "credits": lambda: pages.credits(web_request),
    }


@hookimpl
def handle_exception(datasette: Any, request: Any, exception: Exception) -> Any:
    return refusal(WebRequest(datasette, request), exception)


@hookimpl
def forbidden(datasette: Any, request: Any) -> Any:
    return lambda: WebRequest(datasette, request).refuse(ForbiddenError("web.members_only"))
