"""Datasette's hooks: where our routes, templates and errors join it."""

from typing import Any

from datasette import NotFound
from pluggy import HookimplMarker

from lexicon.describe import term
from lexicon.support.messages import number
from lexicon.support.resources import table
from service.web import (
    accounts,
    api,
    browser,
    bulk_pages,
    find,
    games,
    headword_page,
    judge_page,
    pages,
    proposal_pages,
    ruleset_pages,
    ruling_pages,
    season,
    setup,
    tournaments,
)
from service.web.browser.cells import local_time
from service.web.browser.gate import PATHS, refusal
from service.web.errors import ForbiddenError
from service.web.host import is_host
from service.web.pocket import routes as pocket
from service.web.qr import qr_svg
from service.web.request import WebRequest, link
from service.web.routing import for_datasette

hookimpl = HookimplMarker("datasette")  # Datasette's own has no types

# Each has ROUTES, a list of routing.Route.
_ROUTE_MODULES = (
    api,
    judge_page,
    headword_page,
    ruling_pages,
    bulk_pages,
    ruleset_pages,
    proposal_pages,
    accounts,
    season,
    browser,
    pages,
    find,
    games,
    pocket,
    setup,
    tournaments,
)


@hookimpl
def register_routes() -> list[Any]:
    routes = for_datasette(route for module in _ROUTE_MODULES for route in module.ROUTES)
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
        "texts": lambda area: {
            name: texts[language] for name, texts in table(f"messages/{area}").items()
        },
        "term": lambda kind, value: term(kind, value, language),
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
