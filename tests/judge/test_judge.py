import sqlite3
from contextlib import closing

import pytest

import slovo as public
from lexicon.alphabet import sort_key
from lexicon.edition.layout import column_of
from rules.words import STORED, decider
from service.judge import Judge
from service.stores.committee.rulings import Rulings, draft
from service.stores.sources.lists import ClosedLists


@pytest.fixture
def judge(toy):
    return Judge(toy)


def rule(home, word, decision, **more):
    return Rulings(home).add(draft("kriskros", word, decision, reason="why", member="A", **more))


def answers(judge, words):
    return [(v.verdict, v.basis) for v in judge.check_many(words.split())]


def all_forms(judge):
    return [form for (form,) in judge.edition.query("SELECT form FROM forms ORDER BY id")]


@pytest.mark.parametrize("name", STORED)
def test_sql_and_the_judge_agree_on_every_form(judge, name):
    column = column_of(name)
    with closing(sqlite3.connect(judge.edition.path)) as db:
        stored = db.execute(f"SELECT form, {column}, {column}_rule, {column}_basis FROM words")
        stored = stored.fetchall()
    checked = judge.check_many([row[0] for row in stored], name)
    assert stored == [(v.form, v.verdict, v.rule, v.basis) for v in checked]


def test_forms_are_numbered_in_czech_order(judge):
    forms = all_forms(judge)
    assert forms == sorted(set(forms), key=sort_key)


def test_reading_ahead_keeps_the_order(judge, monkeypatch):
    words = all_forms(judge)[::-1]
    whole = list(judge.check_many(words))
    monkeypatch.setattr(decider, "_BATCH", 7)
    assert list(judge.check_many(words)) == whole


def test_a_ruling_on_a_form_counts_at_once_until_revoked(judge):
    admitted = rule(judge.home, "hradem", "admit")
    assert answers(judge, "hradem hradu") == [("valid", "ruling"), ("invalid", "open-data")]
    assert judge.check("hradem", "cas").verdict == "invalid"
    Rulings(judge.home).revoke(admitted.id, member="A")
    assert judge.check("hradem").verdict == "invalid"


def test_no_ruling_outranks_the_spelling(judge):
    rule(judge.home, "watt", "admit")
    assert answers(judge, "watt") == [("invalid", "spelling")]


def test_a_banned_headword_leaves_its_homonyms(judge):
    rule(judge.home, "kos", "ban", scope="headword")
    assert answers(judge, "kosové kosy") == [("invalid", "ruling"), ("valid", "open-data")]
    rule(judge.home, "hnát", "ban", scope="headword", word_class="noun")
    rule(judge.home, "stát", "ban", scope="headword", word_class="verb")
    for word, word_class in (("hnát", "verb"), ("stát", "noun")):
        assert judge.check(word).readings[0].analysis.features.word_class == word_class


def test_an_admitted_headword_obeys_the_rules_on_forms(judge):
    rule(judge.home, "blemec", "admit", scope="headword", gender="mi")
    rule(judge.home, "afrika", "admit", scope="headword")
    assert answers(judge, "blemec afrika") == [("valid", "ruling")] * 2
    assert judge.check("afrikou").rule == "oblique-case"


def test_the_later_ruling_wins(judge):
    rule(judge.home, "hrady", "admit")
    rule(judge.home, "hrad", "ban", scope="headword")
    assert judge.check("hrady").verdict == "invalid"
    rule(judge.home, "hrady", "admit")
    assert [verdict for verdict, _ in answers(judge, "hrady hrad")] == ["valid", "invalid"]


def test_a_ruling_outranks_a_list_and_export_follows_both(judge):
    ClosedLists(judge.home).add("L", "kriskros", range(2, 4), ["pes", "psa", "xy"])
    rule(judge.home, "pes", "ban")
    rule(judge.home, "žblabuňka", "admit")
    assert answers(judge, "pes psa les") == [
        ("invalid", "ruling"),
        ("valid", "closed-list"),
        ("invalid", "closed-list"),
    ]
    asked = sorted({*all_forms(judge), "xy", "žblabuňka"}, key=sort_key)
    valid = [v.form for v in judge.check_many(asked) if v.verdict == "valid"]
    assert list(judge.valid_words()) == valid
    assert list(judge.valid_words(lengths=range(3, 5))) == [w for w in valid if len(w) in (3, 4)]


def test_a_name_from_the_network_is_never_a_path(judge, tmp_path):
    (tmp_path / "club.toml").write_text('extends = "cas"', "utf-8")
    with pytest.raises(public.SlovoError, match="no ruleset"):
        judge.check("pes", str(tmp_path / "club.toml"))


def test_from_python(toy):
    verdict = public.check("NESU")
    assert (verdict.verdict, verdict.rule, verdict.readings[0].lemma) == ("valid", "verb", "nést")
    assert [bool(v) for v in public.check_many(["hradem", "xyz"], "cas-plus")] == [True, False]
    assert public.check("hradem", lang="cs").readings[0].description == "7. pád j. č."
