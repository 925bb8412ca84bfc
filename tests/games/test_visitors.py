"""What someone with no link may read of a game, and how much a visitor may add to one."""

import re
from contextlib import contextmanager

import pytest

from rules.games.knister.referee import CELL_NAMES
from service.games import size
from service.games.board.records import export_game
from service.games.games import Games
from service.games.kinds import FAMILIES
from service.games.links import control_path, watch_key, watch_path

PLAYERS = ["Bohumila", "Radovan"]
POINTS = {"type": "points", "player": 0, "points": 1, "reason": "Bohumila helped"}


@contextmanager
def host_of(server):
    with server.client() as host:
        host.get(server.host_link(), follow_redirects=True)
        yield host


def names_in(answer):
    assert answer.status_code == 200, (answer.url, answer.text)
    return any(name in answer.text for name in PLAYERS)


def test_names_are_read_only_with_a_link_or_by_the_host(server, home):
    games = Games(home)
    for kind in FAMILIES:
        game = games.start({"game": kind, "players": PLAYERS, "dealt": True, "hints": False})
        games.make(games.make(game, POINTS), {"type": "correct", "step": 1, "move": POINTS})
    game = games.move(1, {"type": "end"})
    pages = ["/games", "/games/1", "/games/1/watch", "/games/1/review", "/api/games?over=true"]
    routes = ["/api/games/1", "/api/games/1/gcg", "/api/games/1/moves"]
    others = [f"/api/games/{id}{end}" for id in range(2, 7) for end in ("", "/moves")]
    for path in (*pages, *routes, *others, "/api/games", "/api/games/1/review", "/games/1?key=x"):
        assert not names_in(server.http.get(path)), path
    assert server.http.get("/api/games/1?lang=cs").json()["players"] == ["Hráč 1", "Hráč 2"]
    assert server.http.get("/api/games/1").json()["scores"] == list(game.summary.scores)
    assert watch_key(game.key) not in server.http.get("/games/1/watch").text

    watching = {"authorization": f"Bearer {watch_key(game.key)}"}
    assert all(names_in(server.http.get(path, headers=watching)) for path in routes)
    body = {"seq": game.seq, "move": {"type": "undo"}}
    assert server.http.post("/api/games/1/moves", json=body, headers=watching).status_code == 403

    with host_of(server) as host, server.client() as watcher, server.client() as player:
        watcher.get(watch_path(game))
        player.get(control_path(game, 1))
        for client in (host, watcher, player):
            assert all(names_in(client.get(path, follow_redirects=True)) for path in pages + routes)
        assert not names_in(watcher.get("/api/games"))
        games.log.renew_key(1)
        assert not any(names_in(watcher.get(path)) for path in (*pages, watch_path(game)))


def test_every_game_is_reached_from_the_list(server, home):
    games = Games(home)
    for _ in range(65):
        games.make(games.start({"game": "knister", "players": ["A"]}), {"type": "end"})
    found, page = [], server.http.get("/games").text
    assert page.index('id="upload"') < page.index('href="/games/65"')
    while True:
        found += map(int, re.findall(r'href="/games/(\d+)"', page))
        if not (older := re.search(r'rel="next" href="([^"]+)"', page)):
            break
        page = server.http.get(older[1].replace("&amp;", "&")).text
    assert found == list(range(65, 0, -1))
    assert server.http.get("/api/games?over=true&page=2").json() == {"games": [], "more": False}


def test_the_clock_starts_with_the_last_seat_or_on_a_shared_screen(server):
    options = {"game": "kriskros", "players": PLAYERS, "dealt": True}
    first, second = (server.http.post("/api/games", json=options).json() for _ in range(2))

    def clock(path, key):
        view = server.http.get(path, headers={"authorization": f"Bearer {key}"}).json()
        return view["waiting"], view["state"]["clock"]["running"]

    seats = [link.partition("key=")[2] for link in first["links"]["seats"]]
    assert clock("/api/games/1", first["key"]) == (True, False)
    assert clock("/api/games/1?seat=0", seats[0]) == (True, False)
    assert clock("/api/games/1", seats[1]) == (False, True)
    assert server.http.get("/api/games/1?after=0&seated=1", timeout=15).json()["seated"] == [0, 1]
    assert clock("/api/games/2?seat=0", second["key"]) == (False, True)


def test_a_phone_that_changes_seats_frees_the_first(server, home):
    game = Games(home).start({"game": "kriskros", "players": PLAYERS, "dealt": True})
    for seat in (1, 0):
        server.http.get(control_path(game, seat), follow_redirects=True)
    view = server.http.get("/api/games/1").json()
    assert (view["seated"], view["waiting"]) == ([0], True)


def send(client, game, move, seq=None):
    body = {"seq": game.seq if seq is None else seq, "move": move}
    headers = {"authorization": f"Bearer {game.key}"}
    return client.post(f"/api/games/{game.id}/moves", json=body, headers=headers)


@pytest.mark.parametrize(
    ("events", "refused", "code"),
    [
        ([POINTS, {"type": "undo"}] * (size.MOST_MENDS // 2), POINTS, "games.visitor_mends"),
        (
            [POINTS | {"reason": "ž" * 200}, {"type": "undo"}] * 800,
            {"type": "write", "cell": CELL_NAMES[0]},
            "games.visitor_size",
        ),
    ],
    ids=["mends", "size"],
)
def test_a_visitor_cannot_grow_a_game_without_end(server, home, events, refused, code):
    game = Games(home).add("knister", {"players": PLAYERS, "dealt": True, "seed": 1}, events)
    assert send(server.http, game, refused).json()["error"]["code"] == code
    with host_of(server) as host:
        assert send(host, game, refused).status_code == 200


def test_nor_upload_one_that_is_too_large(server, home):
    games = Games(home)
    setup = games.start({"game": "scrabble", "players": PLAYERS}).setup
    game = games.add("scrabble", setup, [POINTS, {"type": "undo"}] * (size.MOST_EVENTS // 2))
    record = export_game(game, "en")
    refused = server.http.post("/api/games/import", content=record)
    assert refused.json()["error"]["code"] == "games.visitor_record"
    assert len(games.log.listing()) == 2
    with host_of(server) as host:
        assert host.post("/api/games/import", content=record).status_code == 201


def test_a_visitor_s_undos_are_limited_in_rate_and_play_goes_on(server, home):
    game = Games(home).start({"game": "knister", "players": PLAYERS})
    assert any(send(server.http, game, {"type": "undo"}).status_code == 429 for _ in range(400))
    assert send(server.http, game, {"type": "throw", "sum": 8}).status_code == 200
    with host_of(server) as host:
        assert send(host, game, {"type": "undo"}, 1).status_code == 200
