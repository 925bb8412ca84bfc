"""Signing in: Datasette's own cookie, with the hashes of datasette-auth-passwords.

That plugin's login page is not used. It would hash on the event loop, stalling every check for
a third of a second, and it wants the hashes in Datasette's metadata, which is public.
"""

import time
from typing import Any

from datasette import Response, actor_auth_cookie
from datasette.utils import baseconv

from service.members import Members
from service.web.errors import ForbiddenError
from service.web.lanes import CHECKS, PASSWORDS
from service.web.pages import local_path
from service.web.rate import Rate
from service.web.routing import get, post
from service.web.visit import Visit, blocking, redirect

_SIGNED_IN_SECONDS = 30 * 24 * 3600
_ATTEMPTS = Rate(10, 300)


async def current_actor(datasette: Any, request: Any) -> dict[str, str] | None:
    """Who the cookie names, if they are still a member with the same password."""
    actor = actor_auth_cookie.actor_from_request(datasette, request)
    if not actor:
        return None
    member = await CHECKS.run(Members(datasette.site.home).find, actor["id"])
    return {"id": member.name} if member and member.seal == actor.get("seal") else None


def signed_in(visit: Visit) -> str:
    """The member's name, or ForbiddenError."""
    if visit.member is None:
        raise ForbiddenError("web.members_only")
    return visit.member


async def show_form(visit: Visit) -> Response:
    return await _form(visit, visit.query)


async def sign_in(visit: Visit) -> Response:
    _ATTEMPTS.spend(visit)
    form = await visit.form()
    given = form.get("username", ""), form.get("password", "")
    member = await PASSWORDS.run(Members(visit.home).verified, *given)
    if member is None:
        return await _form(visit, form, status=403)
    _ATTEMPTS.spend(visit, -1)  # only failures count
    expiry = baseconv.base62.encode(int(time.time()) + _SIGNED_IN_SECONDS)
    content = {"a": {"id": member.name, "seal": member.seal}, "e": expiry}
    response = redirect(local_path(form.get("next", ""), "/committee"))
    response.set_cookie("ds_actor", visit.datasette.sign(content, "actor"), _SIGNED_IN_SECONDS)
    return response


async def sign_out(visit: Visit) -> Response:
    response = redirect("/committee")
    response.set_cookie("ds_actor", "", max_age=0)
    visit.flash("web.signed_out")
    return response


async def _form(visit: Visit, given: dict[str, str], status: int = 200) -> Response:
    members = await blocking(Members(visit.home).all)
    return await visit.render(
        "sign_in.html", status, given=given, refused=status != 200, anyone=bool(members)
    )


ROUTES = [get("/-/login", show_form), post("/-/login", sign_in), post("/-/logout", sign_out)]
