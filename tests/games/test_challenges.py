"""Challenges, corrections and the clock."""

import pytest

from rules.games.board.state import Phase
from rules.games.referee import MalformedError, RefusalError
from tests.support.board import Match

BOTH = pytest.mark.parametrize("game", ["kriskros", "scrabble"])


def after(game, *plays, **options):
    match = Match(game, **options)
    for play in plays:
        match.play(play)
    return match


@BOTH
def test_a_challenge_must_come_before_the_next_move(game):
    match = after(game, "8H XY")
    match.add("pass")
    with pytest.raises(RefusalError, match="nothing to challenge"):
        match.challenge()
    assert len(match.state.board) == 2  # the wrong word stays


@BOTH
def test_a_failed_challenge_costs_nothing_and_is_not_repeated(game):
    match = after(game, "8H LES")
    state = match.challenge()
    assert (state.scores, state.turn, state.phase) == ((6, 0), 1, Phase.TURN)
    with pytest.raises(RefusalError, match="judged already"):
        match.challenge()


def test_scrabble_6_one_bad_word_takes_the_tiles_back_and_loses_the_turn():
    match = after("scrabble", "8H LES")
    before = match.state
    match.play("9I TO")
    state = match.challenge(et="invalid")
    assert [finding.word for finding in state.sheet[1].findings] == ["to", "et", "so"]
    assert (state.board, state.scores, state.turn) == (before.board, before.scores, 0)
    assert (state.phase, len(state.supply.bag)) == (Phase.TURN, len(before.supply.bag))


def test_a_challenge_covers_exactly_the_words_formed():
    match = after("scrabble", "8H LES", "H8 LOM")
    with pytest.raises(MalformedError, match="lom"):
        match.add("challenge", verdicts=[{"word": "les", "verdict": "invalid"}])


def test_a_dealt_player_gets_the_same_rack_back():
    match = Match("scrabble", dealt=True, seed=4, first=1)
    before = match.state.supply
    word = "".join(match.rack[:2])
    match.play(f"8H {word.upper()}")
    state = match.challenge(**{word: "invalid"})
    assert state.supply.racks == before.racks
    assert sorted(state.supply.bag) == sorted(before.bag) and state.supply.bag != before.bag


def corrected():
    match = after("kriskros", "8H XY")
    match.now = 20
    match.challenge(xy="invalid")
    return match


def test_kris_kros_allows_one_correction_in_fifteen_seconds():
    match = corrected()
    state = match.state
    assert (state.phase, state.turn, state.board) == (Phase.CORRECTION, 0, {})
    assert state.clock.left_at(25) == 10
    match.play("2C LES")
    assert (match.state.scores, match.state.turn, match.state.clock.left) == ((3, 0), 1, 60)


def test_a_second_bad_word_loses_the_turn():
    match = corrected()
    match.play("8H YX")
    state = match.challenge(yx="invalid")
    assert (state.phase, state.turn, state.scores, state.board) == (Phase.TURN, 1, (0, 0), {})


def test_a_correction_is_another_word_and_never_an_exchange():
    with pytest.raises(RefusalError, match="must be another word"):
        corrected().play("1A XY")
    with pytest.raises(RefusalError, match="in place of a correction"):
        corrected().add("exchange", count=2)
    assert corrected().add("timeout").turn == 1


@BOTH
def test_the_play_that_goes_out_can_be_challenged(game):
    rack = 8 if game == "kriskros" else 7
    match = after(game, "8H " + "L" * rack, tiles=f"l{rack} m{rack}")
    assert match.state.phase is Phase.ENDING
    state = match.challenge(**{"l" * rack: "invalid"})
    assert (state.in_play, state.ending, len(state.supply.racks[0])) == (True, None, rack)


def test_a_dealt_game_waits_for_that_challenge_too():
    match = Match("scrabble", tiles="l14", dealt=True, first=0)
    score = match.play("8H LLLLLLL")
    assert match.challenge().phase is Phase.ENDING
    assert match.add("end").scores == (score + 7, -7)


