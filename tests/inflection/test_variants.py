"""Regular variants that the sources leave out."""

import pytest

from lexicon.entries import Entry
from lexicon.features import Features
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.evidence import Witness
from lexicon.inflection.inflector import complete, inflect
from lexicon.inflection.models import INFINITIVE
from lexicon.inflection.verb_habits import VerbHabits
from lexicon.lexemes import Lexeme, Paradigm, Tag, Traits


def forms(lexeme, **wanted):
    return {
        form
        for form, tag in lexeme.paradigm.forms()
        if wanted.items() <= tag.features._asdict().items()
    }


def completed(word, word_class, gender, given):
    paradigm = Paradigm.of((form, Tag(features, "attested")) for form, features in given)
    return complete(Lexeme(word, word_class, gender, paradigm, Traits(("majka",))), Analogies())


def noun(word, gender, *rows):
    rows = [(word, "sg", 1), *rows]
    given = [(form, Features("noun", gender, number, case)) for form, number, case in rows]
    return completed(word, "noun", gender, given)


def test_a_verb_in_nout_has_the_long_past_beside_the_short():
    past = Features("verb", "ma", "sg", verb_form="past")
    verb = completed("kopnout", "verb", "", [("kopnout", INFINITIVE), ("kopl", past)])
    found = forms(verb, verb_form="past", clipping="")
    assert {"kopl", "kopnul", "kopnula", "kopnuli", "nekopnul"} <= found


@pytest.mark.parametrize(
    ("word", "given", "added"),
    [
        ("gymnasta", "gymnasté", "gymnasti"),
        ("kytarista", "kytaristé", "kytaristi"),
        ("husita", "husité", "husiti"),
        ("dvořan", "dvořané", "dvořani"),
        ("krmitel", "krmitelové", "krmitelé"),
        ("člověk", "lidé", "lidi"),
    ],
)
def test_a_second_nominative_plural(word, given, added):
    assert forms(noun(word, "ma", (given, "pl", 1)), number="pl", case=1) == {given, added}


def test_a_noun_with_a_soft_singular_has_a_soft_plural():
    both = noun("kužel", "mi", ("kužele", "sg", 2), ("kuželi", "sg", 3), ("kužely", "pl", 1))
    hard = noun("úděl", "mi", ("údělu", "sg", 2), ("úděly", "pl", 1))
    assert forms(both, number="pl", case=1) == {"kužely", "kužele"}
    assert forms(hard, number="pl", case=1) == {"úděly"}


def test_chleba_is_a_nominative_too():
    assert forms(noun("chléb", "mi"), number="sg", case=1) == {"chléb", "chleba"}


@pytest.mark.parametrize(
    ("word", "word_class", "clipped"),
    [("proč", "adverb", {"pročs"}), ("už", "particle", {"užs"}), ("kde", "adverb", set())],
)
def test_a_small_word_takes_s_unless_that_makes_another_word(word, word_class, clipped):
    lexeme = inflect(Entry(word, word_class), Analogies(), sparing=True)
    assert forms(lexeme, clipping="attached-s") == clipped


def test_no_verb_is_left_without_a_passive():
    unlikely = Analogies(habits=VerbHabits(weights={"any": (-5.0, 1.0, -1.0)}))
    assert "lajkán" in forms(inflect(Entry("lajkat", "verb"), unlikely), verb_form="passive")
    active = ["frfňám", "frfňá", "frfňají", "frfňej", "frfňal"]
    verb = inflect(Entry("frfňat", "verb"), unlikely, Witness.of("frfňat", active), sparing=True)
    assert "frfňán" in forms(verb, verb_form="passive")
