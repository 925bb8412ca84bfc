"""Qwixx On Board, clause by clause, on the stand-in track."""

import pytest

from rules.games.qwixx.sheet import Sheet
from tests.support.tablegames import Play

FIVE_REDS = Sheet(((2, 3, 4, 5, 6), (), (), ()))


def to_third_action(play):
    play("throw", dice=[3, 4] + [1] * len(play.state.open_colours))
    play("next")
    play("next")


def third_action(pawns=(0, 0), sheet=None, **rigged):
    play = Play("qwixx", len(pawns), board="a")
    play.rig(pawns=pawns, sheets=(sheet or Sheet(), *play.state.sheets[1:]), **rigged)
    to_third_action(play)
    return play


def green_locked(sheet=None):
    play = third_action()
    play.rig(sheets=(sheet or Sheet(), Sheet(((), (), (7, 6, 5, 4, 3, 2), ()))), locked=("green",))
    return play


def test_the_stand_ins_bonuses_rise_from_1_to_20():
    bonuses = [square.bonus for square in Play("qwixx", board="b").state.track]
    assert bonuses == sorted(bonuses)
    assert set(bonuses) == set(range(1, 21))


def test_the_first_example_five_squares_to_the_green_10():
    state = third_action()("move", steps=5)
    assert (state.sheets[0], state.pawns) == (Sheet(((), (), (10,), ())), (5, 0))
    assert state.scores == (1 + state.track[4].bonus, 0)


def test_the_second_example_a_green_7_that_is_crossed_already():
    has_it = Sheet(((), (), (7, 5), ()))
    state = third_action((14, 0), has_it)("move", steps=4)
    assert state.track[state.pawns[0] - 1][:2] == ("green", 7)
    assert state.sheets[0] == has_it._replace(misthrows=1)  # a step is not a cross


def test_occupied_squares_are_not_counted():
    assert third_action((0, 1, 3))("move", steps=2).pawns == (4, 1, 3)
    assert third_action((0, 1, 3))("move", steps=5).pawns == (7, 1, 3)


@pytest.mark.parametrize("steps", [-1, 0, 6])
def test_the_pawn_goes_one_to_five_squares_forward(steps):
    third_action((9, 0)).refuses("games.bad_field", "move", steps=steps)


def test_the_pawn_stops_only_where_the_number_can_be_crossed():
    passed_over = third_action(sheet=Sheet(((), (), (9,), ())))
    assert "left to right" in passed_over.refuses("qwixx.cannot_stop", "move", steps=5)
    assert list(passed_over.state.open_steps()) == [1, 2, 3, 4]
    assert "locked" in green_locked().refuses("qwixx.cannot_stop", "move", steps=5)
    assert "five crosses" in third_action((35, 0)).refuses("qwixx.cannot_stop", "move", steps=2)


def test_a_number_crossed_before_its_row_was_locked_can_still_be_stood_on():
    play = green_locked(Sheet(((), (), (10,), ())))
    assert play("move", steps=5).pawns == (5, 0)


def test_the_track_ends():
    third_action((38, 40)).refuses("qwixx.past_the_end", "move", steps=2)


def test_the_pawn_is_the_active_players_third_action_and_there_may_be_three_crosses():
    play = Play("qwixx", board="a")
    play("throw", dice=[1, 1, 1, 2, 1, 1])
    play.refuses("qwixx.pawn_later", "move", steps=1)
    play("cross", colour="red")
    play("next")
    play("cross", colour="yellow", number=3)
    play.refuses("qwixx.pawn_now", "cross", colour="yellow", number=4)
    play.refuses("qwixx.active_only", "move", player=1, steps=1)
    assert play("move", steps=1).sheets[0] == Sheet(((2, 3), (3,), (), ()))


def test_no_cross_in_three_actions_is_a_misthrow():
    play = third_action()
    assert play.state.scores == (0, 0)
    assert play("next").scores == (-5, 0)


def test_the_original_game_has_no_pawn():
    play = Play("qwixx")
    play("throw", dice=[1] * 6)
    play.refuses("qwixx.no_board", "move", steps=1)


def test_the_sixth_square_from_the_end_is_not_the_finish():
    assert third_action((34, 0))("move", steps=1).finisher is None


def test_after_the_finish_everyone_else_has_one_more_turn():
    play = third_action((34, 33, 0))
    play("move", steps=2)
    play.rig(sheets=(Sheet(), FIVE_REDS, Sheet()))
    to_third_action(play)
    assert play("move", steps=3).pawns == (36, 37, 0)  # a second arrival starts nothing anew
    to_third_action(play)
    state = play("next")
    assert (state.ending, state.scores) == ("finish", (18, 28 + 19, -5))


def test_a_fourth_misthrow_cuts_the_last_round_short():
    play = third_action((0, 0, 36), Sheet(misthrows=3), finisher=2)
    assert play("next").ending == "misthrows"


def test_a_second_lock_by_the_pawn_ends_the_game_at_once():
    play = third_action((35, 0), FIVE_REDS)
    play.rig(sheets=(FIVE_REDS, Sheet(((), (), (), (12, 11, 10, 9, 8, 2)))))
    assert play("move", steps=2).ending == "locks"
