"""Hints, reviews and the computer, on a real server."""

import shutil

import pytest

from service.games.games import Games
from tests.support.server import Server

PASS = {"type": "pass"}


class Started:
    def __init__(self, server, **options):
        options = {"game": "scrabble", "players": ["A", "B"], "first": 0, **options}
        created = server.http.post("/api/games", json=options).json()
        self.http, self.path = server.http, f"/api/games/{created['game']['id']}"
        self.key = created["key"]
        self.seats = [link.partition("key=")[2] for link in created["links"]["seats"]]

    def get(self, route, key=None, **params):
        headers = {"authorization": f"Bearer {key}"} if key else {}
        return self.http.get(self.path + route, params=params, headers=headers)

    def refusal(self, route, key=None, **params):
        answer = self.get(route, key, **params)
        return answer.status_code, answer.json()["error"]["code"]

    def move(self, move):
        body = {"seq": self.get("").json()["seq"], "move": move}
        headers = {"authorization": f"Bearer {self.key}"}
        return self.http.post(f"{self.path}/moves", json=body, headers=headers).json()


def rack_of(play):
    laid = ["?" if tile["blank"] else tile["letter"] for tile in play["tiles"]]
    return sorted(laid + play["kept"])


def test_who_gets_plays_and_reviews(server, home):
    plain = Started(server)
    assert plain.refusal("/best", plain.key, rack="les") == (403, "analysis.no_hints")
    assert "without hints" in plain.get("/review", plain.key).json()["no_best_plays"]

    game = Started(server, dealt=True, hints=True, seed=1)
    racks = [sorted(rack) for rack in Games(home).get(2).state.supply.racks]
    assert game.refusal("/best") == game.refusal("/best", rack="les") == (403, "games.needs_key")
    assert game.refusal("/best", game.seats[1], seat=0) == (403, "games.not_your_hand")
    for key, rack in ((game.key, racks[0]), (game.seats[1], racks[1])):
        [play] = game.get("/best", key, limit=1).json()["plays"]
        assert rack_of(play) == rack
    every, once = (
        [play["word"] for play in game.get("/best", game.key, limit=0, **more).json()["plays"]]
        for more in ({}, {"distinct": "true"})
    )
    assert once == list(dict.fromkeys(every)) != every
    game.move(PASS)
    assert game.refusal("/best", game.seats[1], row=0) == (403, "analysis.rack_is_secret")
    for key in (game.key, game.seats[1], None):
        early = game.get("/review", key).json()
        assert early["no_best_plays"]
        assert [(turn["rack"], turn["best"]) for turn in early["turns"]] == [(None, None)]
    assert game.refusal("/best", game.key, limit=1001)[0] == 400

    game.move({"type": "end"})
    [turn], [seen] = (game.get("/review", key).json()["turns"] for key in (game.key, None))
    assert (sorted(turn["rack"]), seen["rack"], seen["best"]) == (racks[0], None, None)
    assert game.get("/best", game.key, row=0).json()["plays"][0] == turn["best"]
    assert game.refusal("/best", row=0) == (403, "analysis.rack_is_secret")

    record = "#player1 a A\n#player2 b B\n>a: ELSYKOA 8H LES +6 6\n"
    imported = server.http.post("/api/games/import?game=scrabble", content=record).json()
    headers = {"authorization": f"Bearer {imported['key']}"}
    assert server.http.get("/api/games/3/review", headers=headers).json()["turns"][0]["missed"] > 0


@pytest.mark.slow
def test_a_server_that_reserves_word_lists_gives_visitors_no_plays(toy):
    with Server(toy, "--finder", "members") as server:
        game = Started(server, hints=True)
        assert game.refusal("/best", game.key, rack="les") == (403, "web.lists_reserved")
        assert game.get("/review", game.key).json()["no_best_plays"]


def test_the_computer_moves_after_a_restart_and_says_when_it_cannot(server, home):
    club = home / "rulesets" / "club.toml"
    club.parent.mkdir(exist_ok=True)
    club.write_text('extends = "cas"\n', "utf-8")
    game = Started(server, players=["A"], computer="expert", ruleset="club")
    assert game.move(PASS)["state"]["thinking"]
    server.restart()  # its worker has hardly started
    state = game.get("/reply", game.key, seat=1).json()["state"]
    assert ([row["seat"] for row in state["sheet"]], state["hand"]) == ([0, 1], None)

    kept = shutil.move(club, home / "club.toml")
    game.move(PASS)
    assert "club" in game.get("/reply").json()["error"]["message"]
    shutil.move(kept, club)
    assert len(game.get("/reply").json()["state"]["sheet"]) >= 4