@pytest.mark.parametrize(("valid", "scores"), [(True, (6, 0)), (False, (0, 0))])
def test_the_referee_decides_an_unknown_word(valid, scores):
    match = after("scrabble", "8H LES")
    assert match.challenge(les="unknown").phase is Phase.DECISION
    with pytest.raises(RefusalError, match="must decide"):
        match.add("pass")
    state = match.add("decide", word="LES", valid=valid)
    finding = state.sheet[0].findings[0]
    assert (state.scores, state.phase, finding.verdict) == (scores, Phase.TURN, "unknown")
    assert finding.decision == ("valid" if valid else "invalid")


def test_only_a_provisional_verdict_can_be_overruled():
    match = after("kriskros", "8H LES")
    match.challenge(provisional=True, les="invalid")
    state = match.add("decide", word="les", valid=True)
    assert (state.scores, state.phase, state.turn, len(state.board)) == ((6, 0), Phase.TURN, 1, 3)
    assert match.add("decide", word="les", valid=False).phase is Phase.CORRECTION
    with pytest.raises(RefusalError, match="not provisional"):
        corrected().add("decide", word="xy", valid=True)


def test_an_invalid_word_spares_the_decision_on_an_unknown_one():
    match = after("scrabble", "8H LES", "9I TO")
    assert match.challenge(provisional=True, et="invalid", so="unknown").phase is Phase.TURN
    assert match.add("decide", word="et", valid=True).phase is Phase.DECISION


def test_kris_kros_gives_sixty_seconds_and_then_no_exchange_either():
    match = Match("kriskros", dealt=True, first=0)
    match.now = 59
    with pytest.raises(RefusalError, match="still has 1 s"):
        match.add("timeout")
    match.now = 60
    for type, fields in [("exchange", {"tiles": [match.rack[0]]}), ("pass", {}), ("play", {})]:
        with pytest.raises(RefusalError, match="time is up"):
            match.add(type, **fields)
    state = match.add("timeout")
    assert (state.turn, state.clock.left_at(70)) == (1, 50)


def test_a_deserted_dealt_game_pauses_after_a_round_of_time_outs():
    match = Match("kriskros", dealt=True)
    for match.now in (60, 120):
        match.add("timeout")
    assert match.state.clock.paused and match.state.clock.left_at(999) == 60


def test_at_a_real_table_a_late_play_counts_unless_the_referee_confirms_the_time_out():
    match = Match("kriskros")
    match.now = 100
    assert match.play("8H LES") == 6


def test_scrabble_has_a_clock_only_by_choice():
    with pytest.raises(RefusalError, match="no clock"):
        Match("scrabble").add("timeout")
    assert not Match("scrabble").state.clock.expired(10**6)
    assert Match("scrabble", turn_seconds=120).state.clock.left_at(20) == 100


@pytest.mark.parametrize("stop", ["pause", "announce"])
def test_the_clock_stands_when_paused_or_when_a_play_is_announced(stop):
    match = Match("kriskros")
    match.now = 10
    assert match.add(stop).clock.left_at(500) == 50
    match.now = 500
    assert match.add("resume").clock.left_at(505) == 45


def test_the_clock_stands_during_a_challenge():
    match = after("kriskros", "8H LES")
    match.now = 10
    assert match.challenge(les="unknown").clock.left_at(300) == 50
    match.now = 300
    assert match.add("decide", word="les", valid=True).clock.left_at(305) == 45


def test_undo_gives_back_the_time_that_was_left_and_skips_pauses():
    match = Match("kriskros")
    match.now = 20
    match.play("8H LES")
    match.now = 50
    match.add("pause"), match.add("resume")
    state = match.add("undo")
    assert (state.board, state.turn, state.clock.left_at(55)) == ({}, 0, 35)
    with pytest.raises(RefusalError, match="nothing to undo"):
        match.add("undo")


def test_undoing_a_time_out_gives_a_new_turn():
    match = Match("kriskros", dealt=True)
    match.now = 61
    match.add("timeout")
    assert match.add("undo").clock.left_at(61) == 60
