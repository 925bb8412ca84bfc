"""A bulk run's order, its page, and what it leaves: the coverage and the changed verdicts."""

import json
import threading
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from rules.words import BUILT_IN
from service.dictionaries import estimate, running
from service.judge import Judge
from service.stores.committee.rulings import Rulings, draft
from service.stores.games.challenges import ChallengeLog
from service.stores.sources.dictionaries_runs import Runs
from tests.support import dictionary_pages as made
from tests.support import rehearsal
from tests.support.rehearsal import PAGE, start_run, wait_for_the_end
from tests.web.conftest import jana, member, password_hash, site, visitor  # noqa: F401

# ruff: noqa: F811


@pytest.fixture(autouse=True)
def nested(ssjc):
    ssjc.add_articles(teta="<teta,> -y {ž.} /a;/ #→# <tetin> {příd.}")


@pytest.fixture
def plan(toy, slovo):
    return lambda *options: slovo("scrape", "ssjc", "--dry-run", *options).out.split()


def challenge(home, *words):
    for word in words:
        ChallengeLog(home).record([Judge(home).check(word)], "page", list)


def test_a_dry_run_prints_what_the_run_then_asks_for(plan, ssjc, slovo, home):
    planned = plan("--limit", "5")
    assert (len(planned), ssjc.requests, (home / "dictionaries.db").exists()) == (5, [], False)
    slovo("scrape", "ssjc", "--yes", "--limit", "5")
    assert ssjc.asked[0].startswith(planned[0])
    assert set(plan()).isdisjoint(planned)


def test_questioned_words_come_first_and_the_most_questioned_of_them(plan, home):
    challenge(home, "hrady", "ženy", "ženy", "=x")
    Rulings(home).propose("kriskros", "žůžo", "admit", reason="známe", proposer="Eva")
    planned = plan()
    assert planned[:3] == ["žena", "hrad", "žůžo"]
    assert len(planned) == len(set(planned))


def test_a_lists_unexplained_word_comes_before_the_rest(plan, slovo, tmp_path):
    (tmp_path / "list.txt").write_text("hrad\nťuk\n", "utf-8")
    slovo("import", "list", tmp_path / "list.txt", "--rules", "cas", "--lengths", "2-5", "--yes")
    planned = plan()
    assert planned.index("ťuk") < planned.index("hrad")


def test_what_a_parents_entry_has_settled_is_skipped(plan, ssjc, scrape, home):
    challenge(home, "tetin")
    assert "tetin" in plan()
    scrape("ssjc", "teta")
    assert "tetin" not in plan()


def test_a_word_challenged_during_a_run_is_asked_next(toy, ssjc, slovo, plan):
    first = plan()[0]
    ssjc.not_found = lambda word: challenge(toy, "žůžo") or made.ssjc_not_found(word)
    slovo("scrape", "ssjc", "--yes", "--limit", "2")
    assert ssjc.asked[0].startswith(first)
    assert "žůžo" in ssjc.asked


def test_the_estimate_comes_before_the_terms(toy, slovo, monkeypatch):
    monkeypatch.setenv("SLOVO_SCRAPE_PAUSE", "599.7")
    said = slovo("scrape", "ssjc", "--limit", "10", stdin="ne\n").err
    assert said.index("about 15 requests and about 2 h 30 min") < said.index("consent")


def test_a_run_stops_at_its_time(toy, ssjc, slovo, monkeypatch):
    yesterday = datetime.now().astimezone() - timedelta(days=2)
    monkeypatch.setattr(estimate, "_now", lambda: yesterday)
    result = slovo("scrape", "ssjc", "--yes", "--until", "22:30")
    assert (result.status, ssjc.asked, Runs(toy).latest(1)[0].state) == (0, [], "paused")
    assert "not a time of day" in slovo("scrape", "ssjc", "--until", "25:00").err


@pytest.mark.parametrize("typed", ["0:00", "7", "23.59"])
def test_a_time_to_stop_is_the_next_such(typed):
    ahead = estimate.stop_time(typed) - datetime.now().astimezone()
    assert timedelta(0) < ahead <= timedelta(hours=25)


def test_each_changed_verdict_has_its_entry(toy, trusted, scrape):
    result = scrape("ssjc", "teta", "matka", "hrad")
    rows = {row["word"]: row for row in Runs(toy).changes() if row["ruleset"] == "kriskros"}
    assert [rows["tetin"][name] for name in ("after", "entry")] == ["valid", "teta"]
    assert [rows["hrady"][name] for name in ("before", "after")] == ["valid", "invalid"]
    assert "heslo=hrad" in rows["hrady"]["url"]
    assert "matka" not in rows  # it was valid before
    assert "changed_verdicts?run=1" in result.out
    assert not list((toy / "cache").glob("*run-*"))


@pytest.mark.slow
def test_the_table_of_changes_follows_the_runs(trusted, scrape, member):
    def words(**filters):
        return {row["word"] for row in member.rows("changed_verdicts", **filters)}

    assert words() == set()
    scrape("ssjc", "teta")
    assert "tetin" in words(ruleset="kriskros", verdict="valid")
    scrape("ssjc", "hrad")
    assert words(run=2) == {"hrad", "hrady"}
    assert words(_search="tetin") >= {"tetin"}
    for path in ("/committee/changed_verdicts", "/db/changed_verdicts"):
        assert member.page(path).xpath("//a[contains(@href, 'heslo=teta')][text()='teta']")


