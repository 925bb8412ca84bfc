import pytest

from lexicon.support.errors import SlovoError
from service.web.api.cors import origin_of
from service.web.http.state import ServerState
from tests.support.pages import InProcess
from tests.support.server import Server

CLUB = "https://klub.example"
ALLOWED = "access-control-allow-origin"
READING = ["check?word=a", "find?length=2", "inflect?headword=hrad", "rulesets", "openapi.json"]


@pytest.fixture
def site(toy):
    with InProcess(toy, sites=[CLUB]) as running:
        yield running


def sent_from(origin):
    return {"origin": origin, "sec-fetch-site": "cross-site"}


def test_by_default_no_site_can_read(toy):
    with InProcess(toy) as plain:
        answer = plain.client().get("/api/check?word=a", headers=sent_from(CLUB))
    assert ALLOWED not in answer.headers


def test_only_a_named_site_reads_and_only_the_reading_routes(visitor):
    for path in [*READING, "check?word="]:
        headers = visitor.get(f"/api/{path}", headers=sent_from(CLUB)).headers
        assert (headers[ALLOWED], "Origin" in headers["vary"]) == (CLUB, True)
        assert not {"access-control-allow-credentials", "set-cookie"} & {*headers}
    for other in ("http://klub.example", f"{CLUB}.example", "null"):
        assert ALLOWED not in visitor.get("/api/rulesets", headers=sent_from(other)).headers
    for path in ("/", "/find", "/api/games", "/committee/forms.json"):
        for method in ("GET", "OPTIONS"):
            assert ALLOWED not in visitor.request(method, path, headers=sent_from(CLUB)).headers
    assert visitor.post("/api/games", json={}, headers=sent_from(CLUB)).status_code == 403


def test_a_named_site_sends_a_batch(visitor):
    asked = visitor.options("/api/check", headers=sent_from(CLUB))
    assert (asked.status_code, asked.headers[ALLOWED]) == (204, CLUB)
    assert asked.headers["access-control-allow-headers"] == "content-type"
    answers = [
        visitor.post("/api/check", json={"words": ["nesu"]}, headers=sent_from(origin))
        for origin in (CLUB, "https://other.example")
    ]
    assert [answer.status_code for answer in answers] == [200, 403]


def test_a_members_browser_is_a_visitors_there(member, monkeypatch):
    monkeypatch.setattr(ServerState, "why_lists_are_closed", lambda _: "web.lists_reserved")
    assert member.get("/api/find?length=2").status_code == 200
    assert member.get("/api/find?length=2", headers=sent_from(CLUB)).status_code == 403


def test_a_site_is_named_as_browsers_name_it():
    assert origin_of("HTTPS://Klub.Example:443/") == CLUB
    assert origin_of("http://[::1]:3000") == "http://[::1]:3000"
    assert origin_of("https://háčky.example") == "https://xn--hky-ela4t.example"
    for typed in ("*", "", "null", "klub.example", f"{CLUB}/a", "https://*.example", f"{CLUB}:x"):
        with pytest.raises(SlovoError, match="not a site's address"):
            origin_of(typed)


@pytest.mark.slow
def test_the_option(toy, slovo):
    assert slovo("serve", "--port", "0", "--cors", "*").status == 2
    with Server(toy, "--cors", "https://a.example", "--cors", f"{CLUB}/") as server:
        assert server.http.get("/api/ping", headers=sent_from(CLUB)).headers[ALLOWED] == CLUB
