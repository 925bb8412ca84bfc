"""Each clause of the word rules, on a reading made for it."""

import pytest

from lexicon.features import Features
from lexicon.lexemes import Analysis, Tag, Traits
from rules.words import STORED, load_ruleset

SSJC = frozenset({"ssjc"})


def reading(word_class="noun", *, label="", source="majka", strength="attested", **more):
    traits = {key: more.pop(key) for key in list(more) if key in Traits._fields}
    declined = {"case": 1} if word_class in ("noun", "adjective", "pronoun") else {}
    return Analysis(
        Traits((source,), labels=frozenset(label.split()), **traits),
        Tag(Features(word_class, **declined | more), strength),
    )


# The reading; then the outcome under kriskros, cas, cas-plus and scracker: + valid, - invalid,
# ? unknown, each with its rule where that is the point.
CLAUSES = [
    (reading(), "+nominative +nominative +any-case +headword"),
    (reading("numeral", case=1, number="pl"), "+nominative + + +"),
    (reading(case=7), "-oblique-case -oblique-case + +"),
    (reading(case=5), "- - + +"),
    (reading("pronoun", case=3), "- - + +"),
    (reading(case=0), "?unknown-case ?unknown-case + +"),
    (reading("adjective", degree=3), "+degree +degree + +"),
    (reading("adverb", degree=2), "+degree + + +"),
    (reading("preposition", case=2), "+uninflected +uninflected + +"),
    (reading("verb", verb_form="passive"), "+verb +verb +verb +"),
    (reading("verb", verb_form="present", negated=True), "+negated-verb +negated-verb + +"),
    (reading("verb", verb_form="past-transgressive"), "-transgressive -transgressive + +"),
    (reading("verb", clipping="dropped-l"), "-dropped-l -dropped-l -dropped-l +"),
    (reading("verb", clipping="attached-s"), "-attached-s -attached-s -attached-s +"),
    (reading("pronoun", case=4, clipping="reflexive-s"), "-attached-s +reflexive + +"),
    (reading(derivation="verbal-noun"), "+verbal-noun +verbal-noun + +"),
    (reading("adjective", derivation="possessive"), "?possessive +derived-adjective + +"),
    (reading("adjective", derivation="possessive", case=2), "-oblique-case - + +"),
    (reading("adjective", derivation="participle-adjective"), "?verbal-adjective + + +"),
    (reading("adjective", derivation="transgressive-adjective"), "?verbal-adjective + + +"),
    (reading("adjective", derivation="short-form"), "?short-form + + +"),
    (reading("adjective", negated=True), "?negation +derived-adjective + +"),
    (reading("adjective", label="place-adjective"), "-place-adjective + + +"),
    (reading("adverb", label="place-adjective"), "+ + + +"),
    (reading("interjection"), "-interjection -interjection - +"),
    (reading("abbreviation"), "-abbreviation -abbreviation - -not-a-word"),
    (reading("symbol"), "-symbol -symbol - -"),
    (reading("affix"), "-affix -affix - -"),
    (reading("unclassified"), "?unclassified ?unclassified ? +"),
    (reading(label="capital"), "-capital -capital - ?capital"),
    (reading(label="phrase-only"), "-phrase-only -phrase-only - ?"),
    (reading(label="not-in-table"), "-not-in-table -not-in-table - ?"),
    *(
        (reading(label=label), f"+ -{label} -{label} ?uncommon")
        for label in ("obsolete", "rare", "dialect", "argot", "incorrect", "old-spelling")
    ),
    (reading(label="unused-form"), "+ -unused-form - ?"),
    (reading(label="cross-reference"), "+ -cross-reference - ?"),
    (reading(label="vulgar"), "+ -vulgar - +"),
    (reading(label="dated rarer regional coarse colloquial slang bookish"), "+ + + +"),
    (reading(strength="doubtful"), "?doubtful ?doubtful ?doubtful ?doubtful"),
    (reading(case=7, strength="doubtful"), "?doubtful ?doubtful ? ?"),
    (reading(absent_from=SSJC), "-not-in-dictionary + + +"),
    (reading("adjective", derivation="possessive", unlisted_in=SSJC), "-possessive + + +"),
]
SIGNS = {"valid": "+", "invalid": "-", "unknown": "?"}


@pytest.mark.parametrize(("analysis", "expected"), CLAUSES)
def test_clause(analysis, expected):
    for name, wanted in zip(STORED, expected.split(), strict=True):
        outcome = load_ruleset(name).judge(analysis)
        assert SIGNS[outcome.verdict] + (outcome.rule if wanted[1:] else "") == wanted, name


def verdict(name, *analyses):
    outcome = min(map(load_ruleset(name).judge, analyses))
    return outcome.verdict, outcome.basis


def recommendation(name, *analyses):
    outcome = min(map(load_ruleset(name).judge, analyses))
    return outcome.likely, outcome.rule, outcome.evidence


def test_each_ruleset_names_its_dictionaries():
    assert verdict("kriskros", reading(source="ssjc")) == ("valid", "dictionary")
    assert verdict("kriskros", reading(source="ssc")) == ("valid", "open-data")
    assert verdict("cas", reading(source="ssc")) == ("valid", "dictionary")
    assert verdict("cas", reading(source="prirucka")) == ("valid", "open-data")


def test_any_one_source_is_enough():
    obsolete = reading(source="ssjc", label="obsolete")
    assert verdict("cas", obsolete) == ("unknown", "dictionary")
    assert recommendation("cas", obsolete) == ("invalid", "obsolete", "one-label")
    assert verdict("cas", obsolete, reading(source="ssc")) == ("valid", "dictionary")


def test_a_dictionary_overrides_only_its_own_headword():
    obsolete = reading(source="ssjc", label="obsolete")
    refused = "invalid", "obsolete", "one-label"
    assert recommendation("cas", obsolete, reading(replaced_by=SSJC)) == refused
    assert verdict("cas", obsolete, reading("verb")) == ("valid", "open-data")
    forbidden = reading("interjection", source="ssjc")
    assert verdict("cas", forbidden, reading(replaced_by=SSJC)) == ("invalid", "dictionary")
    assert verdict("cas", forbidden, reading("verb")) == ("valid", "open-data")


def test_a_doubtful_reading_that_passes_stops_a_conviction():
    assert verdict("cas", reading(case=7), reading(strength="doubtful"))[0] == "unknown"


def test_a_rulebook_decides_a_spelling_for_its_own_game():
    beat = [reading(source="kriskros-rulebook", label="phrase-only"), reading()]
    assert verdict("kriskros", *beat) == ("invalid", "dictionary")
    assert verdict("cas", *beat) == ("valid", "open-data")


@pytest.mark.parametrize(
    ("form", "kriskros", "cas"),
    [
        ("a", "too-short", "too-short"),
        ("ch", "too-short", None),
        ("ach", None, None),
        ("watt", "no-tile", None),
        ("pengő", "no-tile", None),
        ("chceš-li", "not-letters", "not-letters"),
        ("big beat", "not-letters", "not-letters"),
        ("", "too-short", "too-short"),
    ],
)
def test_spelling(form, kriskros, cas):
    outcomes = [load_ruleset(name).misspelling(form) for name in ("kriskros", "cas")]
    assert [outcome and outcome.rule for outcome in outcomes] == [kriskros, cas]
