"""A visitor sees only so many different words of an imported list in a day."""

import pytest

from service.stores.sources.lists import ClosedLists
from service.web.access import allowance
from service.web.access.rate import network_of
from tests.support.pages import as_host

LISTED = ["es", "les", "pes", "ves", "ryk", "řek", "ťap", "čáp"]


@pytest.fixture(autouse=True)
def blex(toy, monkeypatch):
    monkeypatch.setattr(allowance, "DAILY_WORDS", 3)
    return ClosedLists(toy).add("Blex", "cas", range(2, 4), LISTED)


def find(client, pattern, rules="cas", **more):
    return client.get("/api/find", params={"pattern": pattern, "rules": rules, **more})


def test_only_new_words_of_the_list_count_and_checks_go_on(site, visitor):
    assert find(visitor, "???").json()["error"]["code"] == "web.list_allowance"
    assert [find(visitor, "?es").json()["total"] for _ in range(2)] == [3, 3]
    refused = visitor.get("/find", params={"pattern": "ťap", "rules": "cas"})
    assert (refused.status_code, "in 24 h" in refused.text) == (429, True)
    assert find(visitor, "????").json()["total"] > 3
    assert find(visitor, "???", "kriskros").json()["total"] > 3
    assert visitor.verdict("ťap", "cas") == "valid"
    assert visitor.submit("/", word="ťap", rules="cas").status_code == 200
    assert find(site.client(), "ťap").status_code == 200


def test_another_games_list_counts_where_it_makes_words_valid(visitor):
    assert find(visitor, "???", "kriskros", decide=1).status_code == 429


def test_a_hook_is_a_word(visitor):
    assert find(visitor, "es", hooks=1).status_code == 429
    assert find(visitor, "es").status_code == 200


@pytest.mark.parametrize(
    "path",
    [
        "/api/find?length=3&rules=cas",
        "/committee/short-words?rules=cas",
        "/committee/forms.json?_length=3",
        "/committee/disagreements",
    ],
)
def test_the_host_and_members_are_not_limited(site, visitor, member, path):
    statuses = [client.get(path).status_code for client in (visitor, member, as_host(site))]
    assert statuses == [429, 200, 200]


@pytest.mark.slow
def test_best_plays_count_and_a_review_then_comes_without_them(visitor):
    record = "#player1 a A\n#player2 b B\n>a: ELSPVKR 8H VES +3 3\n"
    game = visitor.post("/api/games/import?game=scrabble", content=record).json()
    path, key = f"/api/games/{game['game']['id']}", {"authorization": f"Bearer {game['key']}"}
    assert visitor.get(f"{path}/review", headers=key).json()["turns"][0]["best"]
    assert visitor.get(f"{path}/best?row=0&rack=es??&limit=0", headers=key).status_code == 429

    visitor.headers["x-forwarded-for"] += "-elsewhere"
    assert [find(visitor, word).status_code for word in ("ryk", "ťap", "čáp")] == [200] * 3
    assert "Blex" in visitor.get(f"{path}/review", headers=key).json()["no_best_plays"]


def test_the_allowance_returns_after_a_day(blex, monkeypatch):
    days = allowance.Allowance()
    days.spend("a", {blex: set(LISTED[:3])})
    with pytest.raises(allowance.AllowanceError):
        days.spend("a", {blex: {"ťap"}})
    tomorrow = allowance.time.monotonic() + 24 * 3600
    monkeypatch.setattr(allowance.time, "monotonic", lambda: tomorrow)
    days.spend("a", {blex: set(LISTED[3:6])})


def test_one_ipv6_network_is_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("192.0.2.2")
