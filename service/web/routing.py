"""Routes: a method, a path with `{placeholders}`, and a handler that takes a Visit."""

import re
import secrets
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple

from datasette import Response

from service.web.errors import ForbiddenError, MethodError
from service.web.visit import Visit

Handler = Callable[[Visit], Awaitable[Response]]


class Route(NamedTuple):
    method: str
    path: str
    handler: Handler


def get(path: str, handler: Handler) -> Route:
    return Route("GET", path, handler)


def post(path: str, handler: Handler) -> Route:
    return Route("POST", path, handler)


def for_datasette(routes: Iterable[Route]) -> list[tuple[str, Callable[..., Any]]]:
    """The first path that matches wins. A placeholder takes ASCII letters, digits, - and _."""
    by_path: dict[str, dict[str, Handler]] = {}
    for method, path, handler in routes:
        by_path.setdefault(path, {})[method] = handler
    return [(_pattern(path), _view(handlers)) for path, handlers in by_path.items()]


def _pattern(path: str) -> str:
    return "^" + re.sub(r"\\{(\w+)\\}", r"(?P<\1>[-\\w]+)", re.escape(path)) + "$"


def _view(handlers: dict[str, Handler]) -> Callable[..., Any]:
    async def view(datasette: Any, request: Any) -> Response:
        handler = handlers.get("GET" if request.method == "HEAD" else request.method)
        visit = Visit(datasette, request)
        if handler:
            if request.method == "POST":
                await _check_token(visit)
            return await handler(visit)
        allowed = ", ".join(handlers)
        response = await visit.refuse(MethodError("web.bad_method", allowed=allowed))
        response.headers["allow"] = allowed
        return response

    return view


async def _check_token(visit: Visit) -> None:
    """The API has no forms, and with no cookie there is no token. The guard covers those two."""
    if visit.request.path.startswith("/api/") or not visit.cookies:
        return
    given = (await visit.form()).get("csrftoken", "")
    if not secrets.compare_digest(given.encode(), visit.request.scope["csrftoken"]().encode()):
        raise ForbiddenError("web.stale_form")
