"""Rulesets made by ticking house rules, and files that could lose their rulings."""

import random

import pytest

import slovo as public
from lexicon.support.errors import SlovoError
from rules.words import house_rules
from rules.words.overlaps import admits_newer_words
from service.committee.census import balance_of
from service.committee.own_rulesets import Choice, OwnRulesets
from service.judge import Judge
from service.stores.committee.rulings import Rulings, draft
from service.stores.sources.lists import ClosedLists
from tests.support.clubs import club, rule


@pytest.fixture
def judge(toy):
    return Judge(toy)


@pytest.fixture
def own(judge):
    return OwnRulesets(judge)


def counted_one_by_one(judge, parent, child):
    before, after = (set(judge.valid_words(name)) for name in (parent, child))
    return len(after - before), len(before - after)


@pytest.mark.parametrize(
    ("parent", "amended"),
    [("scracker", False), ("kriskros", True), ("cas", True), ("kriskros-school", True)],
)
def test_the_counts_are_those_of_the_finished_ruleset(toy, judge, own, parent, amended):
    if amended:
        ClosedLists(toy).add("Blex", "cas", range(2, 5), ["ťap", "ať", "pes", "nesu", "mňau", "xi"])
        for name in ("kriskros", "cas"):
            rule(toy, name, "hradem", "admit")
            rule(toy, name, "nenesu", "ban")
            kind = {"scope": "headword", "word_class": "noun", "gender": "mi"}
            Rulings(toy).add(draft(name, "vlog", "admit", reason="test", member="Jana", **kind))
    offered = house_rules.offered(judge.ruleset(parent))
    some = random.Random(1).sample(offered, len(offered) // 2)
    name = own.make(Choice("Liga", parent, ()))
    for ticked in [*([each] for each in offered), some, offered]:
        own.change(name, "Liga", ticked, own.ticks_of(name).code)
        assert balance_of(judge, parent, ticked) == counted_one_by_one(judge, parent, name), ticked
        assert set(own.ticks_of(name).ticked) - {"vocative"} == set(ticked) - {"vocative"}


@pytest.mark.real_data
@pytest.mark.parametrize("parent", ["kriskros", "cas"])
def test_each_example_changes_as_the_page_says(real, parent):
    judge = Judge(real)
    own = OwnRulesets(judge)
    for name in house_rules.offered(judge.ruleset(parent)):
        usual, made = house_rules.usual()[name], own.make(Choice(name, parent, [name]))
        for word in filter(None, usual.get("example", "").split(", ")):
            valid = [judge.check(word, each).verdict == "valid" for each in (parent, made)]
            assert valid == [usual["group"] == "ban", usual["group"] == "admit"], word


def test_a_verdict_is_worded_for_the_house_rule(judge, own):
    name = own.make(Choice("Naše liga 2026/27", "kriskros", ["vocative", "interjections"]))
    assert name == "nase-liga-2026-27"
    rules = [judge.check(word, name).rule for word in ("pane", "mňau", "hradem", "afriko")]
    assert rules == ["vocative", "any-interjection", "oblique-case", "capital"]


def test_next_season_keeps_the_rules_and_rulings_of_the_last(toy, judge, own):
    rule(toy, own.make(Choice("Liga 2026", "kriskros", ["all-cases"])), "blemc", "admit")
    name = own.make(Choice("Liga 2027", "liga-2026", ["all-cases", "three-letters"]))
    assert {judge.check(word, name).verdict for word in ("blemc", "hradem")} == {"valid"}
    assert own.ticks_of(name) == ("Liga 2027", "liga-2026", ["three-letters"])


@pytest.mark.parametrize("title", ["", "?!", "CON", "cas", "Kris Kros", "KLUB", "náš", "x" * 61])
def test_a_name_that_is_taken_or_unusable_writes_nothing(toy, own, title):
    club(toy, "klub", 'id = "nas"\nextends = "cas"')
    with pytest.raises(SlovoError):
        own.make(Choice(title, "cas", ()))
    assert list(own.own()) == ["klub"]


@pytest.mark.parametrize("added", ["# our note\n", "min_tiles = 4\n"])
def test_a_file_edited_by_hand_is_not_overwritten(toy, own, added):
    path = toy / "rulesets" / f"{own.make(Choice('Liga', 'cas', ()))}.toml"
    path.write_bytes(edited := path.read_bytes() + added.encode())
    with pytest.raises(SlovoError, match="by hand"):
        own.change("liga", "Liga", ["all-cases"], Choice("Liga", "cas", ()).code)
    assert path.read_bytes() == edited


def test_a_change_that_would_break_a_later_season_is_undone(judge, own):
    own.make(Choice("Loni", "cas", ()))
    own.make(Choice("Letos", "loni", ["interjections"]))
    with pytest.raises(SlovoError, match="Letos"):
        own.change("loni", "Loni", ["interjections"], own.ticks_of("loni").code)
    assert [judge.check("mňau", name).verdict for name in ("loni", "letos")] == ["invalid", "valid"]


@pytest.mark.parametrize(
    ("name", "text", "warned"),
    [
        ("liga 2", 'extends = "cas"', True),
        ("liga (2027)", 'extends = "cas"\ninherit = true', True),
        ("Kopie - liga", 'extends = "cas"', True),
        ("liga (1)", 'extends = "cas"', False),
        ("liga 2", 'id = "liga-2"\nextends = "cas"', False),
        ("liga 2", 'extends = "liga.toml"\ninherit = false', False),
        ("pohár", 'extends = "cas"', False),
    ],
)
def test_a_file_named_like_one_that_has_rulings_is_warned_of(toy, slovo, name, text, warned):
    club(toy, "liga", 'extends = "cas"')
    rule(toy, "liga", "nesu", "ban")
    result = slovo("check", "--rules", club(toy, name, text), "hrad")
    assert (result.status, result.err.count('id = "liga"')) == (0, warned)


def test_a_game_and_the_library_warn_too(toy, slovo):
    club(toy, "liga", 'extends = "kriskros"')
    ClosedLists(toy).add("Naše", "kriskros", range(2, 3), ["ať"])
    started = slovo("game", "start", "kriskros", "Jana", "Petr", "--rules", "liga")
    assert started.err.count("inherit = true") == 1
    club(toy, "pohar", 'extends = "kriskros"')
    with pytest.warns(UserWarning, match="inherit = true") as warnings:
        assert all(public.check(word, "pohar") for word in ("hrad", "nesu"))
    assert len(warnings) == 1


def test_a_newer_word_stays_valid_once_ssjc_is_known_to_lack_it(judge, own):
    name = own.make(Choice("Liga", "kriskros", ["all-cases", "modern"]))
    names = name, "kriskros-school", "kriskros"
    assert [admits_newer_words(judge.ruleset(each)) for each in names] == [True, True, False]
