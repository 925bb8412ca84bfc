"""The original Qwixx, clause by clause."""

import pytest

from rules.games.qwixx.sheet import COLOURS, ROWS, Sheet
from rules.games.referee import MalformedError
from service.games.sheet_kind import winners
from tests.support.tablegames import Play


def sheet(misthrows=0, **crosses):
    """So many crosses from the left of each row."""
    return Sheet(tuple(ROWS[colour][: crosses.get(colour, 0)] for colour in COLOURS), misthrows)


def thrown(dice, *sheets, **rigged):
    play = Play("qwixx", max(2, len(sheets)))
    play.rig(sheets=(*sheets, Sheet(), Sheet())[: max(2, len(sheets))], **rigged)
    play("throw", dice=[int(die) for die in dice])
    return play


def test_the_scoring_example_gives_70():
    ema = sheet(red=4, yellow=3, green=7, blue=8, misthrows=2)
    assert [ema.points(colour) for colour in COLOURS] == [10, 6, 28, 36]
    assert ema.total == 70


def test_a_whole_row_and_its_lock_give_78():
    assert sheet(red=11).total == 78


def test_the_example_of_numbers_that_were_passed_over():
    example = Sheet(((5, 7), (10,), (6,), (10,)))
    assert example.ahead("red") == (8, 9, 10, 11, 12)
    assert example.ahead("yellow") == (11, 12)
    assert example.ahead("green") == (5, 4, 3, 2)
    assert example.ahead("blue") == (9, 8, 7, 6, 5, 4, 3, 2)
    play = thrown("331111", example)
    assert "Křížkování čísel" in play.refuses("qwixx.left_to_right", "cross", colour="red")
    play.refuses("qwixx.crossed", "cross", colour="green")


def test_the_example_turn():
    play = thrown("411116", *[Sheet()] * 4)
    play("cross", player=1, colour="yellow")
    play("cross", player=0, colour="red")
    play("next")
    state = play("cross", colour="blue", number=10)
    assert state.sheets == (
        Sheet(((5,), (), (), (10,))),
        Sheet(((), (5,), (), ())),
        Sheet(),
        Sheet(),
    )
    assert (state.active, state.phase) == (1, "throw")


def test_the_first_action_is_one_cross_of_the_white_sum():
    play = thrown("411116")
    play.refuses("qwixx.not_white_sum", "cross", colour="blue", number=10)
    play("cross", colour="red")
    play.refuses("qwixx.one_cross", "cross", colour="green")


def test_the_second_action_is_the_active_players_and_takes_that_rows_die():
    play = thrown("411116")
    play("next")
    play.refuses("qwixx.active_only", "cross", player=1, colour="blue", number=10)
    play.refuses("qwixx.not_colour_sum", "cross", colour="red", number=10)
    play.refuses("qwixx.not_colour_sum", "cross", colour="blue", number=5)
    assert play("cross", colour="blue", number=7).sheets[0].crossed("blue") == (7,)


def test_the_first_actions_cross_comes_first():
    play = thrown("411111")
    play("cross", colour="red")
    play("next")
    play.refuses("qwixx.left_to_right", "cross", colour="red", number=2)


def test_all_six_dice_are_thrown_once_a_turn():
    play = Play("qwixx")
    play.refuses("table.throw_first", "cross", colour="red", number=5)
    play.refuses("qwixx.dice_count", "throw", dice=[1, 2, 3, 4, 5])
    play.refuses("games.bad_field", "throw", dice=[1, 2, 3, 4, 5, 7])
    play("throw", dice=[1] * 6)
    play.refuses("qwixx.turn_unfinished", "throw", dice=[1] * 6)


def test_only_the_active_player_takes_a_misthrow():
    play = thrown("411116", *[Sheet()] * 3)
    play("cross", player=1, colour="red")
    play("next")
    assert play("next").scores == (-5, 1, 0)


@pytest.mark.parametrize("action", [1, 2])
def test_a_cross_in_either_action_saves_the_misthrow(action):
    play = thrown("411116")
    if action == 1:
        play("cross", colour="red")
    play("next")
    state = play("next") if action == 1 else play("cross", colour="red", number=2)
    assert state.scores == (1, 0)


def test_the_last_number_needs_five_crosses():
    thrown("111111", sheet(green=4)).refuses("qwixx.too_few_to_lock", "cross", colour="green")


def test_a_lock_is_a_cross_and_takes_the_row_and_its_die_from_everyone():
    play = thrown("111111", sheet(green=5))
    assert play("cross", colour="green").sheets[0].points("green") == 7 * 8 // 2
    play("next")
    play.refuses("qwixx.locked", "cross", colour="green", number=2)
    play("next")
    play.refuses("qwixx.dice_count", "throw", dice=[3, 3, 1, 2, 3, 4])
    state = play("throw", dice=[3, 3, 1, 2, 4])
    assert dict(state.coloured) == {"red": 1, "yellow": 2, "blue": 4}
    play.refuses("qwixx.locked", "cross", player=1, colour="green")


def test_several_lock_one_row_at_once_but_each_needs_five_crosses():
    play = thrown("661111", sheet(red=5), sheet(red=6), sheet(red=4))
    play("cross", player=0, colour="red")
    play("cross", player=1, colour="red")
    play.refuses("qwixx.too_few_to_lock", "cross", player=2, colour="red")
    state = play("next")
    assert (state.scores, state.locked, state.over) == ((28, 36, 10), ("red",), False)


def test_the_example_of_a_second_and_third_lock_together():
    asia = sheet(green=11)
    play = thrown("66111", asia, sheet(red=5), sheet(yellow=5), locked=("green",))
    play("cross", player=1, colour="red")
    play("cross", player=2, colour="yellow")
    state = play("next")
    assert (state.ending, state.locked) == ("locks", ("red", "yellow", "green"))
    assert state.sheets[0].misthrows == 0
    play.refuses("table.over", "cross", colour="blue", number=7)


def test_a_second_lock_in_the_second_action_ends_the_game():
    play = thrown("61611", sheet(red=5), sheet(green=11), locked=("green",))
    play("next")
    assert play("cross", colour="red", number=12).ending == "locks"


@pytest.mark.parametrize(("before", "ending"), [(2, ""), (3, "misthrows")])
def test_the_fourth_misthrow_ends_the_game(before, ending):
    play = thrown("111111", sheet(misthrows=before))
    play("next")
    state = play("next")
    assert (state.ending, winners(state)) == (ending, (1,) if ending else ())


def test_the_seed_draws_the_first_player():
    assert {Play("qwixx", 4, seed).state.active for seed in range(30)} == {0, 1, 2, 3}


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(MalformedError):
        Play("qwixx", players)


def test_in_a_dealt_game_nobody_else_throws():
    Play("qwixx", seed=1).refuses("table.we_throw", "throw", dice=[6] * 6)


def test_the_crosses_on_offer_are_everyones_and_then_the_active_players():
    play = thrown("411116")
    play("cross", player=0, colour="red")
    assert play.state.open_crosses() == [(1, colour, 5) for colour in COLOURS]
    offered = [(colour, number) for _, colour, number in play("next").open_crosses()]
    assert offered == [("yellow", 2), ("yellow", 5), ("green", 5), ("blue", 7), ("blue", 10)]


def test_a_game_ended_early_costs_no_misthrow():
    state = thrown("411116")("end")
    assert (state.ending, state.scores) == ("referee", (0, 0))
