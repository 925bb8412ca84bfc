"""The games' JSON API, on a real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.games.games import Games

LES = {"type": "play", "position": "8H", "word": "les"}


class Started:
    def __init__(self, server, **options):
        options = {"game": "scrabble", "players": ["A", "B"], **options}
        answer = server.http.post("/api/games", json=options)
        assert answer.status_code == 201, answer.text
        self.created, self.http = answer.json(), server.http
        self.path = f"/api/games/{self.created['game']['id']}"
        self.headers = {"authorization": f"Bearer {self.created['key']}"}

    def post(self, route, move, seq=0):
        body = {"seq": seq, "move": move}
        return self.http.post(f"{self.path}/{route}", json=body, headers=self.headers)


def test_a_move_a_preview_a_refusal_and_a_stale_move(server):
    game = Started(server, check_every_play=True)
    preview = game.post("preview", LES | {"word": "lesem"}).json()
    assert (preview["score"], set(preview)) == (16, {"score", "bonus", "tiles", "words"})
    assert "valid" not in json.dumps(preview)

    refused = game.post("moves", LES | {"position": "1A"})
    assert (refused.status_code, refused.json()["error"]["code"]) == (400, "board.not_on_centre")
    assert game.post("moves", LES).json()["scores"] == [6, 0]
    stale = game.post("moves", LES)
    assert (stale.status_code, stale.json()["game"]["scores"]) == (409, [6, 0])
    assert server.http.get("/api/games").json()["games"][0]["scores"] == [6, 0]
    assert "Player 1 <b>6</b>" in server.http.get("/games").text


def test_an_unfinished_insertion_is_answered_with_the_turn_so_far(server):
    game = Started(server, game="knister")
    game.post("moves", {"type": "throw", "sum": 8})
    begun = {"type": "correct", "step": 1, "insert": True, "move": {"type": "throw", "sum": 5}}
    answer = game.post("moves", begun, 1)
    assert (answer.status_code, answer.json()["so_far"]["state"]["throws"]) == (400, [5])
    assert Games(server.home).get(1).seq == 1


def test_verdicts_times_and_bonuses_cannot_be_sent_in(server):
    game = Started(server)
    game.post("moves", LES | {"word": "lesem", "at": 10**6})
    forged = {"type": "challenge", "verdicts": [{"word": "lesem", "verdict": "valid"}]}
    assert game.post("moves", forged, 1).json()["scores"] == [0, 0]
    assert game.post("moves", {"type": "bonus", "seat": 0, "points": 9}, 2).status_code == 400
    assert Games(server.home).get(1).events[0]["at"] < 100


def test_only_the_key_moves_or_shows_a_rack(server):
    game = Started(server, dealt=True, seed=987654321, first=0)
    other, http = Started(server), server.http
    rack = http.get(f"{game.path}?seat=0", headers=game.headers).json()["state"]["hand"]["tiles"]
    assert len(rack) == 7
    game.post("moves", {"type": "exchange", "tiles": rack})

    body = {"seq": 1, "move": {"type": "pass"}}
    for headers in ({}, other.headers):
        assert http.get(f"{game.path}?seat=0", headers=headers).status_code == 403
        for route in ("moves", "preview"):
            assert http.post(f"{game.path}/{route}", json=body, headers=headers).status_code == 403
    assert http.get("/games/1/control", params={"key": "ž"}).status_code == 403

    public = ["/api/games", game.path, f"{game.path}/gcg", "/games", "/games/1", "/games/1/watch"]
    for text in (http.get(path).text for path in public):
        secrets = ("987654321", game.created["key"], json.dumps(rack), "".join(rack).upper())
        assert not any(secret in text for secret in secrets)
    assert ">A: ? -7 +0 0" in http.get(f"{game.path}/gcg", headers=game.headers).text
    assert "games" not in http.get("/-/databases.json").text.replace(str(server.home), "")

    game.post("moves", {"type": "end"}, 1)
    assert "987654321" in http.get(f"{game.path}/gcg", headers=game.headers).text
    assert "987654321" not in http.get(f"{game.path}/gcg").text


def test_two_deals_look_the_same_to_an_onlooker(server):
    views = [Started(server, dealt=True, seed=seed, first=0).created["game"] for seed in (1, 2)]
    assert views[0]["state"] == views[1]["state"]


@pytest.mark.parametrize("mover", ["server", "terminal"])
def test_a_follower_is_woken_by_the_next_move(server, slovo, mover):
    game = Started(server)
    with ThreadPoolExecutor(1) as pool, server.client() as follower:
        waiting = pool.submit(follower.get, f"{game.path}?after=0")
        with pytest.raises(TimeoutError):
            waiting.result(0.5)
        if mover == "server":
            game.post("moves", LES)
        else:
            slovo("game", "move", 1, "8H", "les")
        assert waiting.result(15).json()["seq"] == 1


def test_bad_requests_name_their_cause(server, slovo):
    game, http = Started(server), server.http
    start = {"game": "kriskros", "players": ["A", "B"]}
    for options, cause in [
        ({"game": "chess"}, "Unknown game"),
        (start | {"players": ["A"]}, "2 to 4 players"),
        (start | {"turn_seconds": "long"}, "turn_seconds"),
        (start | {"ruleset": str(server.home)}, "cas-plus"),
        (start | {"board": "../x"}, "no board"),
    ]:
        answer = http.post("/api/games?lang=en", json=options)
        assert (answer.status_code, cause in answer.json()["error"]["message"]) == (400, True)
    for path, status in [("9", 404), ("x", 404), ("1?after=x", 400), ("1?seat=5", 400)]:
        assert http.get(f"/api/games/{path}").status_code == status
    assert http.post("/api/games/import?game=scrabble", content=b">a: 8H").status_code == 400
    assert game.post("moves", {"type": "pass", "padding": "x" * 20_000}).status_code == 400
    assert slovo("game", "link", 1).out.strip() == game.created["links"]["control"]


def test_a_saved_board_stays(server):
    board = {"name": "club", "rows": [". . . . ."] * 5}
    statuses = [server.http.post("/api/boards", json=board).status_code for _ in range(2)]
    assert statuses == [201, 409]
    assert server.http.post("/api/boards", json=board | {"replace": True}).status_code == 403
    assert server.http.get("/api/boards").json()["boards"][1]["name"] == "club"
