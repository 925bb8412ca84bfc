import pytest

from lexicon.entries import Entry
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.derivation import derive
from lexicon.inflection.inflector import inflect


def derived(headword, word_class, **known):
    lexeme = inflect(Entry(headword, word_class, "ssjc", **known), Analogies())
    return {word.lemma: word for word in derive(lexeme)}


@pytest.mark.parametrize(
    ("verb", "aspect", "words"),
    [
        ("dělat", "imperfective", "dělání dělaný dělající"),
        ("udělat", "perfective", "udělání udělaný udělavší"),
        ("psát", "imperfective", "psaní psaný píšící"),
        ("napsat", "perfective", "napsání napsaný napsavší"),
        ("prosit", "imperfective", "prošení prošený prosící"),
        ("nést", "imperfective", "nesení nesený nesoucí"),
        ("krýt", "imperfective", "krytí krytý kryjící"),
        ("kopnout", "perfective", "kopnutí kopnutý koplý kopnuvší"),
        ("být", "imperfective", "bytí jsoucí"),
        ("převzít", "perfective", "převzetí převzatý převzavší"),
    ],
)
def test_a_verb_gives_its_noun_and_adjectives(verb, aspect, words):
    assert list(derived(verb, "verb", aspect=aspect)) == words.split()


@pytest.mark.parametrize(
    ("owner", "gender", "possessive", "strength"),
    [
        ("otec", "ma", "otcův", "derived"),
        ("předseda", "ma", "předsedův", "derived"),
        ("učitelka", "f", "učitelčin", "derived"),
        ("sestra", "f", "sestřin", "doubtful"),
        ("lampa", "f", "lampin", "doubtful"),
    ],
)
def test_possessives(owner, gender, possessive, strength):
    (word,) = derived(owner, "noun", gender=gender).values()
    assert (word.lemma, word.base, word.traits.strength) == (possessive, owner, strength)
    assert (word.traits.derivation, word.traits.sources) == ("possessive", ("ssjc",))


@pytest.mark.parametrize(("noun", "gender"), [("hrad", "mi"), ("radost", "f"), ("hajný", "ma")])
def test_nouns_without_a_possessive(noun, gender):
    assert not derived(noun, "noun", gender=gender)


def test_a_verbal_noun_declines_and_is_negated():
    noun = derived("dělat", "verb")["dělání"]
    assert {"děláním", "nedělání"} <= {form for form, _ in noun.paradigm.forms()}
    assert (noun.gender, noun.traits.derivation) == ("n", "verbal-noun")


def test_short_forms_are_those_of_the_table():
    forms = {form for form, _ in derived("šťastný", "adjective")["šťasten"].paradigm.forms()}
    assert {"šťastna", "šťastno", "šťastni"} <= forms
    assert not derived("zelený", "adjective")
