import time

from datasette.utils import baseconv
from itsdangerous import URLSafeSerializer

from service.stores.host.members import Members
from tests.support.pages import PASSWORD, InProcess


def sign_in(client, name="Jana", password=PASSWORD):
    return client.submit("/-/login", username=name, password=password).status_code


def is_member(site, cookie):
    answer = site.client().get("/proposals", headers={"cookie": f"ds_actor={cookie}"})
    return answer.status_code == 200


def test_signing_out_ends_every_copy_of_the_cookie_but_no_other_sign_in(site, member, home):
    copied, phone = member.cookies["ds_actor"], site.client()
    sign_in(phone)
    assert is_member(site, copied)
    member.submit("/-/logout")
    assert not is_member(site, copied)
    with InProcess(home) as restarted:
        assert not is_member(restarted, copied)
        assert is_member(restarted, phone.cookies["ds_actor"])


def test_a_cookie_that_names_no_sign_in_is_a_visitor(site, jana, home):
    members = Members(home)
    actor = {"id": "Jana", "seal": members.existing("Jana").seal}
    content = {"a": actor, "e": baseconv.base62.encode(int(time.time()) + 600)}
    cookie = URLSafeSerializer(members.secret(), "actor").dumps(content)
    assert not is_member(site, cookie)
    assert site.client().get("/", headers={"cookie": f"ds_actor={cookie}"}).status_code == 200


def test_wrong_passwords_lock_out_no_other_member_and_no_known_browser(
    site, member, home, monkeypatch
):
    Members(home).add("Petr", PASSWORD)
    member.submit("/-/logout")
    stranger, petr = site.client(), site.client()
    for client in (stranger, petr):
        client.headers["x-forwarded-for"] = member.headers["x-forwarded-for"]
    with monkeypatch.context() as patch:
        patch.setattr(Members, "verified", lambda *given: None)  # hashing is slow
        statuses = [sign_in(stranger, name, "wrong") for name in ["Jana", " JANA"] * 6]
    assert statuses == [403] * 10 + [429] * 2
    assert sign_in(petr, "Petr") == sign_in(member) == 200
    assert sign_in(petr, "Jana") == 429
