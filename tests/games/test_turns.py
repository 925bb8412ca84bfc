"""The deal, the order of play, exchanges, passes and the end."""

from collections import Counter

import pytest

from rules.games.board.state import Phase
from rules.games.referee import MalformedError, RefusalError
from tests.support.board import Match

BOTH = pytest.mark.parametrize("game", ["kriskros", "scrabble"])


@pytest.mark.parametrize(("game", "rack", "bag"), [("kriskros", 8, 79), ("scrabble", 7, 79)])
def test_everyone_draws_a_rack_and_refills_it(game, rack, bag):
    match = Match(game, "ABC", dealt=True, seed=3, first=0)
    assert ([*map(len, match.state.supply.racks)], len(match.state.supply.bag)) == ([rack] * 3, bag)
    before, following = match.rack, match.state.supply.bag[:2]
    match.play(f"8H [{before[0].upper()}][{before[1].upper()}]")
    assert Counter(match.state.supply.racks[0]) == Counter(before[2:] + following)
    assert len(match.state.supply.bag) == bag - 2


def test_a_seed_deals_the_same_game_for_ever():
    assert Match("scrabble", dealt=True, seed=4).state.supply.racks[0] == tuple("elnntvy")
    assert Match("scrabble", dealt=True, seed=5).state.supply.racks[0] != tuple("elnntvy")


@pytest.mark.parametrize("players", ["A", "ABCDE", ["A", "a"], ["A", " "], ["A", "B\x1b"]])
def test_two_to_four_players_with_names_of_their_own(players):
    with pytest.raises(MalformedError):
        Match("kriskros", players)


def test_turns_go_round_from_the_first_player():
    match = Match("scrabble", "ABC", first=1)
    assert [match.state.turn, *(match.add("pass").turn for _ in range(3))] == [1, 2, 0, 1]


def test_kris_kros_draws_lots():
    assert Match("kriskros", lot=True).state.lots == ()  # not by tiles
    assert {Match("kriskros", "ABC", lot=True, seed=seed).state.turn for seed in range(20)} == {
        0,
        1,
        2,
    }


def test_scrabble_1_nearest_to_a_starts_and_a_tie_is_drawn_again():
    order = "?aábcčdďeéěfghiíjklmnňoóprřsštťuúůvxyýzž"
    ties = 0
    for seed in range(120):
        state = Match("scrabble", "ABCD", dealt=True, seed=seed).state
        seats = [0, 1, 2, 3]
        for lot in state.lots:
            assert [seat for seat, _ in lot] == seats
            nearest = min((piece for _, piece in lot), key=order.index)
            seats = [seat for seat, piece in lot if piece == nearest]
        assert seats == [state.turn]
        assert len(state.supply.bag) == 100 - 28  # the tiles drawn went back
        ties += len(state.lots) > 1
    assert ties


def test_scrabble_8_draws_the_new_tiles_first():
    match = Match("scrabble", dealt=True, seed=2, first=0)
    old, following = match.rack, match.state.supply.bag[:7]
    before = Counter(match.state.supply.bag)
    state = match.add("exchange", tiles=list(old))
    assert Counter(state.supply.racks[0]) == Counter(following)
    assert Counter(state.supply.bag) == before - Counter(following) + Counter(old)
    assert state.supply.bag[-7:] != old  # they were mixed in
    assert (state.turn, state.scores) == (1, (0, 0))


def test_scrabble_8_needs_seven_in_the_bag():
    assert Match("scrabble", tiles="a11 l10").add("exchange", count=1).turn == 1
    with pytest.raises(RefusalError, match=r"holds 6\. \(Scrabble rules, clause 8"):
        Match("scrabble", tiles="a10 l10").add("exchange", count=1)


def test_kris_kros_returns_the_old_tiles_first_so_an_empty_bag_will_do():
    match = Match("kriskros", tiles="a8 l8", dealt=True, first=0)
    old = match.rack
    state = match.add("exchange", tiles=list(old))
    assert (state.supply.racks[0], state.supply.bag, state.turn) == (old, (), 1)


@pytest.mark.parametrize("count", [0, 9])
def test_an_exchange_is_of_some_or_all_of_the_rack(count):
    with pytest.raises(RefusalError, match="from 1 to 8"):
        Match("kriskros").add("exchange", count=count)


