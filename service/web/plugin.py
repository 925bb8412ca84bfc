"""Datasette's hooks: where our routes, templates and errors join it."""

import logging
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from datasette import NotFound, hookimpl

from lexicon.errors import SlovoError
from lexicon.messages import number
from lexicon.resources import table
from service.web.errors import ForbiddenError, NotFoundError
from service.web.qr import qr_svg
from service.web.routing import for_datasette
from service.web.visit import Visit

# Each has ROUTES, a list of routing.Route.
ROUTE_MODULES = (
    "service.web.pages",
    "service.web.find",
    "service.web.games",
)


@hookimpl
def register_routes() -> list[Any]:
    modules = [import_module(name) for name in ROUTE_MODULES if find_spec(name)]
    return for_datasette(route for module in modules for route in module.ROUTES)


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
        "qr": qr_svg,
    }


@hookimpl
def handle_exception(datasette: Any, request: Any, exception: Exception) -> Any:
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
