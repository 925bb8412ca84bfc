import pytest

from rules.games.board.layout import read_layout
from rules.tournament.results import MAX_REPORTS
from service.games.games import Games
from service.stores.games import tournaments as store
from service.stores.games.boards import Boards
from service.stores.games.games import ClosedGameError
from tests.support.tournament import end_game, form_fields, scores


def test_a_closed_game_takes_no_move_and_can_be_deleted(home):
    games = Games(home)
    id = games.start({"game": "kriskros", "players": ["A", "B"]}).id
    games.log.set_closed({id: True})
    with pytest.raises(ClosedGameError):
        games.move(id, {"type": "pass"})
    games.log.set_closed({id: False})
    assert games.move(id, {"type": "pass"}).seq == 1
    games.log.set_closed({id: True})
    games.delete([id])
    assert games.log.closed([id]) == set()


def test_a_game_closes_and_reopens_with_its_round(tournament, tournaments):
    games, id = tournaments.games, tournaments.table_game(1, 1, 1).id
    result = end_game(games, id)
    tournaments.change(1, {"type": "result", "table": 2, "scores": [1, 2]})
    for closing in ("round", "finish"):
        tournaments.change(1, {"type": closing})
        with pytest.raises(ClosedGameError):
            games.move(id, {"type": "points", "player": 1, "points": 500, "reason": "x"})
        tournaments.change(1, {"type": "undo"})
        assert scores(tournaments) == [result, (1, 2)]
    games.move(id, {"type": "undo"})
    assert scores(tournaments) == [None, (1, 2)]


def test_undo_and_redo_in_a_game_cannot_fill_the_tournament(tournament, tournaments):
    games, id = tournaments.games, tournaments.table_game(1, 1, 1).id
    end_game(games, id)
    with pytest.raises(ClosedGameError):
        for move in ("undo", "redo") * MAX_REPORTS:
            tournaments.get(1)
            games.move(id, {"type": move})
    assert tournaments.get(1).history.seq == tournament.history.seq + MAX_REPORTS


@pytest.mark.slow
def test_a_full_tournament_refuses_changes_and_nothing_else(
    tournament, tournaments, member, monkeypatch
):
    monkeypatch.setattr(store, "MAX_EVENTS", tournament.history.seq)
    end_game(tournaments.games, tournaments.table_game(1, 1, 1).id)
    for page in ("", "/hall", "/print/standings", "/results.csv", "/challenges"):
        assert member.get(f"/tournaments/1{page}").status_code == 200
    assert "at most 2 changes" in member.submit("/tournaments/1", type="clock").text
    member.submit("/tournaments/1/delete", sure="on")
    assert tournaments.log.headings() == []


def test_every_table_has_the_board_that_the_tournament_was_made_with(toy, tournaments):
    boards = Boards(toy)
    first = boards.load("standard")
    boards.save("sál", first)
    players = [{"name": name} for name in "AB"]
    tournaments.start("x", {"game": "kriskros", "board": "sál"}, players)
    boards.save("sál", read_layout("\n".join(first.lines()[1:2] * first.size), "f"), replace=True)
    tournaments.change(1, {"type": "round"})
    assert tournaments.table_game(1, 1, 1).setup["board"] == first.lines()


@pytest.mark.parametrize("change", ["swap", "take-back", "undo"])
def test_cutting_off_a_game_is_asked_about(change, tournament, tournaments, member, slovo):
    id = tournaments.table_game(1, 1, 1).id
    one, other = (table.players[0] for table in tournament.state.rounds[0].tables)
    players = [one + 1, other + 1] if change == "swap" else []
    refused = slovo("tournament", change, "jaro", *players, stdin=b"")
    assert (refused.status, "game under way" in refused.err) == (2, True)
    asked = member.submit("/tournaments/1", type=change, player=one, other=other)
    assert (asked.status_code, tournaments.get(1).version) == (428, tournament.version)
    member.post("/tournaments/1", data=form_fields(asked, "//form[@role='alert']") | {"sure": "1"})
    assert tournaments.get(1).version != tournament.version
    with pytest.raises(ClosedGameError):
        tournaments.games.move(id, {"type": "pass"})
