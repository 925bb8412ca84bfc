"""Datasette's hooks: where our routes, templates and errors join it."""

import logging
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from datasette import NotFound, hookimpl

from lexicon.describe import term
from lexicon.errors import SlovoError
from lexicon.messages import number
from lexicon.resources import table
from service.web.accounts import current_actor
from service.web.browser.cells import local_time
from service.web.browser.filters import filters
from service.web.errors import ForbiddenError, NotFoundError
from service.web.pages import credits
from service.web.qr import qr_svg
from service.web.routing import for_datasette
from service.web.visit import Visit, link

# Each has ROUTES, a list of routing.Route.
ROUTE_MODULES = (
    "service.web.api",
    "service.web.judge_page",
    "service.web.headword_page",
    "service.web.ruling_pages",
    "service.web.accounts",
    "service.web.browser",
    "service.web.pages",
    "service.web.find",
    "service.web.games",
)


@hookimpl
def register_routes() -> list[Any]:
    modules = [import_module(name) for name in ROUTE_MODULES if find_spec(name)]
    routes = for_datasette(route for module in modules for route in module.ROUTES)
    # Datasette's own routes come after these. Only `browser` may lead to its data.
    return [*routes, (r"^(?!/static/)", _nothing)]


async def _nothing() -> None:
    raise NotFound("no route")


@hookimpl
def filters_from_request(datasette: Any, request: Any, database: str, table: str) -> Any:
    return filters(datasette.get_database(database), table, Visit(datasette, request).query)


@hookimpl
def actor_from_request(datasette: Any, request: Any) -> Any:
    return current_actor(datasette, request) if "ds_actor" in request.cookies else None


@hookimpl
def skip_csrf(scope: dict[str, Any]) -> bool:
    """Scripts have no form to take a token from. The guard has checked where they come from."""
    return bool(scope["path"].startswith("/api/"))


@hookimpl
def extra_template_vars(datasette: Any, request: Any) -> dict[str, object]:
    visit = Visit(datasette, request)
    language = visit.language
    return {
        "visit": visit,
        "language": language,
        "t": visit.words,
        "number": lambda value: number(value, language),
        "texts": lambda area: {
            name: texts[language] for name, texts in table(f"messages/{area}").items()
        },
        "term": lambda kind, value: term(kind, value, language),
        "qr": qr_svg,
        "link": link,
        "local_time": local_time,
        "credits": lambda: credits(visit),
    }


@hookimpl
def handle_exception(datasette: Any, request: Any, exception: Exception) -> Any:
    if isinstance(exception, ConnectionAbortedError):
        raise exception
    return Visit(datasette, request).refuse(_explained(exception))


@hookimpl
def forbidden(datasette: Any, request: Any) -> Any:
    return lambda: Visit(datasette, request).refuse(ForbiddenError("web.members_only"))


class _InternalError(SlovoError):
    status = 500


def _explained(exception: Exception) -> SlovoError:
    if isinstance(exception, SlovoError):
        return exception
    if isinstance(exception, NotFound):
        return NotFoundError("web.not_found")
    logging.getLogger("slovo").error("A request failed", exc_info=exception)
    return _InternalError("web.internal")
