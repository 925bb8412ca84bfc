"""Evidence outranks analogy, analogy outranks the tables, and a guess is marked as one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.alphabet import LETTERS
from lexicon.entries import Entry, GivenForm
from lexicon.features import Features
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.derivation import derive
from lexicon.inflection.evidence import Witness
from lexicon.inflection.infinitives import modern_infinitive, old_infinitive
from lexicon.inflection.inflector import comparatives, complete, inflect
from lexicon.lexemes import Paradigm, Tag

NONE = Analogies()
GENITIVE = Features("noun", number="sg", case=2)
PLURAL = Features("noun", number="pl", case=1)


def strengths(lexeme):
    """Each form's best strength."""
    pairs = sorted(((tag.strength, form) for form, tag in lexeme.paradigm.forms()), reverse=True)
    return {form: strength for strength, form in pairs}


def tags(lexeme, form):
    return [tag for spelling, tag in lexeme.paradigm.forms() if spelling == form]


def noun(headword, gender, *hints):
    return inflect(Entry(headword, "noun", gender=gender, hints=hints), NONE)


def witnessed(headword, word_class, forms, gender="", **options):
    witness = Witness.of(headword, forms.split(), **options)
    return inflect(Entry(headword, word_class, gender=gender), NONE, witness)


def test_a_dictionary_ending_tells_whether_the_e_drops():
    drops = strengths(noun("blemek", "mi", GivenForm("-mku", GENITIVE)))
    stays = strengths(noun("blemek", "mi", GivenForm("-u", GENITIVE)))
    assert (drops["blemku"], drops["blemky"]) == ("attested", "derived")
    assert "blemeky" in stays
    assert "blemky" not in stays


def test_a_hint_adds_a_variant_with_its_label():
    lexeme = noun("blemc", "ma", GivenForm("-ové", PLURAL, frozenset({"bookish"})))
    assert [tag.labels for tag in tags(lexeme, "blemcové") if tag.features.case == 1] == [
        {"bookish"}
    ]


def test_a_whole_form_picks_the_model():
    forms = strengths(noun("blůn", "mi", GivenForm("blonu", GENITIVE)))
    assert (forms["blonu"], forms["blony"]) == ("attested", "derived")


def test_an_ending_that_no_model_has_is_doubtful():
    assert strengths(noun("blemont", "mi", GivenForm("-nzu", GENITIVE)))["blemonzu"] == "doubtful"


def test_a_genitive_that_no_model_has_casts_doubt_on_the_rest():
    assert strengths(noun("blemont", "mi", GivenForm("-nzu", GENITIVE)))["blemonty"] == "doubtful"


def test_a_variant_that_a_dictionary_passes_over_is_doubtful():
    forms = strengths(noun("blemp", "ma", GivenForm("-ové", PLURAL)))
    assert (forms["blempové"], forms["blempi"]) == ("attested", "doubtful")


def test_a_verb_hint_picks_the_conjugation():
    hint = GivenForm("-žu", Features("verb", number="sg", person=1, verb_form="present"))
    forms = strengths(inflect(Entry("blemzati", "verb", hints=(hint,)), NONE))
    assert "blemžeme" in forms


def test_the_rest_follows_from_a_printed_table():
    past = GivenForm("blemcl", Features("verb", "ma", "sg", verb_form="past"))
    forms = strengths(inflect(Entry("blemcnout", "verb", forms=(past,)), NONE))
    assert (forms["blemcl"], forms["neblemcla"]) == ("attested", "derived")
    assert "blemcnul" not in forms


def test_untagged_forms_pick_the_model_and_are_attested():
    lexeme = witnessed("blemec", "noun", "blemce blemci blemcem blemců blemcům blemcích blemče")
    assert lexeme.gender == "ma"
    assert (strengths(lexeme)["blemci"], strengths(lexeme)["blemcovi"]) == ("attested", "derived")


def test_a_dative_is_not_taken_for_the_plural():
    forms = "blemtele blemteli blemtelem blemtelé blemtelů blemtelům blemtelích"
    assert all(
        tag.features.case != 1
        for tag in tags(witnessed("blemtel", "noun", forms, "ma"), "blemteli")
    )


def test_forms_without_accents_attest_no_spelling():
    lexeme = witnessed("blemzat", "verb", "blemzu blemze blemzou blemz blemzal", accents=False)
    assert strengths(lexeme)["blemžu"] == "derived"
    assert "blemzám" not in strengths(lexeme)


def test_forms_are_doubtful_where_the_evidence_fits_no_model():
    forms = strengths(witnessed("blemcat", "verb", "blemcal blemcala blemcůň"))
    assert (forms["blemcal"], forms["blemcám"]) == ("attested", "doubtful")


def test_a_passive_that_a_source_lacks_is_doubtful():
    lexeme = witnessed("blemcat", "verb", "blemcám blemcá blemcají blemcej blemcal")
    assert strengths(lexeme)["blemcán"] == "doubtful"


def test_only_a_witnessed_comparative_is_made():
    positive = "blemavého blemavému blemavém blemavým blemavá blemavé blemavou blemaví blemavých"
    assert comparatives("blemavý", "adjective") == ("blemavější", "blemavší")
    assert "nejblemavější" in strengths(witnessed("blemavý", "adjective", f"{positive} blemavější"))
    assert "blemavější" not in strengths(witnessed("blemavý", "adjective", positive))


def test_sparing_leaves_out_what_rests_on_analogy_alone():
    forms = strengths(inflect(Entry("blemavý", "adjective"), NONE, sparing=True))
    assert {"blemavého", "neblemavý"} <= forms.keys()
    assert "blemavější" not in forms


