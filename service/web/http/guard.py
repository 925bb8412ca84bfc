"""What holds for every request, ours or Datasette's: its size, its origin, and safe headers."""

import mimetypes
from collections.abc import Callable

from lexicon.support.errors import SlovoError
from service.web.http.errors import ForbiddenError, TooLargeError
from service.web.http.request import YEAR
from service.web.network.asgi import App, Event, Receive, Send

MAX_BODY = 1_000_000
REFUSAL = "slovo.refusal"  # the key in the scope of a request that only gets an error
POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",  # a game's control link must not leak
}

# Windows takes these from its registry, where they are often wrong, and `nosniff` needs them right.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


def guarded(app: App, largest_body: Callable[[Event], int] = lambda scope: MAX_BODY) -> App:
    async def guard(scope: Event, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        if scope["method"] not in ("GET", "HEAD"):
            try:
                _check_origin(dict(scope["headers"]))
                receive = await _buffered(receive, largest_body(scope))
            except ConnectionError:
                return None
            except SlovoError as error:
                scope = scope | {"method": "GET", REFUSAL: error}

        async def send_safely(event: Event) -> None:
            if event["type"] == "http.response.start":
                event = event | {"headers": _safe_headers(scope, event["headers"])}
            await send(event)

        return await app(scope, receive, send_safely)

    return guard


def _check_origin(headers: dict[bytes, bytes]) -> None:
    """Datasette's CSRF token is asked only of browsers that send cookies. This covers the rest."""
    if site := headers.get(b"sec-fetch-site"):
        own = site in (b"same-origin", b"none")
    elif origin := headers.get(b"origin"):
        own = origin.partition(b"://")[2] == headers.get(b"host")
    else:
        own = True  # not a browser
    if not own:
        raise ForbiddenError("web.cross_site")


async def _buffered(receive: Receive, limit: int) -> Receive:
    body = bytearray()
    more = True
    while more:
        event = await receive()
        if event["type"] != "http.request":
            raise ConnectionError
        body += event.get("body", b"")
        more = event.get("more_body", False)
        if len(body) > limit:
            raise TooLargeError("web.too_large", limit=limit // 1_000_000)
    waiting = [{"type": "http.request", "body": bytes(body)}]

    async def replay() -> Event:
        return waiting.pop() if waiting else await receive()

    return replay


def _safe_headers(scope: Event, given: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    static = scope["path"].startswith("/static/")
    ours = dict(_HEADERS)
    # A page that brings its own policy also says how long it may be kept.
    if b"content-security-policy" not in dict(given):
        ours[b"content-security-policy"] = POLICY.encode()
        ours[b"cache-control"] = b"max-age=300" if static else b"no-store"
    kept = [
        (name, _safe_cookie(value, scope) if name == b"set-cookie" else value)
        for name, value in given
        if name.lower() not in ours
    ]
    return kept + list(ours.items())


def _safe_cookie(cookie: bytes, scope: Event) -> bytes:
    if cookie.startswith(b"ds_csrftoken="):
        # A phone restores a tab long after it has dropped session cookies.
        cookie += b"; Max-Age=%d" % YEAR
    if cookie.startswith(b"ds_"):
        cookie += b"; HttpOnly"
    return cookie + b"; Secure" if scope["scheme"] == "https" else cookie
