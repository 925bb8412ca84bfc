"""Every route that changes anything: who may use it, and its limit.

Besides these limits, the body of a request may have 1 MB, unless its line says more.
"""

import re
from typing import NamedTuple

import pytest

from service.games.games import Games
from service.tournaments.tournaments import Tournaments
from service.web.access.rate import Rate
from service.web.http.errors import BusyError
from service.web.server import plugin
from tests.support.pages import InProcess, as_host

HOST = "the host"
MEMBER = "a member"
HOST_OR_MEMBER = "the host or a member"
LINK = "whoever has the secret link or key"
LEARNER = "the browser that made the deck"  # to others it does not exist
SELF = "anyone, for what their own cookie names"


class Anyone(NamedTuple):
    """Open to visitors, so it needs a rate for each address. `sent` is a request that spends it."""

    sent: dict


WORD = {"word": "nesu", "rules": "kriskros"}
ONE = "one thing that is stored already"

POSTS = {
    # The judge
    "/": (Anyone(WORD), "300 a minute; 20,000 words logged a day"),
    "/ask": (Anyone(WORD), "30 words in 5 minutes, only if online"),
    "/api/check": (Anyone({"words": ["a"]}), "30,000 words a minute"),
    "/pocket/link": (HOST_OR_MEMBER, "there is one link"),
    # The committee
    "/-/login": (Anyone({}), "10 wrong passwords in 5 minutes"),
    "/-/logout": (SELF, "one sign-in"),
    "/proposals": (Anyone(WORD), "30 in 10 minutes; 2,000 waiting"),
    "/proposals/decline": (MEMBER, "those that wait"),
    "/proposals/{id}/decline": (MEMBER, ONE),
    "/proposals/{id}/reopen": (MEMBER, ONE),
    "/rulings/new": (MEMBER, "one ruling"),
    "/rulings/{id}/revoke": (MEMBER, ONE),
    "/rulings/{id}/together/revoke": (MEMBER, "those that were made together"),
    "/committee/rulings/bulk": (MEMBER, "10,000 forms or 1,000 headwords"),
    "/committee/entries": (MEMBER, "120 in 5 minutes"),
    "/committee/entries/{id}/remove": (MEMBER, "120 in 5 minutes"),
    "/committee/dictionaries": (MEMBER, "60 in 5 minutes"),
    "/committee/dictionaries/{id}/pause": (MEMBER, "60 in 5 minutes"),
    "/committee/dictionaries/{id}/resume": (MEMBER, "60 in 5 minutes"),
    "/committee/rulesets/new": (HOST_OR_MEMBER, "200 rulesets"),
    "/committee/rulesets/change": (HOST_OR_MEMBER, ONE),
    "/committee/rulesets/delete": (HOST_OR_MEMBER, ONE),
    "/committee/rulesets/deleted/{id}/restore": (HOST_OR_MEMBER, ONE),
    "/committee/season/import": (HOST_OR_MEMBER, "5 MB and 100,000 rulings"),
    # Games
    "/api/boards": (Anyone({"name": "a"}), "60 in 10 minutes; 100 places"),
    "/api/tiles": (Anyone({}), "60 in 10 minutes; 100 places"),
    "/api/boards/remove": (HOST_OR_MEMBER, ONE),
    "/api/tiles/remove": (HOST_OR_MEMBER, ONE),
    "/api/games": (Anyone({}), "300 in 10 minutes; 100,000 games"),
    "/api/games/import": (Anyone({}), "60 in 10 minutes, by size"),
    "/api/games/{id}/moves": (LINK, "6,000 in 20 minutes; 5,000 events and 1 MB in a game"),
    "/api/games/{id}/preview": (LINK, "it stores nothing"),
    "/api/games/{id}/key": (LINK, "a game has one key"),
    "/api/games/{id}/delete": (LINK, ONE),
    # Tournaments. Anyone may start one on a server that has no members.
    "/tournaments": (HOST_OR_MEMBER, "30 in 10 minutes; 1,000 tournaments"),
    "/tournaments/{id}": (LINK, "20,000 events"),
    "/tournaments/{id}/{page}": (LINK, "20,000 events"),
    "/tournaments/{id}/links": (LINK, "a tournament has one key"),
    "/tournaments/{id}/delete": (LINK, ONE),
    "/tournaments/{id}/tables/{token}": (LINK, "60 reports in 10 minutes"),
    "/tournaments/{id}/tables/{token}/game": (LINK, "a table has one game"),
    # Study
    "/study/new": (Anyone({}), "300 decks in 10 minutes; 100 learners an hour"),
    "/api/study/words": (Anyone({}), "300 in 10 minutes, of 100 words; 2,000 in a deck"),
    "/study/decks/{id}/quiz": (LEARNER, "1,200 a minute"),
    "/study/decks/{id}/delete": (LEARNER, ONE),
    "/study/delete": (SELF, "one learner"),
    # The set-up page
    "/setup/phones": (HOST, "one more listener"),
    "/setup/defaults": (HOST, "one choice"),
    "/setup/dictionaries": (HOST, "the self-test's few words"),
    "/setup/rebuild": (HOST, "one build at a time"),
    "/setup/restore": (HOST, "60 MB"),
    "/setup/members": (HOST, "one member"),
    "/setup/members/password": (HOST, ONE),
    "/setup/members/remove": (HOST, ONE),
    "/api/setup/list": (HOST, "60 MB"),
    "/api/setup/glosses": (HOST, "10 MB; 200,000 glosses"),
    "/setup/lists/{id}/remove": (HOST, ONE),
    "/setup/glosses/{id}/remove": (HOST, ONE),
}
ROUTES = [route for feature in plugin._FEATURES for route in feature.ROUTES]


