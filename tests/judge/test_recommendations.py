"""What a referee is told of an unsure word, and what `decide` and `inherit` make of it."""

import json

import pytest

import slovo as public
from lexicon.alphabet import sort_key
from rules.words import deciding, load_ruleset
from service.judge import Judge
from service.judge.wording import WordedVerdict
from service.stores.sources.lists import ClosedLists
from tests.support.clubs import club, rule


@pytest.fixture
def ask(toy, slovo):
    return lambda *arguments: json.loads(slovo("check", "--json", *arguments).out)


def test_an_unknown_leads_with_the_recommendation(toy, slovo):
    result = slovo("check", "--lang", "cs", "nenový")
    assert result.status == 1
    assert result.out.startswith("NENOVÝ: spíše neplatí (Kris Kros, nevíme to jistě")
    assert "není běžné" in result.out.splitlines()[1]


def test_python_json_and_a_long_file_agree(toy, slovo):
    words = ["nesu", "hradem", "hradi", "ěl", "nenový", "xyzzy", "a"] * 20
    lines = slovo("check", "--json", "--file", "-", stdin="\n".join(words)).out.splitlines()
    keys = ("verdict", "likely", "evidence", "fingerprint")
    for line, verdict in zip(lines, public.check_many(words), strict=True):
        assert [json.loads(line)[key] for key in keys] == [getattr(verdict, key) for key in keys]
    assert json.loads(lines[2])["evidence"] == "misspelling"


def test_a_misspelling_gets_the_right_word_and_no_invented_headword(ask):
    answer = ask("zelenej")
    assert (answer["verdict"], answer["evidence"]) == ("unknown", "misspelling")
    assert (answer["corrections"], answer["guesses"]) == (["zelený"], [])
    assert "zelený" in answer["grounds"]
    assert [ask("ůkolem")[key] for key in ("evidence", "guesses")] == ["impossible-spelling", []]


def test_links_search_for_each_headword_and_a_verb_by_its_old_infinitive(ask):
    answer = ask("hnaná")
    searched = [link["word"] for link in answer["look_up_links"] if link["site"] == "ssjc"]
    assert searched == ["hnaný", "hnáti"]
    assert "heslo=hnan%C3%BD&" in answer["links"]["ssjc"]


def test_decide_never_waits_and_says_that_it_is_provisional(ask):
    for options in (["--decide"], ["--rules", "kriskros-school"]):
        answer = ask(*options, "xyzzy")
        assert [answer[key] for key in ("verdict", "provisional")] == ["invalid", True]


def test_blex_is_evidence_under_kris_kros_except_where_the_games_differ(toy, slovo):
    ClosedLists(toy).add("Blex", "cas", range(2, 6), ["ťap", "psův", "hradu", "hrad"])
    verdicts = list(Judge(toy).check_many(["ťap", "ťup", "psův", "hradu", "pes"]))
    assert [(each.verdict, each.likely, each.evidence) for each in verdicts[:3]] == [
        ("unknown", "valid", "on-other-list"),
        ("unknown", "invalid", "off-other-list"),
        ("unknown", "invalid", "freely-made"),
    ]
    assert [(v.verdict, len(v.notes)) for v in verdicts[3:]] == [("invalid", 1), ("valid", 1)]
    assert slovo("find", "ťa?").out == ""
    assert slovo("find", "ťa?", "--decide").out == "ťap\n"
    assert "ťap" in slovo("export", "--decide").out.split()


@pytest.mark.parametrize("name", ["kriskros", "cas", "kriskros-school"])
def test_the_export_is_what_decide_finds_valid(toy, name):
    ClosedLists(toy).add("Blex", "cas", range(2, 4), ["ťap", "čud", "pes"])
    rule(toy, "kriskros", "pes", "ban")
    judge, ruleset = Judge(toy), deciding(load_ruleset(name))
    forms = {"ťap", "čudy", *(form for (form,) in judge.edition.query("SELECT form FROM forms"))}
    valid = [each.form for each in judge.check_many(forms, ruleset) if each.verdict == "valid"]
    assert list(judge.valid_words(ruleset)) == sorted(valid, key=sort_key)


def test_a_forbidden_reading_is_never_the_reason_to_admit(toy):
    ClosedLists(toy).add("Blex", "cas", range(2, 6), ["hradu", "psa"], glosses={"psa": "míra"})
    rule(toy, "cas", "hradem", "admit")
    verdicts = Judge(toy).check_many(["hradu", "hradem", "psa"], "cas")
    assert [WordedVerdict(each, "en").reading for each in verdicts] == [
        "",
        "",
        "Meaning: míra",
    ]


def test_a_child_follows_its_parent_and_its_own_word_wins(toy):
    text = (
        'extends = "cas"\ninherit = true\n[[rule]]\nid = "own"\neffect = "forbid"\nwords = ["ťup"]'
    )
    club(toy, "liga", text)
    rule(toy, "liga", "nesu", "admit")
    for word, decision in [("nesu", "ban"), ("kostel", "ban"), ("ťup", "admit")]:
        rule(toy, "cas", word, decision)
    ClosedLists(toy).add("Blex", "cas", range(2, 4), ["ťap"])
    verdicts = Judge(toy).check_many(["nesu", "kostel", "ťap", "ťup"], "liga")
    assert [each.verdict for each in verdicts] == ["valid", "invalid", "valid", "invalid"]


def test_a_firm_ban_holds_against_what_is_inherited(toy):
    ban = '[[rule]]\nid = "no"\neffect = "forbid"\nfirm = true\nwhen.word_class = "noun"'
    club(toy, "liga", f'extends = "cas"\ninherit = true\n{ban}')
    ClosedLists(toy).add("Blex", "cas", range(2, 4), ["pes", "ťap"])
    rule(toy, "cas", "hrad", "admit")
    assert [each.rule for each in Judge(toy).check_many(["pes", "hrad"], "liga")] == ["no", "no"]
    assert list(Judge(toy).valid_words("liga", range(2, 4))) == ["ťap"]


@pytest.mark.parametrize(("key", "warnings"), [("", 1), ("inherit = false", 0)])
def test_leaving_inherit_unsaid_warns_once_the_parent_has_rulings(toy, slovo, key, warnings):
    club(toy, "liga", f'extends = "cas"\n{key}')
    assert slovo("check", "--rules", "liga", "nesu").err == ""
    rule(toy, "cas", "nesu", "ban")
    result = slovo("check", "--rules", "liga", "nesu", "hrad")
    assert (result.status, result.err.count("inherit = true")) == (0, warnings)


@pytest.mark.parametrize("name", ["liga (1)", "Liga(2)", "liga – kopie", "liga - Copy (2)"])
def test_a_file_that_windows_renamed_keeps_its_rulings(toy, name):
    rule(toy, "liga", "nesu", "ban")
    assert Judge(toy).check("nesu", club(toy, name, 'extends = "cas"')).basis == "ruling"


def test_it_also_keeps_those_made_under_its_new_name(toy):
    rule(toy, "liga-1-", "nesu", "ban")
    assert Judge(toy).check("nesu", club(toy, "liga (1)", 'extends = "cas"')).basis == "ruling"
