"""What a server keeps of its games: when their store is moved, they are deleted or one is sent."""

import json

from service.games.games import Games
from service.stores.host.members import Members
from tests.games.test_api import LES, Started

PASSWORD = "a long enough password"


def test_a_game_after_the_store_was_moved_away_is_a_new_one(server, home):
    old = Started(server)
    old.post("moves", LES)
    (home / "games.db").rename(home / "moved")
    new = Started(server, players=["C", "D"])
    assert (new.path, new.created["game"]["players"]) == (old.path, ["C", "D"])
    assert old.post("moves", LES).status_code == 403
    assert new.post("moves", LES | {"word": "lesem"}).json()["scores"] == [16, 0]

    (home / "moved").replace(home / "games.db")
    back = server.http.get(old.path, headers=old.headers).json()
    assert (back["players"], back["scores"]) == (["A", "B"], [6, 0])


def test_a_game_is_deleted_by_its_key_a_member_or_the_command(server, home, slovo):
    games, http = [Started(server) for _ in range(4)], server.http
    for headers in ({}, games[1].headers):
        assert http.post(f"{games[0].path}/delete", headers=headers).status_code == 403
    assert http.post(f"{games[0].path}/delete", headers=games[0].headers).status_code == 200
    Members(home).add("Jana", PASSWORD)
    http.post("/-/login", data={"username": "Jana", "password": PASSWORD})
    assert http.post(f"{games[1].path}/delete", json={}).status_code == 200
    for refused in (("3",), ("3", "9", "--yes")):
        assert slovo("game", "delete", *refused).status == 2
    assert slovo("game", "delete", 4, "--yes").status == 0
    assert [http.get(game.path).status_code for game in games] == [404, 404, 200, 404]
    assert Started(server).path == "/api/games/5"


def padded(record, padding):
    def line_of(line):
        pragma, _, content = line.partition(" ")
        is_ours = pragma.startswith("#slovo-")
        return f"{pragma} {json.dumps(json.loads(content) | padding)}" if is_ours else line

    return "\n".join(map(line_of, record.splitlines()))


def test_an_upload_stores_only_what_the_referee_reads(server, home):
    game = Started(server)
    game.post("moves", LES | {"padding": "x"})
    record = padded(
        server.http.get(f"{game.path}/gcg", headers=game.headers).text, {"padding": "x" * 1000}
    )
    answer = server.http.post("/api/games/import", content=record).json()
    assert (answer["game"]["scores"], answer["remarks"]) == ([6, 0], [])
    assert server.http.get(answer["links"]["control"]).status_code == 303
    assert Games(home).get(2).setup == Games(home).get(1).setup
    assert b"padding" not in (home / "games.db").read_bytes()


def test_long_uploads_use_the_limit_up_sooner(server):
    long = b"#note " + b"x" * 950_000
    statuses = [server.http.post("/api/games/import", content=long).status_code for _ in range(8)]
    assert (statuses[:6], statuses[-1]) == ([400] * 6, 429)
