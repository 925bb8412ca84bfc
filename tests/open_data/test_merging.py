import os
import subprocess
import sys
from collections import Counter

import pytest

from lexicon.support.errors import SlovoError
from rules.words import load_ruleset
from scrapers.merge.open_data import compile_open_data
from tests.support.toy import TOY


def compiled(files):
    return list(compile_open_data(files, lambda message: None).lexemes)


@pytest.fixture(scope="module")
def lexemes(toy_files):
    return compiled(toy_files)


def only(lexemes, lemma):
    (lexeme,) = (lexeme for lexeme in lexemes if lexeme.lemma == lemma)
    return lexeme


def verdict(lexemes, form, rules):
    ruleset = load_ruleset(rules)
    readings = [r for lexeme in lexemes for r in lexeme.readings() if r.form == form]
    return min(ruleset.judge(reading.analysis) for reading in readings).verdict


def test_witnesses_make_one_lexeme(lexemes):
    assert only(lexemes, "hrad").traits.sources == ("majka", "hunspell", "morfflex")
    assert only(lexemes, "pes").traits.sources == ("majka", "hunspell", "morfflex")
    open_data = [x for x in lexemes if "rulebook" not in x.traits.sources[0]]
    assert max(Counter(lexeme[:3] for lexeme in open_data).values()) == 1


@pytest.mark.parametrize(
    ("form", "kriskros", "cas"),
    [
        ("bagry", "valid", "valid"),  # hunspell's forms get tags
        ("bagrem", "invalid", "invalid"),
        ("chováme", "valid", "valid"),
        ("chovals", "invalid", "invalid"),
        ("kupodivu", "valid", "valid"),  # MorfFlex classifies a word without flags
        ("hups", "invalid", "invalid"),
        ("vzhůrunohama", "unknown", "unknown"),
        ("pozn", "invalid", "invalid"),
        ("blog", "unknown", "unknown"),  # one witness
        ("hezoučký", "unknown", "unknown"),  # MorfFlex's mark of dialect only casts doubt
        ("mrdat", "valid", "invalid"),
        ("nejjemnější", "valid", "valid"),  # a comparative is linked to its positive
        ("jemnost", "valid", "valid"),
        ("chovanost", "unknown", "unknown"),  # made wholesale
        ("chovaná", "unknown", "valid"),  # derived, though hunspell has a line for it
        ("geologův", "unknown", "valid"),
        ("berounští", "invalid", "valid"),
        ("berounsky", "valid", "valid"),
        ("dvaadvacet", "valid", "valid"),
        ("žlaby", "valid", "valid"),  # MorfFlex alone, and it looks native
        ("žlabem", "unknown", "unknown"),
        ("gadgety", "unknown", "unknown"),
        ("šroubař", "unknown", "unknown"),
    ],
)
def test_verdicts(lexemes, form, kriskros, cas):
    assert (verdict(lexemes, form, "kriskros"), verdict(lexemes, form, "cas")) == (kriskros, cas)


def test_a_loose_form_is_no_headword(lexemes):
    assert not [lexeme for lexeme in lexemes if lexeme.lemma in ("psa", "jemnější")]


def test_a_forbidden_form_is_not_attested(lexemes):
    forms = only(lexemes, "lípa").paradigm.forms()
    attested = {form for form, tag in forms if tag.strength == "attested"}
    assert "lípy" in attested
    assert "lípě" not in attested


def test_a_rare_surname_convicts_no_spelling(lexemes):
    strengths = [only(lexemes, name).traits.strength for name in ("Dlabal", "Bartoloměj", "Beroun")]
    assert strengths == ["doubtful", "attested", "attested"]


def test_metric_units_are_symbols(lexemes):
    assert [only(lexemes, x).word_class for x in ("km", "hl", "atd")] == [
        "symbol",
        "symbol",
        "abbreviation",
    ]


def test_without_morfflex_one_witness_is_enough(toy_files):
    lexemes = compiled({source: toy_files[source] for source in ("majka", "hunspell")})
    assert verdict(lexemes, "blog", "cas") == "valid"
    assert verdict(lexemes, "volaný", "cas") == "valid"
    assert verdict(lexemes, "berounský", "kriskros") == "invalid"
    assert not [lexeme for lexeme in lexemes if "morfflex" in lexeme.traits.sources]


def test_a_source_without_its_file_is_refused(toy_files):
    with pytest.raises(SlovoError, match=r"hunspell no file cs_CZ\.dic"):
        compiled({"hunspell": {"cs_CZ.aff": toy_files["hunspell"]["cs_CZ.aff"]}})


@pytest.mark.slow
def test_the_result_does_not_depend_on_hashing(tmp_path):
    script = """
import sys
from scrapers.merge.open_data import compile_open_data
from tests.support.toy import write_other_toy_sources, write_toy_sources
data = compile_open_data(write_toy_sources(sys.argv[1]) | write_other_toy_sources(sys.argv[1]), id)
for x in data.lexemes:
    print(ascii((x.lemma, x.base, x.traits[:3], sorted(x.traits.labels), list(x.paradigm.forms()))))
print(data.assets)
"""

    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script, tmp_path],
            env=os.environ | {"PYTHONHASHSEED": seed},
            cwd=TOY.parents[2],
        )
        for seed in "12"
    }
    assert len(outputs) == 1
