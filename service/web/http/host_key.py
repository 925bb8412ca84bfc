"""How a server knows its host: by a link that works once, and the cookie that it leaves.

An address proves nothing, since behind a proxy every visitor comes from loopback.
"""

import secrets
from collections.abc import Mapping

from datasette import Response

ENTRY = "/setup/enter"
_COOKIE = "ds_host"  # the guard hides a cookie with this prefix from scripts
_COOKIE_SECONDS = 30 * 24 * 3600


class HostKey:
    """Both secrets live in memory, so they end with the server."""

    def __init__(self) -> None:
        self._once = secrets.token_urlsafe(24)
        self._cookie = secrets.token_urlsafe(24)
        self.path = f"{ENTRY}?key={self._once}"

    def knows(self, cookies: Mapping[str, str]) -> bool:
        return _same(cookies.get(_COOKIE, ""), self._cookie)

    def admit(self, key: str) -> Response:
        """Leads to the set-up page, which refuses whoever did not have the unused key."""
        response = Response.redirect("/setup", status=303)
        if self._once and _same(key, self._once):
            self._once = ""
            response.set_cookie(_COOKIE, self._cookie, _COOKIE_SECONDS, samesite="lax")
        return response


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
