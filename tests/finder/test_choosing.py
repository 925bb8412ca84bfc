"""Words by their probability, and the common ones."""

from collections import Counter
from itertools import combinations

import pytest

from lexicon.alphabet import sort_key, split_ch
from lexicon.search.draws import Bag
from lexicon.search.matrices import to_matrices
from rules.words import is_common
from service.finder import Finder, Query, index
from service.judge import Judge

SMALL_BAG = {"a": 3, "k": 2, "o": 2, "s": 1, "ch": 1, "t": 1}


@pytest.mark.parametrize("blanks", [2, 0, 1, 3])
def test_probabilities_match_a_count_of_every_draw(blanks):
    pieces = [*Counter(SMALL_BAG).elements(), *"?" * blanks]
    words = ["as", "ach", "kos", "oko", "sos", "sex", "kakao", "chata", "kokos", "sssss", "xyz"]
    for word in words:
        tiles = Counter(split_ch(word))
        draws = list(combinations(pieces, tiles.total()))
        ways = sum((tiles - Counter(draw)).total() <= draw.count("?") for draw in draws)
        [matrix] = to_matrices([word], ch_is_one=True)
        bag = Bag(SMALL_BAG, blanks)
        assert bag.ways(matrix.tiles).tolist() == [ways], word
        assert bag.probabilities(matrix.tiles).tolist() == [ways / len(draws)], word


def test_a_word_longer_than_the_bag_cannot_be_drawn():
    [matrix] = to_matrices(["kakao"], ch_is_one=True)
    assert Bag({"a": 1}, 2).probabilities(matrix.tiles).tolist() == [0]


def test_the_likeliest_draw_comes_first_and_ties_are_in_czech_order(toy):
    results = Finder(Judge(toy)).find(Query(pattern="*", order="probability"), "cas")
    found = list(results.described(0, results.total))
    assert found == sorted(found, key=lambda each: (-each.probability, sort_key(each.word)))
    kos = next(each for each in found if each.word == "kos")
    k, o, s = 3, 6, 4  # in Scrabble's hundred tiles, with two blanks
    assert kos.ways == k * o * s + 2 * (k * o + k * s + o * s) + k + o + s
    assert kos.probability == kos.ways / 161_700


@pytest.mark.parametrize("few", [0, 1_000], ids=["indexed", "on the spot"])
@pytest.mark.parametrize("word_class", ["", "noun"])
def test_the_finder_keeps_just_the_common_words(toy, monkeypatch, few, word_class):
    monkeypatch.setattr(index, "_FEW_WORDS", few)
    judge, query = Judge(toy), Query(pattern="*", word_class=word_class)
    every = [hit.word for hit in Finder(judge).find(query, "cas")]
    common = [each.form for each in judge.decider("cas").decide(every) if is_common(each)]
    assert 0 < len(common) < len(every)
    for _ in range(2):  # the second finder reads what the first has saved
        results = Finder(judge).find(query._replace(common=True), "cas")
        assert ([hit.word for hit in results], results.total) == (common, len(common))


@pytest.mark.real_data
def test_common_words_are_those_that_a_pupil_knows(real):
    known = ["pes", "kočky", "nejlepší", "aby", "je", "nesu", "nedělat"]
    others = ["vazcí", "glie", "ažůry", "vder", "dělati", "hradem", "hovno", "šukat", "qqq"]
    verdicts = Judge(real).decider("kriskros").decide(known + others)
    assert [verdict.form for verdict in verdicts if is_common(verdict)] == known


@pytest.mark.real_data
def test_a_transgressive_is_not_common_even_where_it_counts(real):
    [verdict] = Judge(real).decider("cas-plus").decide(["dělajíce"])
    assert (verdict.verdict, is_common(verdict)) == ("valid", False)
