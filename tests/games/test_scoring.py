"""Scores, worked out on paper from the rulebooks' tables."""

import pytest

from tests.support.board import Match


def sums(match):
    play = match.state.sheet[-1].play
    return [f"{word.text} {word.arithmetic} = {word.score}" for word in play.words]


@pytest.mark.parametrize(
    ("play", "arithmetic"),
    [
        ("2G BOJ", "boj 2 + 1 + 2 = 5"),
        ("1D BOJ", "boj 2×2 + 1 + 2 = 7"),
        ("2F BOJ", "boj 2×3 + 1 + 2 = 9"),
        ("2A BOJ", "boj (2 + 1 + 2) × 2 = 10"),
        ("1A BOJ", "boj (2 + 1 + 2) × 3 = 15"),
        ("1A BOJE", "boje (2 + 1 + 2 + 1×2) × 3 = 21"),  # letters first, then the word
        ("1A bOJ", "boj (0 + 1 + 2) × 3 = 9"),  # a blank has no value, but takes the premium
        ("5E BOJOVAT", "bojovat (2 + 1 + 2 + 1 + 1 + 1 + 1) × 2 × 2 = 36"),
        ("2F CHATA", "chata 4×3 + 1 + 1 + 1 = 15"),
    ],
)
def test_kris_kros_premiums(play, arithmetic):
    match = Match("kriskros")
    score = match.play(play)
    assert sums(match) == [arithmetic]
    assert match.state.scores == (score, 0) == (int(arithmetic.split()[-1]), 0)


def test_scrabble_16_to_20():
    match = Match("scrabble")
    assert match.play("8D BOJOv") == (3 * 2 + 1 + 2 + 1 + 0) * 2
    assert match.play("E5 POROSTY") == (1 + 1 + 1 + 1 + 1 + 1 + 2) * 2 * 2
    assert match.play("8A NABBOJOV") == (1 + 1 + 3 + 3 + 1 + 2 + 1 + 0) * 3
    assert match.play("F8 JEL") == (2 + 1 + 1 * 3) + (1 + 1) + (1 + 1 * 3)


@pytest.mark.parametrize("game", ["kriskros", "scrabble"])
def test_old_tiles_count_but_their_premiums_do_not(game):
    match = Match(game)
    assert (match.play("8H LES"), match.play("8H LESA")) == (6, 4)


@pytest.mark.parametrize("game", ["kriskros", "scrabble"])
def test_a_shared_tile_counts_in_each_word_with_its_premium(game):
    match = Match(game)
    match.play("8H LESA")
    assert match.play("L8 MI") == 13
    assert sums(match) == ["mi 2×2 + 1 = 5", "lesam 1 + 1 + 1 + 1 + 2×2 = 8"]


def test_a_word_premium_counts_for_the_cross_word_too():
    match = Match("kriskros")
    match.play("1B LES")
    assert match.play("A1 PA") == 2 * 3 + 4 * 3


def test_two_triple_words_make_nine_times():
    assert Match("kriskros").play("1A LESOPARK") == 9 * 9 + 50


def test_the_whole_rack_adds_fifty_after_the_premiums():
    assert Match("scrabble").play("8H POROSTL") == 8 * 2 + 50
    assert Match("kriskros").play("8H POROSTL") == 8 * 2
    assert Match("kriskros").play("8G POROSTLA") == 9 * 2 + 50


def test_a_long_word_of_fewer_new_tiles_adds_nothing():
    match = Match("scrabble")
    match.play("8H ROSTL")
    assert match.play("8F POROSTL") == 7
