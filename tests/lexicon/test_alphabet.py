import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from lexicon.alphabet import normalise, normalise_all, sort_key, split_ch


def test_czech_order():
    words = "cena čaj dáma dar ďas hrad chata ihned pengő pengu rok řád sen šál ul úl ůl zub žal"
    assert sorted(set(words.split()), key=sort_key) == words.split()


def test_accents_count_only_between_otherwise_equal_words():
    assert sorted(["bytí", "být", "byt", "bytost"], key=sort_key) == [
        "byt",
        "být",
        "bytí",
        "bytost",
    ]


def test_any_way_to_type_a_word_gives_one_spelling():
    for typed in ("NÉST", " nést\t", unicodedata.normalize("NFD", "Nést"), "\ufeffné\u00adst"):
        assert normalise(typed) == "nést"


def test_ch_is_one_tile_only_in_that_order():
    assert split_ch("chechtat") == ["ch", "e", "ch", "t", "a", "t"]
    assert split_ch("lehce") == list("lehce")


@given(st.lists(st.text(max_size=6), max_size=5))
def test_a_batch_is_normalised_like_its_words(words):
    assert normalise_all(words) == [normalise(word) for word in words]
