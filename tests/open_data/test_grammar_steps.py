"""Irregular verbs, loose forms, words in ne-, and the labels that grammar gives."""

import pytest

from lexicon.entries import Entry, GivenForm
from lexicon.features import Features
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.evidence import Witness
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Paradigm
from scrapers.merge.open_data.irregular_verbs import (
    settle_second_infinitives,
    trust_irregular_verbs,
)
from scrapers.merge.open_data.loose_forms import add_loose_forms
from scrapers.merge.open_data.negatives import add_negative_headwords
from scrapers.merge.open_data.paradigms import retag, spellings, with_traits
from scrapers.merge.open_data.passives import mark_intransitive_verbs
from scrapers.merge.open_data.plural_only import mark_plural_only
from scrapers.merge.open_data.trust import confirm_forms
from tests.open_data.test_labels import gathered, readings, word


def doubted(lemma):
    return with_traits(word(lemma, "verb"), strength="doubtful")


def attested(lexeme, keep=lambda tag: True):
    return retag(lexeme, lambda tag: tag._replace(strength="attested") if keep(tag) else None)


def strengths(merged):
    return {lexeme.lemma: lexeme.traits.strength for lexeme in merged}


def test_one_source_is_enough_for_an_irregular_root_and_its_compounds():
    sound, unsound = ["tít", "stít", "pojet", "promést"], ["ponést", "dovybrat", "babit"]
    merged = gathered(*map(doubted, sound + unsound))
    trust_irregular_verbs(merged)
    assert strengths(merged) == dict.fromkeys(sound, "attested") | dict.fromkeys(
        unsound, "doubtful"
    )


def test_a_second_infinitive_is_kept_and_an_invented_one_is_dropped():
    sound = word("zaznít", "verb"), word("vzpomenout", "verb")
    merged = gathered(*sound, doubted("zaznět"), doubted("vzpomnít"))
    settle_second_infinitives(merged)
    assert strengths(merged) == dict.fromkeys(["zaznít", "vzpomenout", "zaznět"], "attested")


def test_the_colloquial_plural_is_as_sound_as_the_form_that_it_shortens():
    verb = retag(
        word("hnát", "verb"),
        lambda tag: tag._replace(strength="derived" if tag.features.negated else "attested"),
    )
    found = readings([confirm_forms(verb, 2, frozenset({"at", "al"}))], "neženem")
    assert {each.strength for each in found} == {"derived"}


def test_a_present_that_is_out_of_use_has_no_sure_colloquial_plural():
    verb = word("hnát", "verb")
    forms = (
        (form, tag._replace(strength="attested" if form == "ženeme" else "derived"))
        for form, tag in verb.paradigm.forms()
    )
    verb = verb._replace(paradigm=Paradigm.of(forms))
    another_present = frozenset({"at", "al", "aneme"})
    found = readings([confirm_forms(verb, 2, another_present)], "ženem")
    assert {each.strength for each in found} == {"doubtful"}


@pytest.mark.parametrize(
    ("lemma", "gender", "form", "number", "case"),
    [
        ("temeno", "n", "temene", "sg", 2),
        ("riziko", "n", "rizicích", "pl", 6),
        ("skála", "f", "skalou", "sg", 7),
        ("hrnek", "mi", "hrnkách", "pl", 6),
        ("hříšník", "ma", "hříšníče", "sg", 5),
    ],
)
def test_a_second_ending_joins_its_noun(lemma, gender, form, number, case):
    merged = gathered(word(lemma, "noun", gender), word("kolo", "noun", "n"))
    assert not readings(merged, form)
    add_loose_forms(merged, {form})
    (found,) = readings(merged, form)
    assert (found.features, found.strength) == (Features("noun", gender, number, case), "attested")


def test_a_loose_form_of_a_verb_brings_its_persons_and_negation():
    imperative = GivenForm("vynechej", Features("verb", "", "sg", person=2, verb_form="imperative"))
    merged = gathered(inflect(Entry("vynechat", "verb", "majka", forms=(imperative,)), Analogies()))
    assert not readings(merged, "vynechte")
    add_loose_forms(merged, {"vynech"})
    for form in ("vynech", "vynechte", "nevynechme"):
        assert [each.features.verb_form for each in readings(merged, form)] == ["imperative"]


@pytest.mark.parametrize(
    ("lemma", "gender", "hard", "right"),
    [
        ("překladač", "ma", "e i ovi em ů ům y ech", "překladači"),
        ("rádius", "mi", "u e em ů ům y ech", "rádii"),
        ("soja", "f", "y u o ou ám ách ami", "soji"),
        ("pončo", "n", "a u em ům ech y", "ponči"),
        ("impresário", "ma", "a ovi em ové ů ům y ech", "impresárii"),
        ("pária", "ma", "y ovi u o ou ové ů ům ech", "párii"),
    ],
)
def test_a_soft_stem_takes_no_y_whatever_a_source_says(lemma, gender, hard, right):
    witness = Witness.of(lemma, [right[:-1] + ending for ending in hard.split()])
    forms = spellings(inflect(Entry(lemma, "noun", gender=gender), Analogies(), witness))
    assert right in forms
    assert [form for form in forms if form.endswith("y")] == []


def test_c_may_take_y():
    witness = Witness.of("tác", ["tácu", "tácy", "tácem", "táců", "tácům", "tácech"])
    assert "tácy" in spellings(inflect(Entry("tác", "noun", gender="mi"), Analogies(), witness))


def test_a_word_in_ne_becomes_a_headword_of_its_own():
    negated = Witness.of("smírně", [], negated=True)
    adverb = inflect(Entry("smírně", "adverb", "majka"), Analogies(), negated)
    thin = with_traits(word("nesmírný", "adjective"), sources=("morfflex",), strength="doubtful")
    others = word("lze", "adverb"), word("sedě", "adverb"), word("smírný", "adjective")
    merged = gathered(adverb, thin, *others)
    add_negative_headwords(merged, ["lze", "sedě"])
    added = {x.lemma: x.base for x in merged if x.word_class == "adverb" and x.lemma[:2] == "ne"}
    assert added == {"nelze": "", "nesmírně": "nesmírný"}
    assert not any(each.features.negated for each in readings(merged, "nelze"))


def test_majka_says_which_verbs_are_intransitive_though_another_source_has_the_passive():
    verbs = {lemma: attested(word(lemma, "verb")) for lemma in ("dělat", "běhat", "považovat")}
    tagged = [verbs["dělat"], word("považovaný", "adjective", base="považovat")]
    for lemma in ("běhat", "považovat"):
        tagged.append(attested(verbs[lemma], lambda tag: tag.features.verb_form != "passive"))
    merged = gathered(*verbs.values(), tagged[1])
    mark_intransitive_verbs(merged, tagged, Analogies())
    forms = ("dělán", "považován", "běhal", "běhán", "neběháno")
    marked = [form for form in forms if "intransitive" in readings(merged, form)[0].labels]
    assert marked == ["běhán", "neběháno"]


def test_a_noun_with_no_singular_is_labelled():
    plural = inflect(Entry("plavky", "noun", gender="f", plural_only=True), Analogies())
    merged = gathered(plural, word("plavka", "noun", "f"))
    mark_plural_only(merged)
    assert [x.lemma for x in merged if "plural-only" in x.traits.labels] == ["plavky"]
