"""Signing in: Datasette's own cookie, with the hashes of datasette-auth-passwords.

That plugin's login page is not used. It would hash on the event loop, stalling every check for
a third of a second, and it wants the hashes in Datasette's metadata, which is public.
"""

import time
from typing import Any

from datasette import Response, actor_auth_cookie
from datasette.utils import baseconv

from service.stores.members import Members
from service.web.errors import ForbiddenError
from service.web.pages import local_path
from service.web.pools import CHECKS, PASSWORDS
from service.web.rate import Rate
from service.web.request import WebRequest, blocking, redirect
from service.web.routing import get, post

_SIGNED_IN_SECONDS = 30 * 24 * 3600
_ATTEMPTS = Rate(10, 300)


async def current_actor(datasette: Any, request: Any) -> dict[str, str] | None:
    """Who the cookie names, if they are still a member with the same password."""
    actor = actor_auth_cookie.actor_from_request(datasette, request)
    if not actor:
        return None
    member = await CHECKS.run(Members(datasette.state.home).find, actor["id"])
    return {"id": member.name} if member and member.seal == actor.get("seal") else None


def signed_in(request: WebRequest) -> str:
    """The member's name, or ForbiddenError."""
    if request.member is None:
        raise ForbiddenError("web.members_only")
    return request.member


async def show_form(request: WebRequest) -> Response:
    return await _form(request, request.query)


async def sign_in(request: WebRequest) -> Response:
    _ATTEMPTS.spend(request)
    form = await request.form()
    given = form.get("username", ""), form.get("password", "")
    member = await PASSWORDS.run(Members(request.home).verified, *given)
    if member is None:
        return await _form(request, form, status=403)
    _ATTEMPTS.spend(request, -1)  # only failures count
    expiry = baseconv.base62.encode(int(time.time()) + _SIGNED_IN_SECONDS)
    content = {"a": {"id": member.name, "seal": member.seal}, "e": expiry}
    response = redirect(local_path(form.get("next", ""), "/committee"))
    response.set_cookie("ds_actor", request.datasette.sign(content, "actor"), _SIGNED_IN_SECONDS)
    return response


async def sign_out(request: WebRequest) -> Response:
    response = redirect("/committee")
    response.set_cookie("ds_actor", "", max_age=0)
    request.flash("web.signed_out")
    return response


async def _form(request: WebRequest, given: dict[str, str], status: int = 200) -> Response:
    members = await blocking(Members(request.home).all)
    return await request.render(
        "sign_in.html", status, given=given, refused=status != 200, anyone=bool(members)
    )


ROUTES = [get("/-/login", show_form), post("/-/login", sign_in), post("/-/logout", sign_out)]
