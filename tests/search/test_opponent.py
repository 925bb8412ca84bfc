from functools import partial
from itertools import islice

import pytest

from lexicon.search.automaton import Automaton
from rules.games.board.state import Finding, Phase, Row
from rules.games.search.generator import Plays
from rules.games.search.leaves import learnt_weights, leave_value
from rules.games.search.opponent import Position, choose_move
from rules.games.search.review import review
from rules.games.search.self_play import play_out
from service.judge import Judge
from tests.support.board import Match

WORDS = Automaton.of(["les", "lesy", "osa", "osel", "kostela", "se"], ch_is_one=False)
SETTINGS = next(play_out("scrabble", 0, [dict, dict])).settings


def choice(rack, level, *, bag=50, may_exchange=True, **options):
    position = Position(SETTINGS, {}, tuple(rack), bag, may_exchange)
    move = choose_move(position, level, WORDS, **options)
    pieces = move.get("tiles", [])
    if move["type"] == "play":
        pieces = ["?" if tile["blank"] else tile["letter"] for tile in pieces]
    return move["type"], "".join(pieces)


@pytest.mark.parametrize("level", ["beginner", "greedy", "expert"])
@pytest.mark.parametrize("game", ["kriskros", "scrabble"])
def test_a_game_against_itself_ends_with_only_valid_words(toy, game, level):
    valid = set(Judge(toy).valid_words("cas"))
    words = Automaton.of(valid, ch_is_one=game == "kriskros")
    *_, end = play_out(game, 1, [partial(choose_move, level=level, words=words)] * 2)
    formed = {word.text for row in end.sheet if row.play for word in row.play.words}
    assert end.phase is Phase.OVER
    assert formed and formed <= valid


def test_the_levels_differ():
    assert choice("kostela", "greedy") == choice("kostela", "expert") == ("play", "kostela")
    assert len(choice("kostela", "beginner")[1]) < 5
    assert choice("kostela", "beginner", is_uncommon="se".__ne__) == ("play", "se")


def test_the_beginner_lays_a_word_that_it_hardly_knows_rather_than_pass():
    assert choice("osaxx", "beginner", is_uncommon="se".__ne__)[0] == "exchange"
    assert choice("osaxx", "beginner", is_uncommon="se".__ne__, may_exchange=False)[1] == "osa"


def test_it_goes_on_exchanging_until_nobody_plays():
    match = Match("kriskros")
    for play in ("1A LES", "3A OSA", "5A SE"):
        match.play(play)
        assert Position.of(match.state).may_exchange
        match.add("exchange", count=1)
    match.passes(1), match.add("exchange", count=1), match.passes(1)
    assert not Position.of(match.state).may_exchange


def test_in_kris_kros_every_word_is_tried_before_any_second_place():
    nearest = Plays(Match("kriskros").state.settings, {}, "lesyoa", WORDS).nearest(5)
    first = {candidate.play.words[0].text for candidate in islice(nearest, 5)}
    assert first == {"les", "lesy", "osa", "osel", "se"}


@pytest.mark.parametrize("level", ["beginner", "greedy", "expert"])
def test_no_level_forms_a_barred_word(level):
    assert choice("kostela", level, may_exchange=False, is_barred="osa".__ne__) == ("play", "osa")


def test_the_expert_keeps_a_blank_until_the_bag_is_empty():
    weights = {"?": 20}
    assert choice("les?", "expert", weights=weights, may_exchange=False) == ("play", "les")
    assert len(choice("les?", "expert", weights=weights, bag=0, may_exchange=False)[1]) == 4


def test_the_expert_exchanges_poor_tiles_rather_than_score_little():
    assert choice("seďťňxg", "expert", weights=dict.fromkeys("ďťňxg", -9) | {"s": 1, "e": 1}) == (
        "exchange",
        "ďgňťx",
    )


@pytest.mark.parametrize("level", ["beginner", "greedy", "expert"])
def test_with_no_play_it_exchanges_or_else_passes(level):
    assert choice("ďťňxg", level)[0] == "exchange"
    assert choice("ďťňxg", level, may_exchange=False) == ("pass", "")


@pytest.mark.parametrize("game", ["kriskros", "scrabble"])
def test_the_learnt_values_prefer_what_players_do(game):
    best_first = ["?", "a", "ů"], ["as", "aa"], ["aesl", "klsv"]
    for leaves in best_first:
        values = [leave_value(leave, learnt_weights(game)) for leave in leaves]
        assert values == sorted(set(values), reverse=True)


def test_a_review_counts_missed_points_bonuses_and_wrong_words():
    les = next(one for one in Plays(SETTINGS, {}, "les", WORDS) if one.play.words[0].text == "les")
    best = next(iter(Plays(SETTINGS, {}, "kostela", WORDS))).play
    rack, seen = tuple("kostela"), Finding("les", "unknown", True, "", "", "", {}, {}, "valid")
    sheet = [
        Row(0, "play", les.play.score, play=les.play, rack=rack),
        Row(0, "withdrawn", play=les.play, rack=rack),
        Row(0, "play", les.play.score, play=les.play, correction=True, rack=rack),
        Row(1, "pass"),
        Row(0, "exchange", rack=("y",)),
        Row(0, "leftovers", -3),
    ]
    withdrawn, played, unknown, exchanged = review(SETTINGS, sheet, WORDS, "les".__eq__)
    assert (withdrawn.missed, withdrawn.wrong_words) == (0, ())
    assert (withdrawn.corrected, withdrawn.best.play) == (True, best)
    assert (played.missed, played.wrong_words) == (best.score - les.play.score, ("les",))
    assert played.missed_bonus.play == best
    assert (unknown.best, unknown.missed, unknown.board) == (None, 0, les.play.tiles)
    assert (exchanged.best.play.words[0].text, exchanged.missed_bonus) == ("lesy", None)
    [challenged] = review(SETTINGS, [sheet[2]._replace(findings=(seen,))], WORDS, "les".__eq__)
    assert challenged.wrong_words == ()
