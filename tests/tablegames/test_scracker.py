"""Scracker's basic game and notebook, clause by clause."""

from collections import Counter

import pytest

from rules.games.referee import MalformedError
from rules.games.scracker.box import split_pieces
from rules.games.scracker.words import spell
from service.games.sheet_kind import winners
from tests.support.tablegames import ScrackerPlay

# Card, points, count: the rulebook's table.
PRINTED = """N 1 6, S 2 5, R 2 4, M 3 3, C 3 3, CH 5 2, X 1 1, T 1 5, L 2 3, D 2 3, Z 3 3, B 3 2,
F 4 1, ´ 2 5, V 2 4, K 2 3, P 2 3, J 3 2, H 4 2, G 4 1, ˇ 3 4"""


def at_showdown(dice="AEOUY", players=2, **options):
    play = ScrackerPlay(players, **options)
    play.throw(dice)
    return play


def points(play, seat=0):
    return play.state.deal.shown[seat].points


def test_the_65_cards_are_as_printed():
    box = ScrackerPlay().state.box
    rows = [entry.split() for entry in PRINTED.split(",")]
    assert Counter(box.deck) == {card: int(count) for card, _, count in rows}
    assert all(box.points[card] == int(value) for card, value, _ in rows)
    assert len(box.deck) == 65


def test_the_stand_in_is_five_dice_of_six_vowels_at_a_point_each():
    box = ScrackerPlay().state.box
    assert (box.dice, box.worth("AEIOUY"), box.stand_in) == ((tuple("AEIOUY"),) * 5, 6, True)


@pytest.mark.parametrize("players", [1, 10])
def test_two_to_nine_play(players):
    with pytest.raises(MalformedError):
        ScrackerPlay(players)


def test_five_cards_each_then_three_dice_a_fourth_and_a_fifth():
    play, seen = ScrackerPlay(3, seed=1), []
    assert [len(hand) for hand in play.state.deal.hands] == [5, 5, 5]
    while play.state.phase == "exchange":
        seen.append((play.state.turn, len(play.state.deal.dice)))
        before = play.state.deal.dice
        assert play("exchange").deal.dice[: len(before)] == before
    assert seen == [(0, 3), (1, 3), (2, 3), (0, 4), (1, 4), (2, 4)]
    assert len(play.state.deal.dice) == 5
    play.refuses("scracker.no_third_exchange", "exchange")


def test_a_player_exchanges_once_in_turn_and_only_cards_in_hand():
    play = ScrackerPlay(seed=1)
    play.refuses("table.not_your_turn", "exchange", player=1)
    play.refuses("scracker.not_held", "exchange", cards=["X", "X"])
    play.refuses("scracker.not_now", play.lay)
    play("exchange", player=0)
    play.refuses("table.not_your_turn", "exchange", player=0)


def test_discards_go_under_the_deck_only_after_the_round():
    play = ScrackerPlay(seed=1)
    (first, second), deck = play.state.deal.hands, play.state.deal.deck
    deal = play("exchange", cards=list(first[:2])).deal
    assert (Counter(deal.hands[0]), deal.deck) == (Counter(first[2:] + deck[:2]), deck[2:])
    deal = play("exchange", cards=list(second)).deal
    assert (deal.hands[1], deal.deck) == (deck[2:7], deck[7:] + first[:2] + second)


def test_when_the_deck_runs_out_the_discards_go_under_at_once():
    play = ScrackerPlay(9, seed=1)
    hands = play.state.deal.hands
    for hand in hands[:4]:
        play("exchange", cards=list(hand))
    assert play.state.deal.deck == ()
    assert play("exchange", cards=list(hands[4])).deal.hands[4] == hands[0]


def test_a_real_table_enters_three_dice_first_and_five_in_all():
    play = ScrackerPlay()
    play.refuses("scracker.dice_count", play.throw, "AE")
    play.refuses("scracker.no_such_face", play.throw, "AEB")
    play.throw("AEO")
    play.refuses("scracker.exchanges_unseen", "exchange")
    play.refuses("scracker.dice_count", play.throw, "UUU")
    assert play.throw("U").phase == "throw"
    assert play.throw("Y").phase == "words"


@pytest.mark.parametrize(
    ("word", "pieces"),
    [
        ("žně", "Z ˇ N E ˇ"),
        ("pán", "P A ´ N"),
        ("dům", "D U ´ M"),
        ("úl", "U ´ L"),
        ("chuť", "CH U T ˇ"),
        ("lehce", "L E H C E"),
    ],
)
def test_how_words_are_spelled(word, pieces):
    assert spell(word).pieces == tuple(pieces.split())


def test_cards_can_be_typed_on_any_keyboard():
    assert split_pieces("ch, c h'^ Háček carka") == ["CH", "C", "H", "´", "ˇ", "ˇ", "´"]


def test_cards_and_dice_are_added_and_unused_cards_subtracted():
    play = at_showdown()
    play.lay("dům", "D M ´ G N")
    assert points(play) == (2 + 1 + 2 + 3) - (4 + 1)
    play.lay("", "T T S CH ˇ")
    assert points(play, 1) == -12


