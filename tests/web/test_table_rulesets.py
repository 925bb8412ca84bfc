"""Clubs' rulesets in the committee's tables, and the file that keeps the tables' verdicts."""

import random

import pytest

from service.committee.tables.amendments import Amendments
from service.committee.tables.columns import column_names
from service.judge import Judge
from service.stores.committee.rulings import Rulings
from service.stores.sources.lists import ClosedLists
from tests.support.pages import InProcess
from tests.web.test_tables import assert_agrees_with_the_judge, decide_things, forms, rule

LIGA = """
title = "Naše liga"
extends = "kriskros"
inherit = true
min_tiles = 4
drop = ["oblique-case"]

[[rule]]
id = "ours"
effect = "allow"
words = ["xkcdé", "afrika"]
"""
ORDER = 'extends = "cas"\ninherit = true\ndecide = true\ntiles = "kriskros"\n'


def install(home, **files):
    (home / "rulesets").mkdir(exist_ok=True)
    for name, content in files.items():
        (home / "rulesets" / f"{name}.toml").write_text(content, "utf-8")


@pytest.mark.slow
def test_every_ruleset_agrees_with_the_judge_through_any_changes(member, home):
    install(home, **{"Naše liga": LIGA, "order": ORDER, "broken": "extends ="})
    names = [*Judge(home).ruleset_names()]
    names.remove("broken")
    words = assert_agrees_with_the_judge(member, home, names)
    assert "xkcdé" in words
    decide_things(home)
    chance = random.Random(16)
    listed = [word for word in words if len(word) in (4, 5) and chance.random() < 0.5]
    ClosedLists(home).add("Delší", "cas", range(4, 6), [*listed, "wxyz", "ťapa", "ťapy"])
    assert_agrees_with_the_judge(member, home, names)
    for word in [*chance.sample(words, 20), "ťapb", "aaa", "žžž"]:
        ruleset = chance.choice(["kriskros", "cas", "naše-liga", "order"])
        rule(home, ruleset, word, chance.choice(["admit", "ban"]))
    Rulings(home).revoke(2, member="Jana")
    assert_agrees_with_the_judge(member, home, names)
    (home / "rulesets" / "order.toml").unlink()
    assert "order" not in member.rows("forms", _search="pes")[0]


@pytest.mark.slow
def test_a_club_is_compared_and_counted_like_a_built_in_ruleset(member, home):
    install(home, liga=LIGA, order=ORDER)
    decide_things(home)
    differing = forms(member, _rules="liga", _versus="kriskros")
    assert {"hradu", "afrika", "xkcdé", "les"} < set(differing)
    assert "hradem" not in differing  # it follows the ruling
    assert "Naše liga" in member.text("/committee/forms", _rules="liga", _versus="kriskros")
    [ours] = [row for row in member.rows("rules", ruleset="liga") if row["rule"] == "ours"]
    assert ours["valid"] == len(forms(member, _rules="liga", _clause="ours")) == 2
    assert "byt" in [row["word"] for row in member.rows("disagreements", ruleset="order")]
    [reading] = member.get("/db/readings.json?form=hradem&_shape=array").json()
    assert (reading["kriskros"], reading["liga"]) == ("invalid", "valid")


def test_the_schools_ruleset_joins_the_tables_when_it_is_asked_for(member, home):
    assert member.page("/committee/forms").xpath("//option[@value='kriskros-school']")
    valid = forms(member, _rules="kriskros-school", _verdict="valid")
    assert valid == list(Judge(home).valid_words("kriskros-school"))
    assert "kriskros_school" in member.rows("forms", _search="pes")[0]


def test_a_rulesets_column_is_plain_and_takes_no_others_name():
    names = ["cas", "Cas", "cas rule", "form", "2026", "Naše  liga (1)", "日本", "中国"]
    assert list(column_names(names).values()) == [
        *("cas", "club_cas", "club_club_cas_rule", "club_form", "club_2026", "nase_liga_1"),
        *("club_club", "club_club_club"),
    ]


def test_importing_rulings_leaves_the_server_no_verdicts_to_work_out(
    toy, slovo, tmp_path, monkeypatch
):
    (tmp_path / "list.txt").write_text("pes\nťap\n", "utf-8")
    (tmp_path / "rulings.csv").write_text("word;decision;reason\nhradem;admit;test\n", "utf-8")
    for command in (
        ("import", "list", tmp_path / "list.txt", "--rules", "cas", "--lengths", "3"),
        ("ruling", "import", tmp_path / "rulings.csv", "--rules", "cas"),
    ):
        assert slovo(*command).status == 0
    monkeypatch.delattr(Amendments, "__init__")
    with InProcess(toy) as site:
        [row] = site.client().rows("forms", _search="ťap")
        assert site.client().rows("forms", _search="hradem")[0]["cas_basis"] == "ruling"
    assert row["cas_basis"] == "closed-list"


def test_one_more_ruling_asks_about_its_own_forms_only(member, home, monkeypatch):
    decide_things(home)
    forms(member, _search="pes")
    asked, redo = [], Amendments.redo
    monkeypatch.delattr(Amendments, "redo_all")
    monkeypatch.setattr(Amendments, "redo", lambda *both: asked.append(both[1]) or redo(*both))
    rule(home, "cas", "hradu", "ban")
    assert member.rows("forms", _search="hradu")[0]["cas"] == "invalid"
    assert asked == [{"hradu"}]


@pytest.mark.parametrize("trouble", ["deleted", "damaged", "no folder"])
def test_the_file_of_verdicts_is_only_a_cache(member, home, trouble):
    decide_things(home)
    before = member.rows("forms", _search="ch")
    [file] = (home / "cache").glob("*.tables.db")
    file.unlink()
    if trouble == "damaged":
        file.write_bytes(b"x" * 5000)
    elif trouble == "no folder":
        file.mkdir()
    assert len(member.rows("rulings")) == 4
    assert member.rows("forms", _search="ch") == before
