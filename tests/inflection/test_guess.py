import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.entries import Entry
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.guess import Guess, guess_headwords
from lexicon.inflection.guess_table import learn_guesses
from lexicon.inflection.inflector import inflect

MODEL_WORDS = learn_guesses(())


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("blemcavostmi", Guess("blemcavost", "noun", "f")),
        ("blemcujeme", Guess("blemcovat", "verb", "")),
        ("neblemcal", Guess("blemcat", "verb", "")),
        ("nejblemcavějšího", Guess("blemcavý", "adjective", "")),
    ],
)
def test_the_grammar_alone_guesses_a_headword(word, guess):
    assert guess in guess_headwords(word, MODEL_WORDS)


def test_what_was_learnt_comes_first():
    nouns = [Entry(f"{start}ovna", "noun", gender="f") for start in ("knih", "her", "bran", "sad")]
    asset = learn_guesses(inflect(entry, Analogies()) for entry in nouns)
    assert guess_headwords("blemcoven", asset, limit=1) == [Guess("blemcovna", "noun", "f")]


def test_an_asset_of_another_format_is_as_none():
    assert guess_headwords("blemcal", b"guesses 9\n") == []


@given(st.text(max_size=12))
def test_any_text_gets_a_few_distinct_guesses(word):
    headwords = [guess.headword for guess in guess_headwords(word, MODEL_WORDS)]
    assert len(set(headwords)) == len(headwords) <= 3


def test_guessing_does_not_load_the_inflector():
    code = "import sys, lexicon.inflection.guess; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lexicon.inflection.guess" in loaded
    assert "lexicon.inflection.models" not in loaded