def filled(path):
    return re.sub(r"\{\w+\}", "1", path.replace("{page}", "players"))


def send(client, path, fields):
    if path.startswith("/api/"):
        params = {"name": "a"} if path == "/api/tiles" else {}
        return client.post(filled(path), params=params, json=fields)
    return client.submit(filled(path), **fields)


def stored(home):
    files = (path for path in home.rglob("*") if path.is_file() and path.suffix != ".lock")
    rebuilt = home / "cache", home / "editions"
    return {p: p.read_bytes() for p in files if not any(map(p.is_relative_to, rebuilt))}


@pytest.fixture
def club(toy, jana, site):
    """A member, a deck, a game and a tournament, so that a refusal is not for want of them."""
    deck = site.client().submit("/study/new", name="Ema", words="nesu", rules="kriskros")
    assert deck.url.path == "/study/decks/1/quiz"
    games = Games(toy)
    games.start({"game": "scrabble", "players": ["A", "B"]})
    tournaments = Tournaments(games)
    tournaments.start("jaro", {"game": "kriskros"}, [{"name": "A"}, {"name": "B"}])
    tournaments.change(1, {"type": "round"})


def test_every_route_that_takes_a_change_is_listed():
    served = {route.path for route in ROUTES if route.method != "GET"}
    lines = [f'    "{path}": (WHO, "its limit"),' for path in sorted(served - set(POSTS))]
    assert not lines, (
        f"Add to POSTS in {__file__}, where WHO is HOST, MEMBER, HOST_OR_MEMBER, LINK, LEARNER or"
        " Anyone(fields that reach its rate):\n" + "\n".join(lines)
    )
    assert not set(POSTS) - served, "Remove these from POSTS, as they are no longer served"
    assert all(limit for _, limit in POSTS.values())


@pytest.mark.slow
def test_whoever_may_not_use_a_route_is_refused_and_changes_nothing(club, site, member, home):
    visitor, host = site.client(), as_host(site)
    refused = {
        HOST: (403, {"visitor": visitor, "member": member}),
        MEMBER: (403, {"visitor": visitor, "host": host}),
        HOST_OR_MEMBER: (403, {"visitor": visitor}),
        LINK: (403, {"visitor": visitor}),
        LEARNER: (404, {"visitor": visitor}),
        SELF: (200, {"visitor": visitor}),
    }
    before, fields = stored(home), {"name": "a", "seq": 0, "move": {"type": "pass"}, "sure": "1"}
    for path, (who, _) in POSTS.items():
        if not isinstance(who, Anyone):
            status, clients = refused[who]
            for name, client in clients.items():
                assert send(client, path, fields).status_code == status, (path, name)
                assert stored(home) == before, (path, name)


def test_each_route_for_visitors_stops_at_its_rate(toy, monkeypatch):
    def used_up(*_, **__):
        raise BusyError("web.too_often", seconds=1)

    monkeypatch.setattr(Rate, "spend", used_up)
    with InProcess(toy, online=True) as site:
        visitor, before = site.client(), stored(toy)
        statuses = {
            path: send(visitor, path, who.sent).status_code
            for path, (who, _) in POSTS.items()
            if isinstance(who, Anyone)
        }
    assert {path: status for path, status in statuses.items() if status != 429} == {}
    assert stored(toy) == before


@pytest.mark.slow
def test_a_visitor_changes_nothing_by_opening_an_address(club, visitor, home):
    before = stored(home)
    for route in ROUTES:
        if route.method == "GET":
            assert visitor.get(filled(route.path)).status_code < 500, route.path
            assert stored(home) == before, f"{route.path} must take a POST, and go into POSTS"
