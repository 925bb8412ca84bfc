"""Routes: a method, a path with `{placeholders}`, and a handler that takes a WebRequest."""

import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple

from datasette import Response

from lexicon.support.secret_keys import is_key
from service.web.http.errors import ForbiddenError, MethodError
from service.web.http.request import WebRequest

Handler = Callable[[WebRequest], Awaitable[Response]]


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
        return await answer(WebRequest(datasette, request))

    async def answer(request: WebRequest) -> Response:
        method = request.raw.method
        handler = handlers.get("GET" if method == "HEAD" else method)
        if handler:
            if method == "POST":
                await _check_token(request)
            return await handler(request)
        allowed = ", ".join(handlers)
        response = await request.refuse(MethodError("web.bad_method", allowed=allowed))
        response.headers["allow"] = allowed
        return response

    return view


async def _check_token(request: WebRequest) -> None:
    """The API has no forms, and with no cookie there is no token. The guard covers those two."""
    if request.raw.path.startswith("/api/") or not request.cookies:
        return
    given = (await request.form()).get("csrftoken", "")
    if not is_key(request.raw.scope["csrftoken"](), given):
        raise ForbiddenError("web.stale_form")
