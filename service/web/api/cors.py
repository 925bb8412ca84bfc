"""Lets the pages of named sites read the API's answers about words, and always as a visitor."""

from collections.abc import Collection
from urllib.parse import urlsplit

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from service.web.network.asgi import App, Event, Receive, Send

# None of these changes anything. A batch of checks is a POST only for the sake of its body.
READING_ROUTES = {
    "/api/check": ("GET", "HEAD", "POST"),
    "/api/find": ("GET", "HEAD"),
    "/api/inflect": ("GET", "HEAD"),
    "/api/rulesets": ("GET", "HEAD"),
    "/api/openapi.json": ("GET", "HEAD"),
    "/api/ping": ("GET", "HEAD"),
}
_DEFAULT_PORTS = {"http": 80, "https": 443}
# Without the first two a request is nobody's. Without the others the guard lets a batch through.
_DROPPED = (b"cookie", b"authorization", b"origin", b"sec-fetch-site")

_Headers = list[tuple[bytes, bytes]]


def origin_of(site: str) -> str:
    """A site that the host typed, as browsers name it."""
    refusal = SlovoError("toolkit.bad_site", site=quoted(site))
    try:
        parts = urlsplit(site.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal from None
    has_more = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    is_host = host.translate(str.maketrans("", "", ".-_:")).isalnum()
    if parts.scheme not in _DEFAULT_PORTS or not is_host or has_more:
        raise refusal
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    return origin if port in (None, _DEFAULT_PORTS[parts.scheme]) else f"{origin}:{port}"


def readable_from(origins: Collection[str], app: App) -> App:
    allowed = {origin.encode() for origin in origins}

    async def with_cors(scope: Event, receive: Receive, send: Send) -> None:
        methods = READING_ROUTES.get(scope["path"]) if scope["type"] == "http" else None
        if not methods:
            return await app(scope, receive, send)
        origin = dict(scope["headers"]).get(b"origin")
        added = [(b"vary", b"Origin")]
        if origin in allowed and scope["method"] in (*methods, "OPTIONS"):
            added.append((b"access-control-allow-origin", origin))
            if scope["method"] == "OPTIONS":
                return await _answer_preflight(send, added, methods)
            scope = scope | {"headers": [h for h in scope["headers"] if h[0] not in _DROPPED]}

        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                event = event | {"headers": [*event["headers"], *added]}
            await send(event)

        return await app(scope, receive, send_with_headers)

    return with_cors if allowed else app


async def _answer_preflight(send: Send, headers: _Headers, methods: tuple[str, ...]) -> None:
    terms = [
        (b"access-control-allow-methods", ", ".join(methods).encode()),
        (b"access-control-allow-headers", b"content-type"),
        (b"access-control-max-age", b"600"),
    ]
    await send({"type": "http.response.start", "status": 204, "headers": headers + terms})
    await send({"type": "http.response.body", "body": b""})
