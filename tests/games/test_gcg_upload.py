"""Records that come through the server."""

from concurrent.futures import ThreadPoolExecutor, as_completed

from service.games.board.records import export_game
from service.games.games import Games
from tests.support.board import Match


def test_imports_take_turns_and_a_live_move_does_not_queue_behind_them(server):
    match = Match("kriskros")
    match.play("8H LESEM")
    events = match.events + [{"type": "undo"}, *match.events] * 150
    record = export_game(Games(server.home).add("kriskros", match.setup, events), "en").encode()
    live = server.http.post("/api/games", json={"game": "kriskros", "players": ["A", "B"]}).json()
    with ThreadPoolExecutor(12) as pool:
        sent = [
            pool.submit(server.http.post, "/api/games/import", content=record) for _ in range(12)
        ]
        next(as_completed(sent))
        moved = server.http.post(
            f"/api/games/{live['game']['id']}/moves",
            json={"seq": 0, "move": {"type": "pass"}},
            headers={"authorization": f"Bearer {live['key']}"},
        )
        waiting = sum(not upload.done() for upload in sent)
    assert (moved.status_code, waiting > 4) == (200, True)
    assert {upload.result().status_code for upload in sent} == {201}
