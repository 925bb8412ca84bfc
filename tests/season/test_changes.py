"""A ruleset against its own past, and one list against another."""

import json

import pytest

from service.stores.sources.lists import ClosedLists
from tests.season.conftest import LIGA, backdate

SINCE = ("--since", "1. 1. 2021")


def changes(home, *arguments):
    found = [json.loads(line) for line in home.ok("diff", "--json", *arguments).splitlines()]
    return {one["word"]: one for one in found}


def words(home, *options):
    return set(home.ok("export", "-r", "liga", *options).split())


@pytest.mark.parametrize(
    "edited",
    [LIGA, LIGA.replace("blog", "mobil"), f'drop = ["oblique-case"]\n{LIGA}'],
    ids=["same rules", "other words", "other rules"],
)
def test_the_changes_since_a_date_are_those_between_the_exports(league, edited):
    ClosedLists(league.path).add("Loni", "kriskros", range(2, 4), ["ač", "kos", "had"])
    backdate(league)
    old = words(league)
    league.ok("ruling", "revoke", "3", "--by", "Petr", "--reason", "it is tame now")
    league.rule("ban", "hradem", reason="no castles")
    league.rule("admit", "mrak", "--headword", "--pos", "noun", "--gender", "mi")
    ClosedLists(league.path).add("Letos", "liga", range(3, 4), ["kos", "ťap", "pes"])
    league.write("rulesets/liga.toml", edited)
    new, found = words(league), changes(league, "liga", *SINCE)

    assert {word for word in found if found[word]["change"] == "gained"} == new - old
    assert {word for word in found if found[word]["change"] == "lost"} == old - new
    assert {"mraky", "ťap", "had"} < set(found)
    assert "revoked (Petr" in found["psové"]["cause"]
    assert "it is tame now" in found["psové"]["cause"]
    assert "no castles" in found["hradem"]["cause"]
    assert "Letos" in found["had"]["cause"]
    assert "Letos" in found["ťap"]["cause"]
    short = changes(league, "-r", "liga", *SINCE, "--lengths", "3-4")
    assert list(short) == [word for word in found if len(word) in (3, 4)]


def test_it_says_which_rules_changed_and_when_it_cannot_know(league):
    assert "is known only from" in league("diff", "liga", *SINCE).err
    backdate(league)
    league.write("rulesets/liga.toml", f'drop = ["capital"]\n{LIGA}')
    told = league("diff", "liga", *SINCE, "--summary")
    assert 'The rule "Words written with a capital do not count." is dropped.' in told.err
    assert "known only" not in told.err
    assert "afrika" in told.out


def test_a_new_rule_and_a_new_setting_are_named_as_the_cause(league):
    backdate(league)
    added = '[[rule]]\nid = "own"\neffect = "allow"\nwhen = { case = 7 }\nen = "Instrumentals."'
    league.write("rulesets/liga.toml", f"decide = true\n{LIGA}\n{added}")
    causes = {word: one["cause"] for word, one in changes(league, "liga", *SINCE).items()}
    assert causes["lesem"] == "Instrumentals."
    assert any("recommendation is now the verdict" in cause for cause in causes.values())


@pytest.mark.slow
def test_a_school_sees_what_a_later_package_changed(league, school, send):
    backdate(league)
    school.ok("season", "import", send())
    backdate(school)
    league.write("rulesets/liga.toml", LIGA.replace("blog", "mobil"))
    league.rule("ban", "kos")
    school.ok("season", "import", send())
    assert list(changes(school, "liga", *SINCE)) == ["blog", "kos", "mobil"]


def test_a_verdict_is_given_though_the_rulesets_version_cannot_be_kept(league):
    (league.path / "ruleset_versions.db").write_bytes(b"damaged" * 100)
    assert league.check("hradem")["verdict"] == "valid"


def test_two_lists_differ_at_the_lengths_that_both_cover(league):
    lists = ClosedLists(league.path)
    lists.add("Loni", "kriskros", range(2, 5), ["ač", "les", "psa", "hrad"])
    lists.add("Letos", "cas", range(3, 6), ["wok", "psa", "psi", "hrady"])
    found = changes(league, "--lists", "loni", "2")
    assert [(word, one["change"], one["headword"]) for word, one in found.items()] == [
        ("hrad", "lost", "hrad"),
        ("les", "lost", "les"),
        ("psi", "gained", "pes"),
        ("wok", "gained", ""),
    ]
    assert "lengths 3–4" in league("diff", "--lists", "1", "2").err
    assert list(changes(league, "--lists", "1", "2", "--lengths", "4-9")) == ["hrad"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--since", "loni"], "is not a date"),
        (["--since", "31. 2. 2021"], "is not a date"),
        (["--since", "0001-01-01"], "is not a date"),
        (["--since", "2999-01-01"], "still to come"),
        (["cas", "liga", *SINCE], "one ruleset"),
        (["--lists", "1"], "Give two lists"),
        (["--lists", "1", "7"], "1 (Blex), 2 (Blex)"),
        (["--lists", "blex", "2"], "Give the number"),
        (["--lists", "1", "2"], "lengths 2 and 3"),
    ],
)
def test_a_bad_question_names_its_fault(league, arguments, cause):
    for word in ("ač", "les"):
        ClosedLists(league.path).add("Blex", "cas", range(len(word), len(word) + 1), [word])
    result = league("diff", *arguments)
    assert (result.status, cause in result.err) == (2, True)


@pytest.mark.parametrize("rules", ["liga", "cas", "kriskros-school"])
def test_export_takes_lengths(league, rules):
    ClosedLists(league.path).add("Trojky", "kriskros", range(3, 4), ["kos", "ťap"])
    everything = league.ok("export", "-r", rules).split()
    for longest in (4, 7):
        chosen = league.ok("export", "-r", rules, "--lengths", f"3-{longest}").split()
        assert chosen == [word for word in everything if 3 <= len(word) <= longest]
    assert league("export", "--lengths", "5-2").status == 2