@pytest.mark.parametrize(("game", "passes"), [("kriskros", 3), ("scrabble", 6)])
def test_rounds_of_passes_end_the_game_though_the_bag_is_full(game, passes):
    match = Match(game, "ABC")
    match.play("8H LES")
    assert match.passes(passes - 1).phase is Phase.TURN
    assert (match.add("pass").phase, match.state.ending) == (Phase.ENDING, "passes")


@pytest.mark.parametrize(
    "other",
    [
        lambda match: match.add("exchange", count=1),
        lambda match: match.add("timeout"),
        lambda match: match.play("1A PES"),
        lambda match: (match.play("1A PS"), match.challenge(ps="invalid"), match.add("pass")),
    ],
)
def test_only_declared_passes_count(other):
    match = Match("kriskros")
    match.play("8H LES"), match.add("pass")
    other(match)
    assert match.add("pass").phase is Phase.TURN


def test_kris_kros_deals_again_if_nobody_can_start():
    match = Match("kriskros", dealt=True, seed=1, first=1)
    before = match.state.supply
    state = match.passes(2)
    assert (state.phase, state.turn, state.sheet[-1].kind) == (Phase.TURN, 1, "deal")
    assert state.supply.racks != before.racks
    assert len(state.supply.bag) == len(before.bag)
    assert match.add("pass").sheet[-1].kind == "pass"


def test_scrabble_has_no_new_deal():
    assert Match("scrabble", dealt=True).passes(4).phase is Phase.OVER


def gone_out(game, **options):
    """A has laid a whole rack of L, and the bag is empty."""
    rack = 8 if game == "kriskros" else 7
    match = Match(game, tiles=f"l{rack} m{rack}", **options)
    return match, match.play("8H " + "L" * rack)


@BOTH
def test_an_empty_bag_does_not_end_the_game_but_going_out_does(game):
    match = Match(game, tiles="l8 m8")
    match.play("8H LLLLL"), match.play("H8 LM")
    assert (match.state.supply.bag, match.state.phase) == ((), Phase.TURN)
    with pytest.raises(RefusalError, match="The player has only"):
        match.play("I8 LMMMMM")
    match, _ = gone_out(game)
    with pytest.raises(RefusalError, match="nobody may move"):
        match.play("H8 LM")


def test_kris_kros_only_subtracts_leftovers():
    match, score = gone_out("kriskros")
    state = match.add("leftovers", tiles=["m"] * 8)
    assert (state.scores, state.winners) == ((score, -16), (0,))


def test_scrabble_22_adds_them_to_whoever_went_out():
    match = Match("scrabble", "ABC", tiles="l7 m7 b7")
    score = match.play("8H LLLLLLL")
    assert match.add("leftovers", tiles=["m"] * 7).phase is Phase.ENDING
    assert match.add("leftovers", tiles=["b"] * 7).scores == (score + 35, -14, -21)


def test_scrabble_22_adds_nothing_if_nobody_went_out():
    match = Match("scrabble", tiles="l7 m7")
    match.passes(4)
    match.add("leftovers", tiles=["m"] * 7)
    assert (match.add("leftovers", tiles=["l"] * 7).scores, match.state.winners) == (
        (-14, -7),
        (1,),
    )


def test_leftovers_must_be_as_many_as_the_rack_and_not_on_the_board():
    match, _ = gone_out("scrabble")
    with pytest.raises(RefusalError, match="B should hold 7 tiles, not 2"):
        match.add("leftovers", tiles=["m", "m"])
    with pytest.raises(RefusalError, match="one L too many"):
        match.add("leftovers", tiles=list("mmmmmml"))
    with pytest.raises(RefusalError, match="only when the game ends"):
        Match("scrabble").add("leftovers", tiles=[])


def test_the_referee_can_end_a_game_and_a_tie_is_shared():
    match = Match("kriskros")
    match.add("end"), match.add("leftovers", tiles=["a"])
    assert match.add("leftovers", tiles=["e", "?"]).winners == (0, 1)
    with pytest.raises(RefusalError, match="is over"):
        match.add("pass")


def test_a_full_sheet_can_still_be_settled():
    match = Match("kriskros")
    with pytest.raises(RefusalError, match="1000 lines"):
        match.passes(1000)
    assert match.add("end").phase is Phase.ENDING


def test_a_dealt_game_counts_its_own_leftovers():
    match = Match("scrabble", dealt=True, seed=4)
    assert match.add("end").scores[0] == -8  # E L N N T V Y
