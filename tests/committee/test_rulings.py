import json
import sqlite3

import pytest

from lexicon.support.errors import SlovoError
from service.judge import Judge
from service.stores.committee import rulings
from service.stores.committee.rulings import Rulings, draft, insert

ADMITTED, BANNED, OPEN = ("valid", "ruling"), ("invalid", "ruling"), ("valid", "open-data")


@pytest.fixture
def ruling(toy, slovo):
    def ruling(*arguments):
        result = slovo("ruling", *arguments)
        assert result.status == 0, result.err
        if "--json" in arguments:
            return [json.loads(line) for line in result.out.splitlines()]
        return result.out

    return ruling


def test_a_ruling_counts_at_once_and_is_revoked_but_kept(ruling, verdicts, slovo, toy):
    ruling("ban", "HRAD", "--reason", "too easy", "--by", "Eva")
    assert verdicts("hrad", "hrady") == [BANNED, OPEN]
    assert verdicts("hrad", rules="cas") == [OPEN]
    assert "hrad" not in slovo("export").out.split()

    ruling("revoke", 1, "--reason", "a mistake", "--by", "Jan")
    assert verdicts("hrad") == [OPEN]
    assert ruling("list") == ""
    assert "too easy (revoked by Jan" in ruling("list", "--all")
    assert "already been revoked" in slovo("ruling", "revoke", 1).err
    with pytest.raises(sqlite3.IntegrityError), Rulings(toy).store.writing() as connection:
        connection.execute("DELETE FROM rulings")


def test_the_newest_ruling_wins(ruling, verdicts):
    ruling("ban", "hrad", "--headword", "--reason", "first")
    ruling("admit", "hrady", "--reason", "second")
    assert verdicts("hrad", "hrady") == [BANNED, ADMITTED]


def test_a_new_headword_is_inflected_and_obeys_the_rules_on_forms(ruling, verdicts):
    out = ruling("admit", "blog", "--headword", "--gender", "mi", "--reason", "in common use")
    assert "Valid (2): blog, blogy" in out
    assert verdicts("blogy") == [ADMITTED]
    assert verdicts("blogem")[0][0] == "invalid"


@pytest.mark.parametrize("typed", ["blog", "blogy"])
def test_inflect_knows_a_headword_that_a_ruling_brought(ruling, slovo, typed):
    ruling("admit", "blog", "--headword", "--gender", "mi", "--reason", "in common use")
    shown = slovo("inflect", typed, "--rules", "kriskros")
    assert "No source has" not in shown.err
    assert "blog\tnominative singular; accusative singular | playable: kriskros" in shown.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["admit", "blog", "--headword"], "--pos and --gender"),
        (["admit", "blog", "--headword", "--pos", "noun"], "--gender ma"),
        (["ban", "hradem", "--headword"], "only as a form of hrad"),
        (["admit", "blog", "--pos", "noun"], "not on one form"),
        (["admit", "blog", "--headword", "--pos", "verb", "--gender", "f"], "Only a noun"),
        (["ban", "hrad", "--headword", "--gender", "f"], "would ban nothing"),
        (["admit", "hrad", "--headword", "--gender", "ma"], "--homonym"),
        (["admit", "web"], "cannot be laid under kriskros"),
        (["admit", "dvě slova"], "is not one word"),
        (["admit", "blog", "--rules", "chess"], "chess"),
        (["revoke", "9" * 30], "There is no ruling"),
        (["accept", "1"], "There is no proposal"),
    ],
)
def test_a_ruling_that_could_not_work_is_refused(toy, slovo, arguments, cause):
    result = slovo("ruling", *arguments, "--reason", "because")
    assert result.status == 2
    assert cause in result.err
    assert Rulings(toy).history() == []


def test_a_reason_cannot_steer_the_terminal(ruling):
    ruling("ban", "hrad", "--reason", "one\ntwo \x1b[2J")
    assert ruling("list", "--json")[0]["reason"] == "one two [2J"


