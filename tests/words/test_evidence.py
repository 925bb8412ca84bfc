"""The recommendation on a word that the rules leave open, from readings made for it."""

import pytest

from lexicon.misspellings import corrections, impossibility
from rules.words import deciding, load_ruleset
from rules.words.evidence import kinds
from tests.words.test_clauses import reading

TWO = {"sources": ("majka", "hunspell")}
WEAK = reading(strength="doubtful")


def attested(*arguments, **more):
    analysis = reading(*arguments, **more)
    return analysis._replace(traits=analysis.traits._replace(**TWO))


def best(rules, *analyses):
    ruleset = load_ruleset(rules) if isinstance(rules, str) else rules
    return ruleset.best([ruleset.judge(analysis) for analysis in analyses])


@pytest.mark.parametrize(
    ("readings", "likely", "evidence"),
    [
        ([], "invalid", "no-source"),
        ([WEAK], "valid", "one-source"),
        ([reading(source="hunspell", strength="doubtful")], "invalid", "weak-source"),
        ([reading(case=2, strength="doubtful")], "invalid", "weakly-forbidden"),
        ([WEAK, attested(case=3)], "invalid", "outweighed"),
        ([WEAK, reading(case=3)], "valid", "one-source"),
        ([reading("adjective", negated=True)], "invalid", "freely-made"),
        ([reading("adjective", negated=True, label="everyday")], "valid", "everyday"),
        (
            [reading("adverb", negated=True, label="everyday"), attested(case=6)],
            "valid",
            "everyday",
        ),
        ([reading("adjective", negated=True, label="everyday modern")], "invalid", "modern"),
        ([attested(label="modern"), WEAK], "invalid", "outweighed"),
        ([reading("adjective", label="maybe-place-adjective")], "invalid", "maybe-place"),
    ],
)
def test_an_unknown_has_a_recommendation_and_decide_takes_it(readings, likely, evidence):
    outcome = best("kriskros", *readings)
    assert (outcome.verdict, outcome.likely, outcome.evidence) == ("unknown", likely, evidence)
    assert best(deciding(load_ruleset("kriskros")), *readings) == outcome._replace(verdict=likely)


def test_a_club_can_drop_the_rule_on_modern_words(tmp_path):
    (tmp_path / "klub.toml").write_text('extends = "kriskros"\ndrop = ["modern"]\n')
    for rules in (load_ruleset(tmp_path / "klub.toml"), "kriskros-school", "cas"):
        outcome = best(rules, reading(label="modern"))
        assert (outcome.verdict, outcome.unsure) == ("valid", False)


@pytest.mark.parametrize("label", ["vulgar", "indecent", "slur"])
@pytest.mark.parametrize("strength", ["attested", "doubtful"])
def test_no_weak_reading_gets_a_rude_word_into_school(label, strength):
    outcome = best("kriskros-school", reading(label=label, strength=strength), WEAK)
    assert (outcome.verdict, outcome.rule) == ("invalid", "vulgar")


def test_the_obvious_reading_gives_the_rule():
    imperative = attested("verb", verb_form="imperative")
    assert best("cas", imperative, attested("adverb")).rule == "uninflected"
    assert best("cas", attested(), reading("preposition", label="usual")).rule == "uninflected"
    assert best("cas", attested(case=6, label="capital"), reading(case=6)).rule == "capital"


def test_a_slur_counts_outside_school():
    for rules in ("kriskros", "cas", "cas-plus", "scracker"):
        assert best(rules, attested(label="slur")).verdict == "valid"


@pytest.mark.parametrize(
    ("headword", "other"),
    [
        (attested(number="sg"), attested(number="pl")),
        (attested("adverb", degree=1), attested(number="pl")),
        (attested(number="pl", label="plural-only"), attested(number="pl")),
        (attested(number="sg", derivation="verbal-noun"), attested("verb", verb_form="present")),
        (reading("interjection"), attested("verb", verb_form="past", clipping="dropped-l")),
    ],
)
def test_a_well_founded_headword_comes_before_a_form_of_another(headword, other):
    judge = load_ruleset("kriskros").judge
    assert judge(headword).rank < judge(other).rank


def test_a_thin_headword_does_not():
    judge = load_ruleset("kriskros").judge
    for thin in (reading(number="sg"), attested(number="sg", label="obsolete")):
        assert judge(attested(number="pl")).rank < judge(thin).rank


@pytest.mark.parametrize("sources", [("majka", "hunspell"), ("hunspell", "morfflex")])
@pytest.mark.parametrize(
    ("rules", "impersonal"), [("kriskros", "invalid"), ("cas", "valid"), ("cas-plus", "valid")]
)
def test_the_passive_of_an_intransitive_verb_has_one_rule(rules, impersonal, sources):
    def likely(gender):
        one = reading("verb", verb_form="passive", gender=gender, number="sg")
        tag = one.tag._replace(strength="doubtful", labels=frozenset({"intransitive"}))
        return best(
            rules, one._replace(traits=one.traits._replace(sources=sources), tag=tag)
        ).likely

    assert (likely("n"), likely("f")) == (impersonal, "invalid")


def test_every_kind_is_worded_in_both_languages():
    assert all(kind.cs.endswith(".") and kind.en.endswith(".") for kind in kinds().values())


@pytest.mark.parametrize(
    "pair",
    [
        *("mlín mlýn", "kočki kočky", "žyla žila", "kúň kůň", "ůkol úkol", "pjet pět"),
        *("oběv objev", "mněsto město", "rozuměl rozumněl", "ďeti děti", "ňic nic", "spěv zpěv"),
        *("dup dub", "mrkef mrkev", "sních sníh", "mladej mladý", "vokno okno", "bidlý bydlí"),
    ],
)
def test_a_slip_is_undone(pair):
    wrong, right = pair.split()
    assert any(right in words for words in corrections(["nic", wrong, "psi"])[wrong])


def test_what_czech_cannot_spell():
    assert all(map(impossibility, ["ěl", "ůkol", "ďěd", "šěst", "žyto"]))
    assert not any(map(impossibility, ["úkol", "děd", "cyklus", "ďábel", "měď", "ypsilon"]))