@pytest.mark.slow
def test_coverage_agrees_with_judging_every_word(toy, trusted, scrape, slovo, tmp_path):
    assert "None of their answers" in slovo("info").out
    scrape("ssjc", "matka", "dělat", "hrad")
    Rulings(toy).add(draft("kriskros", "matky", "ban", reason="zkouška", member="Jana"))
    (tmp_path / "list.txt").write_text("les\n", "utf-8")
    slovo("import", "list", tmp_path / "list.txt", "--rules", "cas", "--lengths", "3", "--yes")
    (toy / "rulesets").mkdir(exist_ok=True)
    (toy / "rulesets" / "klub.toml").write_text('extends = "cas"\ndecide = true\nmin_tiles = 4\n')
    for name in (*BUILT_IN, "klub"):
        assert rehearsal.counted(toy, name) == rehearsal.expected_counts(toy, name), name
    shares = json.loads(slovo("info", "--json").out)["coverage"]
    assert 0 < shares["kriskros"]["5"]["official"] < shares["kriskros"]["5"]["playable"]
    assert shares["cas"]["3"]["listed"]
    assert "10+" in slovo("info").out


def test_a_seasons_sender_is_warned_only_if_pages_decide(
    toy, ssjc, scrape, slovo, tmp_path, member
):
    def warning():
        return slovo("season", "export", tmp_path / "a.slovo", "--rules", "kriskros").err

    scrape("ssjc", "hrad")  # not found, on a site that has not been tested
    assert "receiver" not in warning()
    scrape("ssjc", "teta")
    assert "tetin" in warning()
    assert "receiver will not get" in member.text("/committee/season")


def test_only_a_member_who_accepts_the_terms_starts_a_run(ssjc, visitor, member, home):
    for path in (PAGE, f"{PAGE}/1/pause", f"{PAGE}/1/resume"):
        assert visitor.submit(path, site="ssjc", terms="yes").status_code == 403
    assert {visitor.get(path).status_code for path in (PAGE, f"{PAGE}/coverage")} == {403}
    shown = member.submit(PAGE, site="ssjc", terms="yes").text
    assert "only with its consent" in shown
    assert "requests and about" in shown
    for bad in ({"limit": "0"}, {"until": "večer"}, {"site": "x"}):
        assert member.submit(PAGE, **{"site": "ssjc"} | bad).status_code in (400, 403)
    assert (ssjc.requests, Runs(home).latest(1)) == ([], [])


@pytest.mark.slow
def test_a_member_pauses_a_run_and_goes_on(trusted, member, home):
    reached, released = threading.Event(), threading.Event()

    def slowly(word):
        reached.set()
        released.wait(60)
        return made.ssjc_not_found(word)

    trusted.not_found = slowly
    start_run(member, limit="4")
    assert reached.wait(60)
    assert "already under way" in member.submit(PAGE, site="ssjc").text
    assert "stopping" in member.submit(f"{PAGE}/1/pause").text
    released.set()
    assert (wait_for_the_end(member), Runs(home).find(1).done) == ("paused", 1)
    member.submit(f"{PAGE}/1/resume")
    assert (wait_for_the_end(member), Runs(home).find(1).done) == ("finished", 4)
    assert "10+" in member.text(f"{PAGE}/coverage")


def test_a_site_that_fails_its_self_test_is_not_crawled(ssjc, member):
    ssjc.pages["matka"] = "<html><body><main>matka</main></body></html>"
    start_run(member)
    assert wait_for_the_end(member) == "failed"
    assert "failed the self-test" in member.text(PAGE)
    assert "bara.ujc.cas.cz" in member.get(PAGE).text


@pytest.mark.slow
def test_a_run_that_is_killed_twice_ends_with_the_right_coverage_and_report(toy):
    asked = rehearsal.rehearse(toy, 25, kills=(12, 22))
    assert len(asked) - len(set(asked[4:])) == 4 + 2  # the self-test's, and the two unanswered
    assert Runs(toy).find(1).done == 25
    assert rehearsal.reported(toy) == rehearsal.expected_report(toy) != {}
    for name in BUILT_IN:
        assert rehearsal.counted(toy, name) == rehearsal.expected_counts(toy, name)


@pytest.mark.slow
@pytest.mark.parametrize("step", [1, -1])
def test_the_report_does_not_depend_on_the_order_of_the_answers(toy, scrape, monkeypatch, step):
    some = sorted({lemma for lemma, *_ in Judge(toy).lexicon.stems() if lemma.islower()})[::8]
    headwords = ["žena", "kos", *some, "kosa", "hnát"]  # the first two share forms with the last
    monkeypatch.setattr(running, "_REPORT_SECONDS", -1)
    with closing(rehearsal.MadeUpDictionary(toy)) as dictionary:
        monkeypatch.setenv("SLOVO_SSJC_URL", dictionary.url)
        assert scrape("ssjc", *headwords[::step]).status == 0
    assert rehearsal.reported(toy) == rehearsal.expected_report(toy) != {}
