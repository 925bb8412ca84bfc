"""The committee's members, as the host manages them."""

from datasette import Response

from lexicon.support.errors import SlovoError
from service.stores.host.members import Member, Members
from service.web.access.host import host_only
from service.web.http.pools import PASSWORDS
from service.web.http.request import WebRequest, blocking, redirect
from service.web.http.routing import post
from service.web.setup.page import show


async def add(request: WebRequest) -> Response:
    host_only(request)
    form, members = await request.form(), Members(request.home)
    name = form.get("name", "")
    try:
        member = await PASSWORDS.run(_added, members, name, _password(form))
    except SlovoError as error:
        return await show(request, 400, member_name=name, member_error=error)
    request.flash("serve.member_added", name=member.name)
    return redirect("/setup")


async def set_password(request: WebRequest) -> Response:
    host_only(request)
    form = await request.form()
    name = form.get("name", "")
    try:
        await PASSWORDS.run(Members(request.home).set_password, name, _password(form))
    except SlovoError as error:
        return await show(request, 400, member_error=error)
    request.flash("serve.password_changed", name=name)
    return redirect("/setup")


async def remove(request: WebRequest) -> Response:
    host_only(request)
    name, members = (await request.form()).get("name", ""), Members(request.home)
    try:
        await blocking(members.remove, name)
    except SlovoError:
        if await blocking(members.find, name):  # or else it was a double click
            raise
    request.flash("serve.member_removed", name=name)
    return redirect("/setup")


def _added(members: Members, name: str, password: str) -> Member:
    """A double click sends the form twice, and the second asks for what is there already."""
    try:
        return members.add(name, password)
    except SlovoError:
        if member := members.verified(name, password):
            return member
        raise


def _password(form: dict[str, str]) -> str:
    if form.get("password", "") != form.get("again"):
        raise SlovoError("serve.passwords_differ")
    return form["again"]


ROUTES = [
    post("/setup/members", add),
    post("/setup/members/password", set_password),
    post("/setup/members/remove", remove),
]
