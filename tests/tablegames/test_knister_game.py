"""A game of Knister, clause by clause."""

import pytest

from rules.games.knister.referee import CELL_NAMES
from service.games.sheet_kind import winners
from tests.support.tablegames import KNISTER_EXAMPLE, Play

NUMBERS = [number for row in KNISTER_EXAMPLE for number in row]


def filled(*orders):
    play = Play("knister", len(orders))
    for throw, number in enumerate(NUMBERS):
        assert not play.state.over
        play("throw", sum=number)
        for seat, order in enumerate(orders):
            play("write", player=seat, cell=order[throw])
    return play


def test_everyone_writes_the_same_sum_where_they_like():
    play = Play("knister", 3)
    play("throw", sum=3 + 5)
    for seat, cell in [(2, "E2"), (0, "C3"), (1, "A5")]:
        play("write", player=seat, cell=cell)
    assert [grid.index(8) for grid in play.state.grids] == [12, 20, 9]


def test_the_thrower_must_write_too_before_the_next_throw():
    play = Play("knister")
    play.refuses("table.throw_first", "write", cell="A1")
    play("throw", sum=8)
    play("write", player=1, cell="A1")
    play.refuses("knister.written", "write", player=1, cell="A2")
    assert "by: A." in play.refuses("knister.unwritten", "throw", sum=5)


def test_a_cell_is_written_once():
    play = Play("knister", 1)
    play("throw", sum=8)
    play("write", cell="B2")
    play("throw", sum=9)
    play.refuses("knister.taken", "write", cell="B2")


@pytest.mark.parametrize("number", [1, 13])
def test_two_dice_make_2_to_12(number):
    Play("knister").refuses("games.bad_field", "throw", sum=number)


def test_the_dice_go_round_from_the_first_player():
    play, throwers = Play("knister", 2), []
    for cell in CELL_NAMES[:3]:
        throwers.append(play.state.thrower)
        play("throw", sum=7)
        play("write", cell=cell)
        play("write", cell=cell)
    assert throwers == [0, 1, 0]


def test_the_highest_score_wins_after_25_rounds_and_a_tie_is_shared():
    shifted = CELL_NAMES[1:] + CELL_NAMES[:1]
    play = filled(CELL_NAMES, shifted, CELL_NAMES)
    assert play.state.scores[0] == 53 > play.state.scores[1]
    assert winners(play.state) == (0, 2)
    play.refuses("table.over", "throw", sum=7)


def test_a_solo_game_ends_with_its_rating():
    play = filled(CELL_NAMES)
    assert play.kind.status(play.state).text("en") == "Game over: 53 points. That is good!"


def test_more_may_play_than_the_twelve_on_the_box():
    assert len(filled(*[CELL_NAMES] * 20).state.scores) == 20


def test_a_seed_throws_two_dice_and_nobody_else_may():
    play = Play("knister", seed=1)
    assert len(play.state.dice) == 2
    assert play.state.throws == (sum(play.state.dice),) == Play("knister", seed=1).state.throws
    play.refuses("table.we_throw", "throw", sum=7)


def test_a_game_can_be_ended_early():
    assert Play("knister", seed=1)("end").over
