import re
from datetime import UTC, datetime

import lxml.html
import pytest

from service.stores.games.challenges import ChallengeLog
from tests.support import dictionary_pages as made
from tests.support.dictionary_site import Reply, Site
from tests.support.pages import PASSWORD, InProcess, text_of


def logged(home):
    return [dict(row) for row in ChallengeLog(home).since(0)]


def test_a_verdict_comes_with_headword_form_clause_and_authority(visitor):
    shown = visitor.text("/", word="HRADEM")
    for part in ("Not valid", "provisional", "hrad (noun", "instrumental", "nominatives", "Majka"):
        assert part in shown


def test_one_bad_word_fails_a_play_and_an_unknown_one_leaves_it_open(visitor):
    def headline(words):
        return visitor.page("/", word=words).findtext(".//h1")

    assert headline("nesu, hrad;pes") == "Play stands"
    assert headline("nesu xyzzy") == "Play probably fails"
    assert headline("xyzzy hradem nesu") == "Play fails"


def test_a_tournament_page_is_the_same_whichever_word_failed(visitor, slovo):
    def page():
        shown = visitor.get("/?word=nesu+hradem&rules=cas&tournament=1").text
        return re.sub(r'"fingerprint">\w+', "", shown)

    second_fails = page()
    slovo("ruling", "admit", "hradem", "--rules", "cas", "--reason", "test")
    assert page() != second_fails
    slovo("ruling", "revoke", 1)
    slovo("ruling", "ban", "nesu", "--rules", "cas", "--reason", "test")
    assert page() == second_fails
    assert "Play fails" in second_fails


def test_the_word_that_fails_is_marked_and_comes_first(visitor):
    page = visitor.page("/", word="nesu xyzzy pes hradem")
    assert [(mark.text, mark.get("class")) for mark in page.iter("mark")] == [
        ("hradem", "invalid"),
        ("xyzzy", "unknown"),
    ]
    assert page.xpath("//article/h2/span[1]/text()") == ["hradem", "xyzzy", "nesu", "pes"]


def test_a_misspelling_is_named_in_the_banner_but_not_in_a_tournament(visitor):
    page = visitor.page("/", word="ženi")
    assert "ženy" in page.xpath("string(//*[@id='verdict'])")
    fingerprint = visitor.get("/api/check?word=nesu").json()["fingerprint"]
    assert page.get_element_by_id("fingerprint").text == fingerprint
    hidden = visitor.text("/", word="nesu ženi", tournament="1")
    assert "Play probably fails" in hidden
    assert "ženy" not in hidden


def test_tournament_mode_outlasts_the_referees_details(visitor):
    page = visitor.page("/", word="nesu xyzzy", tournament="1")
    details = visitor.page(*page.xpath("//a[text()='Details for the referee']/@href"))
    assert details.xpath("//mark/text()") == ["xyzzy"]
    following = visitor.page(*details.xpath("//a[text()='Next word']/@href"))
    for each in (details, following):
        assert each.xpath("//input[@name='tournament'][@checked]")


def test_an_unknown_word_says_what_to_look_up(visitor):
    page = visitor.page("/", word="zena")
    links = page.xpath("//*[contains(@class, 'look-up')]//a")
    assert {link.text for link in links} == {"SSJČ", "Příručka"}
    assert page.xpath("//a[text()='žena']")
    assert not page.xpath("//form[@action='/ask']")
    assert visitor.submit("/ask", word="zena").status_code == 403


def test_the_paradigm_marks_each_form(visitor):
    (path,) = visitor.page("/", word="hradem").xpath("//a[text()='All forms']/@href")
    page = visitor.page(path)
    assert page.xpath("//tr[th='nominative']//a[@class='form valid']/span[1]/text()") == [
        "hrad",
        "hrady",
    ]
    assert page.xpath("//tr[th='instrumental']//a[@aria-current]/@class") == ["form invalid"]
    assert "Afrika" in visitor.text("/headword", word="AFRIKA")
    assert visitor.get("/headword?word=xyzzy").status_code == 404


