"""The small word classes, and the labels that our own tables put on the sources' words."""

import pytest

from lexicon.entries import Entry
from lexicon.features import Features
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Lexeme, Paradigm, Tag, Traits
from lexicon.support.resources import table
from scrapers.merge.open_data.closed_classes import complete_names, correct_closed_classes
from scrapers.merge.open_data.everyday import mark_everyday_words
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import bare, with_traits
from scrapers.merge.open_data.styles import mark_styles


def word(lemma, word_class, gender="", base="", derivation="", aspect=""):
    lexeme = inflect(Entry(lemma, word_class, "majka", gender, aspect), Analogies())
    return with_traits(lexeme, derivation=derivation)._replace(base=base)


def gathered(*lexemes):
    merged = MergedLexemes()
    for lexeme in lexemes:
        merged.add(lexeme)
    return merged


def readings(merged, form):
    return [r.analysis for lexeme in merged for r in lexeme.readings() if r.form == form]


def corrected(*lexemes):
    merged = gathered(*lexemes)
    correct_closed_classes(merged, Analogies())
    return merged


@pytest.mark.parametrize(
    ("lemma", "given", "right"),
    [
        ("který", "adjective", "pronoun"),
        ("první", "adjective", "numeral"),
        ("dvakrát", "adverb", "numeral"),
        ("při", "affix", "preposition"),
    ],
)
def test_a_small_word_gets_the_class_of_school_grammar(lemma, given, right):
    found = readings(corrected(word(lemma, given)), lemma)
    assert {(one.features.word_class, "usual" in one.labels) for one in found} == {(right, True)}


def test_a_marginal_homonym_is_doubtful_or_dropped_and_an_earnest_one_stays():
    ego = bare(Entry("já", "noun", "majka", "n"))
    merged = corrected(ego, word("pod", "noun", "mi"), word("bez", "noun", "mi"))
    nouns = {x.lemma: x.traits.strength for x in merged if x.word_class == "noun"}
    assert nouns == {"pod": "doubtful", "bez": "attested"}


def test_aby_is_a_conjunction_with_persons():
    persons = [("aby", 3), ("abych", 1)]
    forms = [
        (form, Tag(Features("verb", person=n, verb_form="conditional"))) for form, n in persons
    ]
    merged = corrected(Lexeme("aby", "verb", "", Paradigm.of(forms), Traits(("majka",))))
    assert [x.word_class for x in merged] == ["conjunction"]
    assert [one.features.person for one in readings(merged, "abych")] == [1]


def test_a_form_that_usually_means_a_verb_is_no_usual_pronoun():
    merged = corrected(word("můj", "pronoun"), word("mít", "verb"))
    assert {x.features.word_class for x in readings(merged, "má") if "usual" in x.labels} == {
        "verb"
    }


def test_a_preposition_that_the_table_lacks_is_doubtful():
    assert [x.traits.strength for x in corrected(word("dnem", "preposition"))] == ["doubtful"]


def test_a_word_has_one_usual_class():
    words = " ".join(table("closed-classes")["usual"].values()).split()
    assert len(words) == len(set(words))


def test_a_set_of_names_is_completed():
    merged = gathered(word("alfa", "noun", "f"))
    complete_names(merged, Analogies())
    labels = {x.lemma: x.traits.labels for x in merged}
    assert (labels["alfa"], labels["ksí"]) == (set(), {"letter-or-tone"})
    assert "cis" not in labels


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("vulgar", "hovno prdelka zasraný rozesrat vykurvit zmrd pochcat hajzl vyjebaný"),
        ("slur", "židák teplouš negr cigoš rusácký"),
        ("phrase-only", "priori facto"),
        ("", "žid židle cigareta negramota rusalka skopový"),
        ("indecent", "šukat ošukat čubka"),
        ("modern", "internet blogerka lajkovat youtuber naskenovat antispamový mobil"),
        ("", "opička sekunda smrdět sraz srna kokos vlajka sušit chata hejtman automobil email"),
    ],
)
def test_a_root_gives_its_label(label, words):
    merged = gathered(*(bare(Entry(lemma, "unclassified")) for lemma in words.split()))
    mark_styles(merged, ())
    assert {x.lemma: " ".join(x.traits.labels) for x in merged} == dict.fromkeys(
        words.split(), label
    )


def test_a_derivative_takes_the_label_of_its_base():
    merged = gathered(word("chatování", "noun", "n", "chatovat", "verbal-noun"))
    mark_styles(merged, ())
    assert [x.traits.labels for x in merged] == [{"modern"}]


def test_everyday_words_are_told_from_freely_made_ones():
    frequent = [
        word("šťastný", "adjective"),
        word("šťastně", "adverb", base="šťastný", derivation="adverb"),
        word("zelený", "adjective"),
        word("zeleně", "adverb", base="zelený", derivation="adverb"),
        word("daňový", "adjective"),
        word("podávat", "verb", aspect="imperfective"),
        word("podávaný", "adjective", base="podávat", derivation="participle-adjective"),
        word("vážený", "adjective", base="vážit", derivation="participle-adjective"),
        word("skákající", "adjective", base="skákat", derivation="transgressive-adjective"),
    ]
    rare = word("srkaný", "adjective", base="srkat", derivation="participle-adjective")
    merged = gathered(*frequent, rare)
    mark_everyday_words(merged, frequent, None)
    found = (r for lexeme in merged for r in lexeme.readings() if r.form.endswith(("ý", "cí")))
    assert {r.form for r in found if "everyday" in r.analysis.labels} == {"nešťastný", "vážený"}