def test_proposals_wait_until_they_are_settled(ruling, verdicts, slovo):
    for word in ("blogy", "blogy", "mrak", "vlog"):
        ruling("propose", word, "--reason", "I heard it", "--by", "Eva")
    assert [one["word"] for one in ruling("proposals", "--json")] == ["blogy", "mrak", "vlog"]
    assert verdicts("blogy")[0][0] == "unknown"

    ruling("accept", 1, "--headword", "blog", "--gender", "mi")
    ruling("admit", "mrak", "--reason", "a cloud")
    ruling("decline", 3, "--reason", "too new")

    assert verdicts("blog", "blogy", "mrak") == [ADMITTED] * 3
    assert ruling("proposals") == ""
    assert [(one["status"], one["ruling"]) for one in ruling("proposals", "--all", "--json")] == [
        ("accepted", 1),
        ("accepted", 2),
        ("declined", None),
    ]
    assert "already been settled" in slovo("ruling", "accept", 3).err


def test_the_queue_has_a_limit(home, monkeypatch):
    monkeypatch.setattr(rulings, "MAX_WAITING", 1)
    Rulings(home).propose("cas", "blog")
    with pytest.raises(SlovoError, match="already wait"):
        Rulings(home).propose("cas", "vlog")


def test_a_later_act_wins_whatever_the_clock_says_and_an_older_import_does_not(toy, verdicts):
    def dated(decision, year):
        made = draft("kriskros", "hrad", decision, reason=str(year), member="A")
        return made._replace(made_at=f"{year}-01-01T00:00:00Z")

    store = Rulings(toy)
    store.add(dated("ban", 2025))
    store.add(dated("admit", 2020))
    with store.store.writing() as connection:
        insert(connection, dated("ban", 2022))
    assert [one.reason for one in store.in_force("kriskros")] == ["2022", "2025", "2020"]
    assert verdicts("hrad") == [ADMITTED]


def test_the_version_follows_rulings_and_not_proposals(home):
    store = Rulings(home)
    seen = [store.version()]
    store.propose("cas", "blog")
    assert store.version() == seen[0]
    store.add(draft("cas", "blog", "ban", reason="new", member="A"))
    seen.append(store.version())
    store.revoke(1, member="A")
    assert len({*seen, store.version()}) == 3


def test_a_proposal_is_not_accepted_while_its_word_stays_out(ruling, slovo):
    ruling("propose", "blogem", "--reason", "heard")
    for headword in ("blog", "vlog"):
        assert slovo("ruling", "accept", 1, "--headword", headword, "--gender", "mi").status == 2
    ruling("admit", "blog", "--headword", "--gender", "mi", "--reason", "common")
    assert [one["status"] for one in ruling("proposals", "--json")] == ["waiting"]


def test_a_dry_run_shows_the_change_and_stores_nothing(ruling, toy):
    out = ruling("ban", "hrad", "--headword", "--reason", "why", "--dry-run")
    assert "Becomes not valid (2): hrad, hrady" in out
    assert Rulings(toy).history() == []


def test_a_ban_with_no_class_takes_all_the_forms_of_a_headword_that_was_admitted(toy, ruling):
    judge, forms = Judge(toy), ("vlog", "vlogy", "vlogem")

    def answers():
        assert judge.decider("cas-plus").fingerprint == Judge(toy).decider("cas-plus").fingerprint
        return {judge.check(form, "cas-plus").verdict for form in forms}

    terms = "vlog", "--headword", "--rules", "cas-plus", "--reason", "x"
    ruling("admit", *terms, "--pos", "noun", "--gender", "mi")
    assert answers() == {"valid"}
    assert "vlogem" in ruling("ban", *terms)
    assert answers() == {"invalid"}
    ruling("revoke", 2)
    assert answers() == {"valid"}
    ruling("ban", *terms)
    assert answers() == {"invalid"}
    ruling("revoke", 1)
    assert answers() == {"invalid", "unknown"}


def test_a_proposal_that_an_inherited_or_earlier_ruling_settles_does_not_wait(toy, ruling):
    store = Rulings(toy)
    store.propose("kriskros-school", "lesy")
    with store.store.writing() as connection:
        connection.execute("UPDATE proposals SET proposed_at = '2020-01-01T00:00:00Z'")
    ruling("ban", "les", "--headword", "--reason", "too dark")
    store.propose("kriskros", "lesy", "ban")
    appeal = store.propose("kriskros", "les", "admit")
    assert [one["id"] for one in ruling("proposals", "--json")] == [appeal.id]
    settled = [(one.status, one.ruling) for one in store.queue(settled_too=True)[:2]]
    assert settled == [("declined", 1), ("accepted", 1)]