def test_a_tagged_paradigm_is_kept_and_completed():
    whole = inflect(Entry("nést", "verb", aspect="imperfective"), NONE)
    kept = ("nést", "nesu", "nese", "neseme", "nesou", "nes", "nesl", "ponesu")
    source = [
        (
            form,
            Tag(
                tag.features._replace(verb_form="present") if form == "ponesu" else tag.features,
                "attested",
            ),
        )
        for form, tag in whole.paradigm.forms()
        if form in kept and not tag.features.clipping
    ]
    lexeme = complete(whole._replace(paradigm=Paradigm.of(source)), NONE)
    forms = strengths(lexeme)
    assert {forms[form] for form in kept} == {"attested"}
    assert {forms[form] for form in ("nesem", "nésti", "nenesla", "ponesem")} == {"derived"}
    assert [tag.features.verb_form for tag in tags(lexeme, "ponesu")] == ["future"]
    assert "poponesu" not in forms


def test_a_noun_that_a_source_has_in_one_case_only_is_left_so():
    accusative = Tag(Features("noun", "ma", "sg", 4), "attested")
    lexeme = noun("fiat", "ma")._replace(paradigm=Paradigm.of([("fiata", accusative)]))
    assert complete(lexeme, NONE) == lexeme


@pytest.mark.parametrize(
    ("headword", "word_class", "form", "clipping"),
    [
        ("být", "verb", "byls", "attached-s"),
        ("moct", "verb", "nemoh", "dropped-l"),
        ("fouknout", "verb", "fouk", "dropped-l"),
        ("ty", "pronoun", "tys", "attached-s"),
        ("se", "pronoun", "sis", "reflexive-s"),
        ("anebo", "conjunction", "anebos", "attached-s"),
    ],
)
def test_clipped_forms_are_named(headword, word_class, form, clipping):
    lexeme = inflect(Entry(headword, word_class), NONE)
    assert {tag.features.clipping for tag in tags(lexeme, form)} == {clipping}


@pytest.mark.parametrize(
    ("headword", "word_class", "absent"),
    [
        ("být", "verb", "neje"),
        ("být", "verb", "nebych"),
        ("aby", "verb", "neaby"),
        ("nenávidět", "verb", "nenenávidím"),
        ("nemocný", "adjective", "nenemocný"),
        ("dělat", "verb", "dělam"),
        ("poučit", "verb", "puč"),
    ],
)
def test_what_is_no_word_is_not_made(headword, word_class, absent):
    assert absent not in strengths(inflect(Entry(headword, word_class), NONE))


def test_an_indeclinable_noun_has_one_form():
    entry = Entry("tango", "noun", gender="n", indeclinable=True)
    assert strengths(inflect(entry, NONE)) == {"tango": "derived"}


@pytest.mark.parametrize(("modern", "old"), [("nést", "nésti"), ("říct", "říci"), ("moct", "moci")])
def test_both_infinitives(modern, old):
    assert (modern_infinitive(old), old_infinitive(modern)) == (modern, old)
    assert (modern_infinitive(modern), old_infinitive(old)) == (modern, old)


def teachers(words, hint):
    return [noun(word, "mi", GivenForm(hint(word), GENITIVE)) for word in words.split()]


def test_analogy_follows_words_that_end_alike_and_survives_a_dump():
    dropping = teachers("kotel datel chrtel vrtel mastel", lambda word: f"{word[:-2]}lu")
    analogies = Analogies.load(Analogies.learn(dropping).dump())
    entry = Entry("blemotel", "noun", gender="mi")
    assert "blemotlu" in strengths(inflect(entry, analogies))
    assert "blemotelu" in strengths(inflect(entry, NONE))
    assert "blemosu" in strengths(inflect(Entry("blemos", "noun", gender="mi"), analogies))


def test_where_like_words_disagree_the_forms_are_doubtful():
    dropping = teachers("bazel cazel dazel fazel gazel", lambda word: f"{word[:-2]}lu")
    keeping = teachers("hazel jazel kazel lazel mazel", lambda word: f"{word}u")
    lexeme = inflect(Entry("pazel", "noun", gender="mi"), Analogies.learn(dropping + keeping))
    forms = strengths(lexeme)
    assert forms.pop("pazel") == "derived"
    assert set(forms.values()) == {"doubtful"}


def test_like_words_share_one_pattern():
    assert noun("lampa", "f").paradigm.pattern is noun("pumpa", "f").paradigm.pattern


WORDS = st.text(LETTERS + "Aä-", max_size=8)
ENDINGS = st.sampled_from(
    [
        "a",
        "e",
        "ě",
        "í",
        "ý",
        "us",
        "um",
        "ek",
        "at",
        "it",
        "ovat",
        "nout",
        "ít",
        "ti",
        "ci",
        "ův",
        "člověk",
        "být",
        "nést",
    ]
)


@given(
    st.tuples(WORDS, ENDINGS | WORDS).map("".join),
    st.sampled_from(["noun", "adjective", "pronoun", "numeral", "verb", "adverb", "particle"]),
    st.sampled_from(["", "ma", "mi", "f", "n"]),
    st.lists(st.builds(GivenForm, WORDS, st.sampled_from([None, GENITIVE])), max_size=2),
    st.lists(WORDS, max_size=3),
    st.booleans(),
)
def test_any_headword_is_among_its_forms(headword, word_class, gender, hints, seen, flag):
    entry = Entry(headword, word_class, "", gender, "", flag, hints=tuple(hints))
    witness = Witness.of(headword, [headword[:-1] + ending for ending in seen], accents=flag)
    lexeme = inflect(entry, NONE, witness)
    for word in (lexeme, *derive(lexeme)):
        assert word.lemma in strengths(word)
        assert "§" not in "".join(strengths(word))
