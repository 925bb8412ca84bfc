"""The recommendations on the full edition, against reference words that are not shipped."""

import zlib
from collections import defaultdict

import pytest

from rules.words.evidence import kinds
from service.judge import Judge
from tests.support.paradigms import forms_left_behind

pytestmark = pytest.mark.real_data


def in_reference_half(word):
    stem = word[2:] if word.startswith("ne") and len(word) > 3 else word
    return zlib.crc32(stem[:2].encode()) % 2 == 0


def test_the_shares_in_the_table_are_the_measured_ones(real, shared):
    official = set((shared / "reference" / "blex-half.txt").read_text("utf-8").split())
    judge = Judge(real)
    short = judge.edition.query("SELECT form FROM forms WHERE length BETWEEN 2 AND 5")
    found, recommended = defaultdict(list), set()
    for verdict in judge.check_many((form for (form,) in short if in_reference_half(form)), "cas"):
        found[verdict.evidence].append(verdict.form in official)
        recommended |= {verdict.form} if verdict.likely == "valid" else set()
    stated = {kind.id: kind.share for kind in kinds().values() if kind.share is not None}
    measured = {kind: sum(found[kind]) / len(found[kind]) for kind in stated}
    assert stated == pytest.approx(measured, abs=0.04)
    assert len(recommended & official) >= max(0.77 * len(official), 0.9 * len(recommended))


@pytest.mark.parametrize(
    ("words", "likely"),
    [
        ("době lese slovem tuto procent skupin nezelený skákající", "invalid"),
        ("internet blog lajk youtuber", "invalid"),
        ("bývalý vážený nešťastný nesmírně schopen", "valid"),
    ],
)
def test_what_kris_kros_recommends(real, words, likely):
    assert [v.form for v in Judge(real).check_many(words.split()) if v.likely != likely] == []


def test_pupils_misspellings_are_named(real):
    right = {"mlín": "mlýn", "kočki": "kočky", "mněsto": "město", "ůkol": "úkol"}
    assert {v.form: v.corrections[0] for v in Judge(real).check_many(right)} == right


def test_a_common_form_is_not_explained_by_a_doubtful_possessive(real):
    meant = {"skupin": "skupina", "novin": "novina", "domova": "domov"}
    assert {v.form: v.judged()[0][0].lemma for v in Judge(real).check_many(meant)} == meant


@pytest.mark.parametrize("rules", ["kriskros", "cas", "cas-plus", "scracker"])
def test_every_headword_brings_its_forms(real, rules):
    assert forms_left_behind(Judge(real).decider(rules)) == []


@pytest.mark.parametrize(
    ("words", "likely"),
    [
        ("nespolehlivost hvězdářka rozkvítat nevděčnost dvojnásobně dvojitě hnědě", "valid"),
        ("kupovávatelný rozkvítávací zalévávanost třicetimístný", "invalid"),
    ],
)
def test_long_words_are_named_and_only_the_wholesale_ones_refused(real, words, likely):
    verdicts = Judge(real).check_many(words.split())
    assert [v.form for v in verdicts if v.likely != likely or not v.readings] == []