def test_a_challenge_is_logged_once_with_time_verdict_and_edition(visitor, home):
    answer = visitor.submit("/", word="NESU hradem", rules="cas")
    visitor.get(answer.url)
    edition = visitor.get("/api/check?word=nesu").json()["edition"]
    rows = logged(home)
    assert [(row["word"], row["verdict"]) for row in rows] == [
        ("nesu", "valid"),
        ("hradem", "invalid"),
    ]
    assert {(row["play"], row["ruleset"], row["edition"]) for row in rows} == {(1, "cas", edition)}
    assert abs(datetime.now(UTC) - datetime.fromisoformat(rows[0]["made_at"])).seconds < 600


def test_a_damaged_log_does_not_keep_the_verdict_from_the_referee(visitor, home):
    (home / "challenges.db").write_bytes(b"not a database" * 100)
    answer = visitor.submit("/", word="nesu")
    assert "<h1>Valid</h1>" in answer.text
    assert "could not be logged" in answer.text


def test_a_mistake_is_named_and_the_input_kept(visitor, home):
    many = " ".join(f"slovo{n}" for n in range(31))
    answer = visitor.submit("/", word=many)
    assert answer.status_code == 400
    assert "At most 30 words" in answer.text
    assert f'value="{many}"' in answer.text
    assert "Type at least one word" in visitor.submit("/", word=" , ").text
    assert logged(home) == []


@pytest.fixture
def ssjc(monkeypatch):
    sites = {
        "SSJC": Site(made.ssjc_not_found),
        "PRIRUCKA": Site(made.prirucka_not_found),
    }
    for name, site in sites.items():
        monkeypatch.setenv(f"SLOVO_{name}_URL", site.url)
    monkeypatch.setenv("SLOVO_SCRAPE_PAUSE", "0")
    monkeypatch.setenv("SLOVO_ONLINE_SECONDS", "60")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield sites["SSJC"]
    for site in sites.values():
        site.close()


def test_asking_the_dictionaries_settles_a_word_and_publishes_no_page(ssjc, toy):
    ssjc.add_articles(blemc="<blemc,> -u {m.} /tajný výklad/")
    with InProcess(toy, online=True) as site:
        visitor = site.client()
        assert "Ask the dictionaries" in visitor.text("/", word="nesu blemc")
        assert ssjc.requests == []
        answer = visitor.submit("/ask", word="nesu blemc", rules="kriskros")
        assert "Play stands" in answer.text
        assert "SSJČ" in answer.text
        assert "nésti" not in ssjc.asked
        assert visitor.rows("forms", _search="blemc")[0]["kriskros_basis"] == "dictionary"
        for path in ("/?", "/headword?", "/committee/why?", "/api/check?"):
            assert "tajný" not in visitor.get(f"{path}word=blemc").text


def test_a_dictionary_that_is_down_is_one_line_under_the_verdict(ssjc, toy):
    ssjc.close()
    with InProcess(toy, online=True) as site:
        answer = site.client().submit("/ask", word="blemc")
    assert "<h1>Probably not valid</h1>" in answer.text
    (line,) = lxml.html.fromstring(answer.text).xpath("//*[@id='verdict']/following-sibling::*[1]")
    assert text_of(line) == "The dictionary did not answer. SSJČ 2nd address"
    first, second = line.xpath("a/@href")
    assert first.startswith(f"{ssjc.url}search.php?heslo=blemc&")
    assert second.startswith("https://bara.ujc.cas.cz/ssjc/search.php?heslo=blemc&")
    assert "could not be consulted" not in answer.text


def test_a_refusal_is_called_one_and_a_member_may_paste_the_entry(ssjc, toy, jana):
    ssjc.pages["/robots.txt"] = Reply("", 403)
    with InProcess(toy, online=True) as site:
        member = site.client()
        member.submit("/-/login", username="Jana", password=PASSWORD)
        answer = member.submit("/ask", word="blemc")
        assert "refused, perhaps by a school" in answer.text
        assert "/committee/entries?word=blemc" in answer.text
        in_tournament = member.submit("/ask", word="blemc nesu", tournament="1")
        assert "heslo=" not in in_tournament.text
