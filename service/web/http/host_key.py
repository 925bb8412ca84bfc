"""How a server knows its host: by a link that works once, and the cookie that it leaves.

An address proves nothing, since behind a proxy every visitor comes from loopback.
"""

from collections.abc import Mapping

from datasette import Response

from lexicon.support.secret_keys import is_key, new_key

ENTRY = "/setup/enter"
_COOKIE = "ds_host"  # the guard hides a cookie with this prefix from scripts
_COOKIE_SECONDS = 30 * 24 * 3600


class HostKey:
    """Both secrets live in memory, so they end with the server."""

    def __init__(self) -> None:
        self._once = new_key()
        self._cookie = new_key()
        self.path = f"{ENTRY}?key={self._once}"

    def knows(self, cookies: Mapping[str, str]) -> bool:
        return is_key(self._cookie, cookies.get(_COOKIE, ""))

    def admit(self, key: str) -> Response:
        """Leads to the set-up page, which refuses whoever did not have the unused key."""
        response = Response.redirect("/setup", status=303)
        if is_key(self._once, key):
            self._once = ""
            response.set_cookie(_COOKIE, self._cookie, _COOKIE_SECONDS, samesite="lax")
        return response
