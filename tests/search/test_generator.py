"""The generator against a plain one that tries every word everywhere through the referee."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.search.automaton import MAX_LETTERS, Automaton
from rules.games.board.layout import Layout, Square
from rules.games.board.placement import check_placement, unseen
from rules.games.board.plays import BLANK, Tile, score_play
from rules.games.board.settings import new_setup, read_settings
from rules.games.referee import RefusalError
from rules.games.search.generator import Plays

WORDS = """a ta to ty se si ho ou les lese lesy osa osel kos kosa kost sto stal sál tok oko ocas cos
    hoch chata chlast chce och ech cech tech hole haló wat lasko klesat kolotoč ostatek set"""
WORDS = frozenset(WORDS.split())
PIECES = [*"aeosstklcho", "ch", "y", "á"]


def small_game(game, chance, size):
    codes = [".", ".", ".", "2P", "3P", "2S", "3S"]
    layout = Layout(tuple(tuple(chance.choices(codes, k=size)) for _ in range(size)))
    settings = read_settings(new_setup({"game": game, "players": ["A", "B"]}, "own", layout))
    # A short rack makes the bonus for a full one common.
    return replace(settings, rules=settings.rules._replace(rack=chance.choice([4, 5, 7])))


def placements(settings, board):
    size = settings.layout.size
    for word, row, column, across in product(WORDS, range(size), range(size), (True, False)):
        letters = settings.tiles.split(word)
        squares = [Square(row, column).step(across, by) for by in range(len(letters))]
        pairs = list(zip(squares, letters, strict=True))
        if all(board.get(square, Tile(letter)).letter == letter for square, letter in pairs):
            yield {square: letter for square, letter in pairs if square not in board}


def plain_plays(settings, board, rack):
    found = {}
    for new in placements(settings, board):
        for blanks in (c for n in range(rack.count(BLANK) + 1) for c in combinations(new, n)):
            tiles = {square: Tile(letter, square in blanks) for square, letter in new.items()}
            if Counter(tile.piece for tile in tiles.values()) - Counter(rack):
                continue
            try:
                check_placement(settings, board, tiles)
            except RefusalError:
                continue
            play = score_play(settings, board, tiles)
            if all(word.text in WORDS for word in play.words):
                found[frozenset(tiles.items())] = play.score
    return found


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", ["kriskros", "scrabble"])
def test_the_plays_and_scores_are_those_of_the_referee(game, seed):
    chance = random.Random(seed)
    settings = small_game(game, chance, size=(5, 7, 7, 9)[seed % 4])
    words = Automaton.of(WORDS, ch_is_one="ch" in settings.tiles.points)
    board, seen = {}, 0
    for turn in range(7):
        supply = unseen(settings, board)
        pool = list((Counter(PIECES * 2) & supply).elements())
        rack = [BLANK] * min(chance.choice([0, 0, 1, 2]), supply[BLANK])
        rack += chance.sample(pool, settings.rules.rack - len(rack))
        found = list(Plays(settings, board, rack, words))
        ours = {frozenset(one.play.tiles.items()): one.value for one in found}
        assert ours == plain_plays(settings, board, rack)
        assert [one.play.score for one in found] == sorted(ours.values(), reverse=True)
        for play, kept, _ in found[:20]:
            assert Counter([*kept, *(tile.piece for tile in play.tiles.values())]) == Counter(rack)
        seen += len(found)
        board |= chance.choice(found).play.tiles if found else {}
        if turn == 4 and seed % 2:  # a wrong word that nobody challenged
            board.setdefault(Square(0, 1), Tile("q", blank=True))
    assert seen


def test_an_empty_rack_or_word_list_has_no_plays():
    settings = small_game("kriskros", random.Random(0), 7)
    assert not list(Plays(settings, {}, [], Automaton.of(WORDS, ch_is_one=True)))
    assert not list(Plays(settings, {}, ["a", BLANK], Automaton.of([], ch_is_one=True)))


def test_too_large_a_rack_is_refused():
    settings = small_game("scrabble", random.Random(0), 7)
    with pytest.raises(RefusalError):
        Plays(settings, {}, ["a"] * 12, Automaton.of(WORDS, ch_is_one=False))


@given(st.lists(st.text("abč", min_size=1, max_size=4)))
def test_the_automaton_holds_just_its_words_in_the_fewest_nodes(words):
    automaton = Automaton.of(words, ch_is_one=False)
    everything = ("".join(one) for size in range(6) for one in product("abč", repeat=size))
    assert set(filter(automaton.holds, everything)) == set(words)
    starts = {word[:size] for word in words for size in range(len(word) + 1)} | {""}
    endings = {frozenset(w[len(start) :] for w in words if w.startswith(start)) for start in starts}
    assert len(automaton.masks) == len(endings)


def test_words_with_the_rarest_of_too_many_letters_are_left_out():
    words = [chr(0x430 + number) * 2 for number in range(MAX_LETTERS)]
    automaton = Automaton(**Automaton.of([*words, "x", "y" * 30], ch_is_one=False).arrays)
    assert sum(map(automaton.holds, words)) == MAX_LETTERS - 1
    assert not automaton.holds("x")
