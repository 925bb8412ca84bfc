"""Verdicts on the full open data."""

import csv
from pathlib import Path

import pytest

from service.judge import Judge
from service.judge.wording import WordedVerdict

pytestmark = pytest.mark.real_data
HERE = Path(__file__).parent
RULESETS = ("kriskros", "cas", "cas-plus")


def kinds():
    for line in (HERE / "other-words.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            head, words = line.split(":")
            *verdicts, kind = head.split(maxsplit=len(RULESETS))
            yield pytest.param(verdicts, words.split(), id=kind)


def test_the_rulebooks_examples_and_other_cases(real):
    judge = Judge(real)
    with (HERE / "word-cases.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    found = [(row, judge.check(row["word"], row["rules"]).verdict) for row in rows]
    assert [(row, got) for row, got in found if got not in row["verdict"].split("|")] == []


@pytest.mark.parametrize(("verdicts", "words"), list(kinds()))
def test_other_words_of_each_kind(real, verdicts, words):
    judge = Judge(real)
    found = {word: [judge.check(word, rules).verdict for rules in RULESETS] for word in words}
    assert found == dict.fromkeys(words, verdicts)


@pytest.mark.parametrize(
    ("word", "rules", "rule"),
    [
        ("km", "kriskros", "symbol"),
        ("hl", "cas", "symbol"),
        ("hó", "kriskros", "interjection"),
        ("ostravská", "kriskros", "place-adjective"),
        ("eBanka", "kriskros", "capital"),
        ("beat", "kriskros", "phrase-only"),
        ("bully", "cas", "old-spelling"),
        ("čud", "cas", "unused-form"),
        ("roz", "cas", "affix"),
    ],
)
def test_a_word_is_refused_for_the_rulebooks_reason(real, word, rules, rule):
    assert Judge(real).check(word, rules).rule == rule


@pytest.mark.parametrize(
    ("word_class", "words"),
    [
        ("pronoun", "já můj který každý žádná se si ty moje"),
        ("numeral", "první druhá tři sto dvakrát"),
        ("preposition", "pod při bez ze"),
        ("conjunction", "aby kdybych či jako proto"),
        ("adverb", "už již tam kde daleko málo"),
        ("verb", "je má"),
    ],
)
def test_the_first_reading_is_the_one_that_a_speaker_means(real, word_class, words):
    judge = Judge(real)
    first = {word: judge.check(word, "cas").readings[0] for word in words.split()}
    found = {word: reading.analysis.features.word_class for word, reading in first.items()}
    assert found == dict.fromkeys(first, word_class)


@pytest.mark.parametrize(
    ("rules", "likely", "words"),
    [
        ("kriskros", "valid", "bývalý vážený nešťastný nesmírně schopen nepěkně následující"),
        ("kriskros", "invalid", "nezelený skákající lajk nedaňový"),
        ("kriskros-school", "invalid", "hovno kurvy píča zasraný hajzl šukat čurák nasrali mrdá"),
    ],
)
def test_the_labels_lead_to_a_recommendation(real, rules, likely, words):
    judge = Judge(real)
    assert [word for word in words.split() if judge.check(word, rules).likely != likely] == []


def test_a_word_with_one_form_is_described_by_its_labels(real):
    described = WordedVerdict(Judge(real).check("xi"), "cs").reading
    assert described == "XI (zkratka): psáno s velkým písmenem; doložený tvar"
