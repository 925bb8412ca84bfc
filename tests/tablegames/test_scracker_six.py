"""Na Šest and its four sub-variants, clause by clause."""

from service.games.sheet_kind import winners
from tests.support.tablegames import ScrackerPlay


def six(hands="TNS KLM", deck="BCDFGH", **options):
    play = ScrackerPlay(len(hands.split()), seed=1, variant="six", **options)
    play.rig(hands=tuple(map(tuple, hands.split())), deck=tuple(deck), dice=("A", "E", "O"))
    return play


def scored(play, words, **fields):
    play.lay(words, **fields)
    return play("score")


def test_three_cards_each_and_three_dice():
    state = ScrackerPlay(4, seed=1, variant="six").state
    assert ([len(hand) for hand in state.hands], len(state.dice)) == ([3] * 4, 3)


def test_several_words_score_their_cards_which_are_replaced():
    state = scored(six(), "ta ne")
    assert (state.scores, state.won, state.turn) == ((2, 0), ("T", "N"), 1)
    assert state.hands[0] == ("S", "B", "C")


def test_each_card_and_die_is_used_once_in_a_turn():
    play = six()
    play.refuses("scracker.cards_lacking", play.lay, "ta to")
    play.refuses("scracker.dice_lacking", play.lay, "ta na")
    play.refuses("scracker.one_to_three", play.lay, "a")
    play.refuses("table.not_your_turn", play.lay, "lak", player=1)


def test_accents_are_cards_here_too():
    play = six("T´S KLM")
    play.refuses("scracker.cards_lacking", play.lay, "tě")
    assert scored(play, "sát").scores == (5, 0)


def test_only_the_dice_that_were_used_are_thrown_again():
    play = ScrackerPlay(variant="six")
    play.throw("AEO")
    assert play("exchange").dice == ("A", "E", "O")
    assert scored(play, "ten").dice == ("A", "", "O")
    play.refuses("scracker.dice_count", play.throw, "UU")
    assert play.throw("U").dice == ("A", "U", "O")


def test_a_seeded_die_is_thrown_afresh():
    play = ScrackerPlay(seed=1, variant="six")
    seen = set()
    for _ in range(6):
        play.rig(hands=(("N",), ("N",)), dice=("A", "E", "O"))
        seen.add(scored(play, "ne").dice)
    assert len(seen) > 2
    assert {(dice[0], dice[2]) for dice in seen} == {("A", "O")}


def test_an_exchange_takes_the_turn_and_goes_under_the_deck():
    state = six()("exchange", cards=["T", "S"])
    assert (state.hands[0], state.deck, state.turn) == (tuple("NBC"), tuple("DFGHTS"), 1)


def test_a_turn_is_words_or_an_exchange_not_both():
    play = six()
    play.lay("ta")
    play.refuses("scracker.not_now", "exchange", cards=["S"])


def test_words_are_voted_on_and_one_voted_down_is_taken_back():
    play = six()
    play.lay("sna", verdict="unknown")
    play.refuses("scracker.vote_first", "score")
    assert (play.vote(0, 2).phase, play.state.turn) == ("play", 0)
    play.refuses("scracker.voted_down", play.lay, "sna")
    play.lay("nes", verdict="invalid")
    play.vote(1, 1)
    assert play("score").scores == (3, 0)


def test_the_game_ends_when_every_card_is_used_and_the_most_points_win():
    play = six("TN KLM", deck="")
    play.refuses("scracker.deck_short", "exchange", cards=["T"])
    scored(play, "ten")
    assert scored(play, "k").turn == 1  # A has no cards left
    play.rig(dice=("O", "O", "O"))
    assert winners(scored(play, "lom")) == (1,)


def test_the_game_ends_when_nobody_can_make_a_word():
    play = six()
    play("pass")
    play("exchange", cards=["K"])
    assert [play("pass").over, play("pass").over] == [False, True]


def test_a_real_table_lays_at_most_three_cards_and_no_second_x():
    play = ScrackerPlay(variant="six")
    play.throw("AEO")
    play.refuses("scracker.one_to_three", play.lay, "strom")
    scored(play, "ex")
    play.throw("E")
    play.refuses("scracker.too_many", play.lay, "ex")


def test_in_the_race_the_first_word_ends_the_round():
    play = six(speed=True)
    play.refuses("scracker.first_word_only", play.lay, "ta ne", player=0)
    play.lay("lak", player=1)
    play.refuses("scracker.not_now", play.lay, "ta", player=0)
    assert play("score").hands[1] == ("M", "B", "C")
    play.rig(dice=("A", "E", "O"))
    assert scored(play, "moc", player=1).scores == (0, 10)


def test_in_the_race_nobody_exchanges_twice_before_the_others():
    play = six(speed=True)
    play("exchange", player=1, cards=["K"])
    play.refuses("scracker.exchanged_already", "exchange", player=1, cards=["L"])
    play("pass", player=0)
    assert play("exchange", player=1, cards=["L"]).hands[1] == ("M", "B", "C")


def test_open_exchanges_lie_face_up_for_anyone_to_take():
    play = six(exchange="open")
    assert play("exchange", cards=["T", "S"]).pile == ("T", "S")
    play.refuses("scracker.not_on_offer", "exchange", cards=["K"], take=["N"])
    play.refuses("scracker.card_for_card", "exchange", cards=["K"], take=["T", "S"])
    state = play("exchange", cards=["K", "L"], take=["S"])
    assert (state.hands[1], state.pile, state.deck) == (tuple("MSD"), tuple("TKL"), tuple("FGH"))


def test_cards_passed_in_secret_are_taken_or_leave_the_game():
    play = six("TNS KLM PRV", exchange="secret")
    assert play("exchange", cards=["T", "S"]).received == ((), ("T", "S"), ())
    state = play("exchange", cards=["K"], take=["S"])
    assert (state.hands[1], state.removed) == (tuple("LMS"), ("T",))
    assert scored(play, "pro").removed == ("T", "K")


def test_dice_score_only_in_their_own_variant():
    assert scored(six(), "nota").scores == (2, 0)
    assert scored(six(dice_points=True), "nota").scores == (4, 0)


def test_an_exchange_may_take_the_decks_last_card():
    assert six(deck="B", exchange="open")("exchange", cards=["T"]).deck == ()


def test_at_a_real_table_the_game_ends_with_the_65th_card():
    play = ScrackerPlay(variant="six")
    play.rig(box=play.state.box._replace(deck=("T", "N", "S")))
    play.throw("AEO")
    assert not scored(play, "ten").over
    play.throw("E")
    assert scored(play, "se").over


def test_the_race_waits_for_nobody_in_particular():
    play = six(speed=True)
    play.refuses("games.missing_field", play.lay, "ta")
    assert "Whoever finds a word first" in play.refuses("scracker.not_now", "score")