@pytest.mark.parametrize(
    ("word", "hand", "key"),
    [
        ("ucho", "C H N N N", "scracker.c_and_h"),
        ("hra", "CH R N N N", "scracker.cards_lacking"),
        ("žena", "Z ´ N N N", "scracker.cards_lacking"),
        ("máš", "M S ˇ N N", "scracker.cards_lacking"),
        ("šeř", "S R ˇ N N", "scracker.cards_lacking"),
        ("ten", "T S S S S", "scracker.cards_lacking"),
        ("nit", "N T S S S", "scracker.dice_lacking"),
        ("nese", "N T S S S", "scracker.dice_lacking"),
        ("watt", "T T S S S", "scracker.cards_lacking"),
        ("a-ha", "H T S S S", "scracker.no_such_letter"),
        ("ten", "T N", "scracker.hand_size"),
        ("ten", "T N Q S S", "scracker.no_such_card"),
    ],
)
def test_words_that_cannot_be_laid(word, hand, key):
    play = at_showdown()
    play.refuses(key, play.lay, word, hand)


def test_c_and_h_are_fine_apart_and_every_player_uses_the_same_dice():
    play = at_showdown("EEOUY")
    play.lay("lehce", "L H C N N")
    play.lay("mechu", "M CH T T T")
    assert (points(play), points(play, 1)) == (9, 7)


def test_a_real_table_cannot_show_more_of_a_card_than_exist():
    play = at_showdown()
    play.lay("", "X N N N N")
    play.refuses("scracker.too_many", play.lay, "", "X T T T T")


def test_of_several_words_only_the_best_counts_and_nobody_lays_twice():
    play = at_showdown()
    assert play.lay("ten hra", "T N H R S").deal.shown[0].word.spelling == "hra"
    play.refuses("scracker.one_word", play.lay, "ten", player=0)


@pytest.mark.parametrize("verdict", ["invalid", "unknown"])
def test_a_word_that_we_doubt_awaits_a_vote_and_a_tie_is_in_favour(verdict):
    play = at_showdown()
    play.lay("hustý", "H S T ´ N", verdict)
    play.lay("", "T T T T N")
    play.refuses("scracker.vote_first", "score")
    play.refuses("scracker.vote_count", play.vote, 2, 1)
    play.refuses("scracker.vote_count", play.vote, 0, 0)
    play.vote(1, 1)
    assert play("score").results[0].winners == (0,)


def test_a_vote_overrules_our_advice_and_the_word_is_taken_back():
    play = at_showdown(players=3)
    play.lay("hustý", "H S T ´ N")
    play.refuses("scracker.not_laid", play.vote, 1, 2, word="ten")
    play.vote(1, 2, word="Hustý")
    assert points(play) == -10
    play.refuses("scracker.voted_down", play.lay, "hustý")
    play.lay("sen")
    assert points(play) == 4 - 7


def play_deal(play, *words):
    """`ten` is worth 3 - 4, `stan` 5 - 2, and no word -6."""
    if play.state.phase == "deal":
        play("deal")
    play.throw("AEOUY")
    for seat, word in enumerate(words):
        play.lay(word, "T N S N T" if seat else "T N S N N", player=seat)
    return play("score")


def test_the_best_hand_earns_one_win_and_a_tie_earns_one_each():
    play = ScrackerPlay()
    assert play_deal(play, "ten", "stan").scores == (0, 1)
    assert play_deal(play, "ten", "ten").scores == (1, 2)


def test_five_wins_take_the_match():
    play = ScrackerPlay()
    assert [play_deal(play, "stan", "").over for _ in range(5)] == [False] * 4 + [True]
    assert winners(play.state) == (0,)
    play.refuses("table.over", "deal")


def test_the_deal_moves_left_and_the_new_dealer_exchanges_first():
    play = ScrackerPlay(3, seed=2)
    first_hands = play.state.deal.hands
    for move in ["exchange"] * 6 + ["words"] * 3 + ["score", "deal"]:
        state = play(move)
    assert (state.deal.dealer, state.turn) == (1, 1)
    assert state.deal.hands != first_hands


def test_the_notebook_adds_up_points_until_the_limit_is_reached():
    assert ScrackerPlay(variant="notebook").state.target == 30
    play = ScrackerPlay(variant="notebook", target=6)
    assert (play_deal(play, "stan", "").scores, play.state.over) == ((3, -6), False)
    assert (play_deal(play, "stan", "ten").scores, play.state.over) == ((6, -7), True)


def test_an_option_of_another_variant_is_not_silently_dropped():
    with pytest.raises(MalformedError, match="notebook"):
        ScrackerPlay(target=50)


def test_in_a_dealt_game_nobody_throws_or_names_their_own_cards():
    play = ScrackerPlay(seed=1)
    play.refuses("table.we_throw", play.throw, "AEO")
    for _ in range(4):
        play("exchange")
    assert play.lay("", "N N N N N").deal.shown[0].hand == play.state.deal.hands[0]


def test_a_word_that_passed_the_vote_may_be_laid_by_another():
    play = at_showdown()
    play.refuses("scracker.empty_word", "words", words=[" "], cards=list("TTNNS"))
    play.lay("ten", "T T N N S", "unknown")
    play.vote(2, 0)
    assert play.lay("ten", "T T N N S").phase == "score"
