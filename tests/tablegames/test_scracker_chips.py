"""Scracker for chips, clause by clause. A deals first, so B is the first to bet."""

from service.games.sheet_kind import winners
from tests.support.tablegames import ScrackerPlay

HANDS = ["S S R L K", "V V D D P", "P P K L R", "N N M M T"]  # the first three tie


def table(players=3, stacks=None, **options):
    play = ScrackerPlay(players, variant="chips", **options)
    if stacks:
        play.rig(chips=play.state.chips._replace(stacks=stacks))
    if not play.state.seating.dealt:
        play.throw("AEO")
    return play


def checked_down(play):
    while play.state.phase in ("throw", "bet"):
        play("check") if play.state.phase == "bet" else play.throw("U")


def shown_down(play, hands=HANDS):
    checked_down(play)
    while play.state.phase == "words":
        play.lay("", hands[play.state.turn])
    return play("score")


def folded_round(play):
    """Everyone but the dealer folds."""
    if play.state.phase == "throw":
        play.throw("AEO")
    while play.state.phase == "bet":
        play("fold")


def turns(play, *moves):
    seats = []
    for move in moves:
        seats.append(play.state.turn)
        play(*move[:1], chips=move[1]) if isinstance(move, tuple) else play(move)
    return seats


def test_everyone_pays_the_ante():
    chips = table().state.chips
    assert (chips.stacks, chips.pot) == ((99, 99, 99), 3)


def test_from_the_dealers_left_each_bets_and_then_exchanges():
    play = table(seed=1)
    play.refuses("scracker.not_now", "exchange")
    play.refuses("table.not_your_turn", "check", player=0)
    assert turns(play, *["check", "exchange"] * 6) == [1, 1, 2, 2, 0, 0] * 2
    assert turns(play, "check", "check", "check") == [1, 2, 0]
    assert play.state.phase == "words"


def test_even_the_last_players_bet_must_be_answered_but_nobody_exchanges_twice():
    play = table(seed=1)
    turns(play, "check", "exchange", "check", "exchange", ("raise", 5), "exchange")
    play.refuses("scracker.must_call", "check")
    assert turns(play, "call", "call") == [1, 2]
    assert (len(play.state.deal.dice), play.state.chips.pot) == (4, 18)


def test_a_raise_comes_on_top_of_the_call_and_reopens_the_betting():
    play = table()
    assert turns(play, ("raise", 5), ("raise", 10), "call", "call") == [1, 2, 0, 1]
    assert (play.state.chips.stacks, play.state.phase) == ((84, 84, 84), "throw")
    play.refuses("scracker.dice_count", play.throw, "UU")


def test_who_folds_loses_the_stake_and_sits_out_until_the_next_deal():
    play = table(seed=1)
    turns(play, ("raise", 5), "exchange", ("raise", 5), "exchange", "call", "exchange", "fold")
    assert turns(play, "check", "exchange", "check", "exchange") == [2, 2, 0, 0]
    assert shown_down(play).scores[1] == 94
    assert 1 in play("deal").deal.playing


def test_the_last_one_in_takes_the_pot_unseen():
    play = table()
    turns(play, ("raise", 5), "fold", "fold")
    assert (play.state.scores, play.state.results[0].shown) == ((99, 102, 99), (None,) * 3)


def test_there_is_no_limit_and_no_loan_and_who_cannot_call_must_fold():
    play = table(stacks=(99, 99, 20))
    play.refuses("scracker.no_loans", "raise", chips=100)
    play("raise", chips=99)
    play.refuses("scracker.must_fold", "call")
    assert play("fold").turn == 0


def test_the_last_to_call_shows_first():
    play = table()
    for die in "UU":
        turns(play, "check", "check", "check")
        play.throw(die)
    turns(play, "check", "check", ("raise", 1), "call", "call")
    play.refuses("table.not_your_turn", play.lay, "", HANDS[0], player=0)
    assert [turn.seat for turn in play.state.deal.turns] == [2, 0, 1]


def test_the_best_word_takes_the_pot():
    play = table(2)
    checked_down(play)
    play.lay("los", HANDS[0])
    play.lay("", HANDS[1])
    assert play("score").scores == (101, 99)


def test_a_tie_splits_the_pot_and_an_odd_chip_goes_left_of_the_dealer():
    assert shown_down(table(4), [*HANDS[:3], "CH CH G F H"]).scores == (100, 101, 100, 99)
    assert shown_down(table(), [HANDS[0], "CH CH G F H", HANDS[2]]).scores == (100, 99, 101)


def test_the_ante_doubles_when_the_first_dealer_deals_again():
    play, seen = table(), []
    for _ in range(7):
        seen.append((play.state.deal.dealer, play.state.chips.ante))
        folded_round(play)
        play("deal")
    assert seen == [(0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (2, 2), (0, 4)]


def test_that_dealer_may_name_more_than_double_but_not_price_anyone_out():
    play = table(2)
    folded_round(play)
    play.refuses("scracker.ante_fixed", "deal", ante=5)
    play("deal")
    folded_round(play)
    play.refuses("scracker.ante_range", "deal", ante=1)
    play.refuses("scracker.ante_range", "deal", ante=101)
    assert play("deal", ante=5).chips.pot == 10


def test_who_has_no_chips_is_out_and_the_deal_passes_them_by():
    play = table(stacks=(50, 0, 50))
    folded_round(play)
    deal = play("deal").deal
    assert (deal.dealer, deal.playing) == (2, (0, 2))


def test_who_cannot_pay_the_ante_is_out_and_their_chips_go_to_the_pot():
    play = table(2, stacks=(50, 3), ante=5)
    folded_round(play)
    state = play("deal")
    assert (state.scores, winners(state)) == ((63, 0), (0,))


def test_whoever_has_all_the_chips_wins():
    play = table(2)
    turns(play, ("raise", 99), "call")
    state = shown_down(play, ["CH CH G F H", HANDS[0]])
    assert (state.scores, winners(state)) == ((0, 200), (1,))


def test_a_deal_that_is_broken_off_gives_the_stakes_back():
    play = table()
    play("raise", chips=30)
    assert play("end").scores == (100, 100, 100)


def test_there_is_no_betting_without_chips():
    ScrackerPlay(seed=1).refuses("scracker.no_chips", "raise", chips=1)


def test_the_last_chips_may_go_on_the_ante():
    play = table(2, stacks=(50, 5), ante=5)
    folded_round(play)
    assert play("deal").deal.playing == (0, 1)
