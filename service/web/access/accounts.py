"""Signing in: Datasette's own cookie, with the hashes of datasette-auth-passwords.

That plugin's login page is not used. It would hash on the event loop, stalling every check for
a third of a second, and it wants the hashes in Datasette's metadata, which is public.
"""

import secrets
import time
from typing import Any

from datasette import Response, actor_auth_cookie
from datasette.utils import baseconv
from itsdangerous import BadSignature

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from service.stores.host.members import SIGNED_IN_SECONDS, Member, Members
from service.web.access.rate import Rate
from service.web.http.errors import ForbiddenError
from service.web.http.fields import local_path
from service.web.http.pools import CHECKS, PASSWORDS
from service.web.http.request import YEAR, WebRequest, blocking, redirect
from service.web.http.routing import get, post

_DEVICE_COOKIE = "ds_device"
_ATTEMPTS = Rate(10, 300)


async def current_actor(datasette: Any, request: Any) -> dict[str, str] | None:
    """Who the cookie names, if they are still a member and this sign-in has not ended."""
    actor = actor_auth_cookie.actor_from_request(datasette, request)
    if not actor or "sign_in" not in actor:  # such a cookie could never be signed out
        return None
    members = Members(datasette.state.home)
    member = await CHECKS.run(members.signed_in, actor["id"], actor["seal"], actor["sign_in"])
    return {"id": member.name} if member else None


def signed_in(request: WebRequest) -> str:
    """The member's name, or ForbiddenError."""
    if request.member is None:
        raise ForbiddenError("web.members_only")
    return request.member


async def show_form(request: WebRequest) -> Response:
    return await _form(request, request.query)


async def sign_in(request: WebRequest) -> Response:
    form, members = await request.form(), Members(request.home)
    name = form.get("username", "")
    tried = _attempts_key(request, await blocking(members.find, name))
    _ATTEMPTS.spend(request, on=tried)
    member = await PASSWORDS.run(members.verified, name, form.get("password", ""))
    if member is None:
        return await _form(request, form, status=403)
    _ATTEMPTS.spend(request, -1, on=tried)  # only failures count
    actor = {"id": member.name, "seal": member.seal, "sign_in": secrets.token_urlsafe(12)}
    content = {"a": actor, "e": baseconv.base62.encode(int(time.time()) + SIGNED_IN_SECONDS)}
    response = redirect(local_path(form.get("next", ""), "/committee"))
    response.set_cookie("ds_actor", request.datasette.sign(content, "actor"), SIGNED_IN_SECONDS)
    device = request.datasette.sign([member.seal, actor["sign_in"]], "device")
    response.set_cookie(_DEVICE_COOKIE, device, YEAR, path="/-/login")
    return response


def _attempts_key(request: WebRequest, member: Member | None) -> str:
    """A hall shares one address. So wrong passwords count for each member apart, and a browser
    in which the member has signed in before has a count that nobody else can use up.
    """
    if member is None:
        return ""
    try:
        seal, device = request.datasette.unsign(request.cookies.get(_DEVICE_COOKIE, ""), "device")
    except BadSignature:
        return member.seal
    return str(device) if seal == member.seal else member.seal


async def sign_out(request: WebRequest) -> Response:
    response = redirect("/committee")
    response.set_cookie("ds_actor", "", max_age=0)
    try:
        if request.member:
            actor = actor_auth_cookie.actor_from_request(request.datasette, request.raw)
            await blocking(Members(request.home).sign_out, actor["sign_in"])
        request.flash("web.signed_out")
    except SlovoError as error:
        request.warn(Message("serve.signed_out_here", cause=error.message))
    return response


async def _form(request: WebRequest, given: dict[str, str], status: int = 200) -> Response:
    members = await blocking(Members(request.home).all)
    return await request.render(
        "sign_in.html", status, given=given, refused=status != 200, anyone=bool(members)
    )


ROUTES = [get("/-/login", show_form), post("/-/login", sign_in), post("/-/logout", sign_out)]
