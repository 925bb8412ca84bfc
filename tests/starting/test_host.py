"""Who the host is: whoever used the one-time link, and nobody else."""

import httpx
import pytest

from service.web import setup
from service.web.http.guard import MAX_BODY
from service.web.http.host_key import ENTRY, HostKey
from tests.support.pages import as_host


def answers(client):
    """The status of every route of the set-up page."""
    client.get("/")
    return {
        (client.submit(path) if method == "POST" else client.get(path)).status_code
        for method, route, _ in setup.ROUTES
        if (path := route.replace("{id}", "1")) != ENTRY
    }


def test_the_link_works_once(site, visitor):
    host = as_host(site)
    assert "Set-up" in host.text("/setup")
    assert visitor.get(site.host_key.path).status_code == 403
    assert answers(visitor) == {403}
    assert host.get(site.host_key.path).status_code == 200  # from the browser's history


@pytest.mark.parametrize("key", ["", "wrong", "žluťoučký"])
def test_a_wrong_key_neither_admits_nor_uses_the_link_up(site, visitor, key):
    assert visitor.get(ENTRY, params={"key": key}).status_code == 403
    as_host(site)
    assert visitor.get(ENTRY, params={"key": key}).status_code == 403


def test_loopback_and_membership_make_no_host(site, member):
    with httpx.Client(base_url=site.url, trust_env=False) as local:
        for headers in ({}, {"host": "localhost"}, {"x-forwarded-for": "127.0.0.1"}):
            assert local.get("/setup", headers=headers).status_code == 403
        assert "/setup" not in local.get("/").text
    assert answers(member) == {403}


def test_the_cookie_is_hidden_from_scripts_and_ends_with_the_server(site, visitor):
    answer = visitor.get(site.host_key.path, follow_redirects=False)
    assert "HttpOnly" in answer.headers["set-cookie"]
    assert site.host_key.knows(visitor.cookies)
    assert not HostKey().knows(visitor.cookies)


def test_a_form_from_another_site_is_refused(site):
    host = as_host(site)
    assert host.post("/setup/defaults", data={"rules": "cas"}).status_code == 403
    sent = host.post(setup.lists.UPLOAD, content="ax", headers={"sec-fetch-site": "cross-site"})
    assert sent.status_code == 403


def test_only_the_host_may_send_a_large_file(site, visitor):
    path, content = f"{setup.lists.UPLOAD}?lengths=2-3", "ax\n" + " " * MAX_BODY
    assert visitor.post(path, content=content).status_code == 413
    assert as_host(site).post(path, content=content).status_code != 413
