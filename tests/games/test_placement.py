"""Where tiles may go. Scrabble's clauses are cited by number, Kris Kros's by heading."""

import pytest

from rules.games.board.layout import Square
from rules.games.board.plays import Tile
from rules.games.referee import RefusalError
from rules.tiles import load_tile_set
from tests.support.board import Match

BOTH = pytest.mark.parametrize("game", ["kriskros", "scrabble"])


def refusal(match, *plays):
    """Makes the plays, and gives the error of the last, which must change nothing."""
    for play in plays[:-1]:
        match.play(play)
    before = match.state
    with pytest.raises(RefusalError) as caught:
        if isinstance(plays[-1], str):
            match.play(plays[-1])
        else:
            tiles = [{"row": r, "column": c, "letter": letter} for r, c, letter in plays[-1]]
            match.add("play", tiles=tiles)
    assert match.state is before
    return str(caught.value)


@pytest.mark.parametrize(
    ("name", "tiles", "points"),
    [("kriskros", 103, 242), ("scrabble", 100, 205), ("scrabble-en", 100, 187)],
)
def test_each_set_has_its_tiles(name, tiles, points):
    found = load_tile_set(name)
    assert sum(found.counts.values()) + found.blanks == tiles
    assert sum(found.counts[letter] * found.points[letter] for letter in found.counts) == points


def test_ch_is_one_tile_only_in_kris_kros():
    assert load_tile_set("kriskros").split("chata") == ["ch", "a", "t", "a"]
    assert load_tile_set("scrabble").split("chata") == list("chata")
    assert len(Match("kriskros").add("play", tiles=_laid("ch", "a")).board) == 2
    assert "no tile CH" in refusal(Match("scrabble"), [(7, 7, "ch"), (7, 8, "a")])


def _laid(*letters):
    return [{"row": 7, "column": 7 + n, "letter": letter} for n, letter in enumerate(letters)]


def test_scrabble_3_the_first_word_covers_the_centre():
    assert "centre square, H8. (Scrabble rules, clause 3)" in refusal(Match("scrabble"), "1A LES")
    assert Match("scrabble").play("H6 LES") == 6


@BOTH
def test_a_word_has_two_tiles_at_least(game):
    assert "at least two tiles" in refusal(Match(game), "8H A")


def test_scrabble_10_a_play_touches_a_tile_and_a_corner_does_not_count():
    assert "clause 10" in refusal(Match("scrabble"), "8H LES", "1A PES")
    assert "clause 10" in refusal(Match("scrabble"), "8H LES", "9K PES")


def test_kris_kros_words_lie_anywhere():
    match = Match("kriskros")
    assert (match.play("2C LES"), match.play("O2 PES")) == (3, 4)


@BOTH
def test_new_tiles_lie_in_one_line_without_a_gap(game):
    assert "one row or column" in refusal(Match(game), [(7, 7, "a"), (8, 8, "l")])
    assert "gap at I8" in refusal(Match(game), [(7, 7, "a"), (7, 9, "l")])
    assert "does not fit" in refusal(Match(game), "8H LES", "8H LESOPARKY")
    assert "does not fit" in refusal(Match(game), [(7, 14, "a"), (7, 15, "l")])


@BOTH
def test_a_tile_once_laid_stays(game):
    assert "L already lies on H8" in refusal(Match(game), "8H LES", "H8 PES")
    assert "L already lies on H8" in refusal(Match(game), "8H LES", [(7, 7, "l")])
    assert "no new tile" in refusal(Match(game), "8H LES", "8H LES")


@BOTH
@pytest.mark.parametrize(
    ("plays", "words"),
    [
        (["8G PLESY"], ["plesy"]),  # at both ends
        (["I7 NEC"], ["nec"]),  # through a letter
        (["K7 TYP"], ["typ", "lesy"]),  # across its end
        (["9I TO"], ["to", "et", "so"]),  # alongside
        (["H8 LOM", "J8 SUD", "10H MAD"], ["mad"]),  # bridging two words
    ],
)
def test_the_ways_to_form_words(game, plays, words):
    match = Match(game)
    for play in ["8H LES", *plays]:
        match.play(play)
    assert [word.text for word in match.state.sheet[-1].play.words] == words


def test_kris_kros_has_no_word_twice():
    message = refusal(Match("kriskros"), "8H LES", "1A LeS")
    assert (
        message
        == 'The word LES would be on the board twice. (Kris Kros rules, section "Tah hráče")'
    )
    assert "TO would be" in refusal(Match("kriskros"), "1A TO", "8H AT", "9I OK")
    assert "AT would be" in refusal(Match("kriskros"), "8H TA", "H7 AT", [(8, 8, "t")])


def test_kris_kros_a_word_that_grew_may_be_laid_again():
    match = Match("kriskros")
    match.play("8H LES"), match.play("8H LESY")
    assert match.play("2C LES") == 3


def test_scrabble_allows_a_word_twice():
    match = Match("scrabble")
    match.play("8H LES")
    assert match.play("H8 LES") == 3


@pytest.mark.parametrize(
    "plays",
    [
        ["8H [C][H]ATA"],
        ["8H cHATA"],
        ["8H [c][h]ATA"],
        ["8H NOC", "8H NOCH"],
        ["8H NOC", "9J HA"],
        ["8H HA", "8G CHA"],
    ],
)
def test_kris_kros_never_makes_ch_of_c_and_h(plays):
    assert "CH is a tile of its own" in refusal(Match("kriskros"), *plays)


def test_h_before_c_is_fine_and_so_is_a_blank_ch():
    match = Match("kriskros")
    assert match.play("2C LEHCE") == 15
    match.play("8H [ch]ATA")
    assert match.state.board[Square(7, 7)] == Tile("ch", blank=True)
    assert Match("scrabble").play("8H CHATA") == 16


def test_a_kris_kros_blank_is_a_letter_of_the_set():
    assert 'W. (Kris Kros rules, section "Joker")' in refusal(Match("kriskros"), "8H wATT")


@BOTH
def test_a_blank_keeps_its_letter(game):
    assert "E already lies on I8" in refusal(Match(game), "8H LeS", "I7 PAS")


def test_scrabble_14_a_blank_is_any_letter():
    assert Match("scrabble").play("8H PENGő") == 16
    assert "no tile W" in refusal(Match("scrabble"), "8H WATT")


def test_a_real_table_still_catches_a_tile_too_many():
    assert "one X too many: the set has only 2" in refusal(
        Match("kriskros"), "1A XU", "3A XI", "5A XA"
    )
    assert "one blank too many" in refusal(Match("scrabble"), "8H les")


@pytest.mark.parametrize(
    ("game", "word", "rack"), [("kriskros", "LESOPARKY", 8), ("scrabble", "LESOPARK", 7)]
)
def test_a_play_has_no_more_tiles_than_a_rack(game, word, rack):
    assert f"only {rack} tiles" in refusal(Match(game), f"8A {word}")


@BOTH
def test_a_dealt_play_comes_from_the_rack(game):
    match = Match(game, dealt=True, seed=1)
    missing = next(letter for letter in "aeiouy" if letter not in match.rack)
    message = refusal(match, [(7, 7, missing), (7, 8, match.rack[0])])
    assert f"short of a tile: {missing.upper()}" in message
