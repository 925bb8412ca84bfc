"""Over 500 everyday words of all classes on the full edition."""

import tomllib
from pathlib import Path

import pytest

from service.judge import Judge
from service.judge.wording import WordedVerdict

pytestmark = pytest.mark.real_data

GROUPS = tomllib.loads(Path(__file__).with_name("everyday_words.toml").read_text("utf-8"))


@pytest.mark.parametrize("rules", ["kriskros", "cas-plus"])
def test_each_word_gets_the_answer_of_its_group(real, rules):
    expected = {word: group[rules] for group in GROUPS.values() for word in group["words"].split()}
    verdicts = Judge(real).check_many(expected, rules)
    assert len(expected) >= 500
    assert [each.form for each in verdicts if each.likely != expected[each.form]] == []


def test_every_real_word_has_a_reading(real):
    groups = (group for name, group in GROUPS.items() if name != "no-word")
    verdicts = Judge(real).check_many([word for group in groups for word in group["words"].split()])
    assert [each.form for each in verdicts if not each.readings] == []


def test_the_small_words_bring_their_forms(real):
    verdicts = Judge(real).check_many(["tahleta", "tihleti", "desatery", "sedmery"])
    assert [each.form for each in verdicts if each.verdict != "valid"] == []


def test_a_degree_that_only_morfflex_has_is_named(real):
    meant = {"štěbetavější": "štěbetavý", "nejhněději": "hnědě", "dělatelnějšího": "dělatelný"}
    meant["vařenější"] = "vařený"
    for verdict in Judge(real).check_many(meant, "cas-plus"):
        first = verdict.readings[0]
        assert verdict.evidence == "unsure-degree"
        assert meant[verdict.form] in (first.lemma, first.base)


def test_the_conditional_is_no_infinitive(real):
    readings = Judge(real).check("by").readings
    assert {each.analysis.features.verb_form for each in readings} == {"conditional", ""}


def test_of_equal_readings_the_one_most_like_the_form_is_first(real):
    assert Judge(real).check("ramena").lemma == "rameno"


def test_a_word_without_forms_is_not_called_regularly_made(real):
    grammar = WordedVerdict(Judge(real).check("haleluja"), "cs").reading
    assert grammar == "haleluja (citoslovce): doložený tvar"
