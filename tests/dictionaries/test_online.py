"""`slovo check --online`, against sites on loopback."""

import pytest

from tests.support import dictionary_pages as made
from tests.support.dictionary_site import Reply

pytestmark = pytest.mark.usefixtures("toy")

VALID, INVALID = ("valid", "dictionary"), ("invalid", "dictionary")
PROVISIONAL = ("valid", "open-data")
HRAD = "<hrad,> -u {m. (6. j.} -ě, -u) /pevné sídlo/"
STRYC = "<strýc,> -e {m. (mn. 1.} -ové) /bratr rodiče;/"


def notes(check):
    return " ".join(check.last["notes"])


def test_without_the_option_nothing_is_sent(sites, check):
    assert check("hrady") == PROVISIONAL
    assert check("blemcavost")[0] == "unknown"
    assert [site.requests for site in sites.values()] == [[], [], []]


def test_every_form_of_the_headword_is_then_official_offline(ssjc, check):
    ssjc.add_articles(hrad=HRAD)
    assert check("hrady", "--online") == VALID
    assert ssjc.asked == ["hrad"]
    ssjc.close()
    assert check("hrad") == VALID
    assert check("hradem") == INVALID
    assert check("hradem", "--rules", "cas-plus") == VALID


def test_an_answer_is_not_asked_for_twice(ssjc, prirucka, check):
    ssjc.add_articles(hrad=HRAD)
    check("hrady", "--online")
    before = len(ssjc.requests), len(prirucka.requests)
    assert check("hrad", "--online") == VALID
    assert (len(ssjc.requests), len(prirucka.requests)) == before


def test_a_verb_is_asked_for_by_its_old_infinitive(ssjc, check):
    ssjc.add_articles(nésti="<nésti> {ned. (1. j.} nesu) /držet a jít/")
    assert check("nesu", "--online") == VALID
    assert ssjc.asked == ["nésti"]
    assert {check(form) for form in ("nést", "nésti", "nesem", "nenesla", "nesení")} == {VALID}


def test_the_page_for_one_headword_says_nothing_of_another(ssjc, check):
    ssjc.add_articles(žena="<žena,> -y {ž.} /dospělá osoba/")
    check("ženy", "--online")
    assert check("ženu") == PROVISIONAL  # from hnát


def test_a_guessed_headword_is_asked_for(ssjc, check):
    ssjc.add_articles(lucerna="<lucerna,> -y {ž. (2. mn.} -ren) /svítilna/")
    assert check("lucerny")[0] == "unknown"
    assert check("lucerny", "--online") == VALID
    assert check("luceren", "--rules", "cas-plus") == VALID


def test_a_possessive_that_its_parent_lists_becomes_valid(ssjc, check):
    ssjc.add_articles(strýc=STRYC + " #→# <strýcův> {příd.}")
    assert check("strýcův")[0] == "unknown"
    assert check("strýcův", "--online") == VALID
    assert check("strýcova") == VALID


def test_a_possessive_that_is_not_listed_becomes_invalid(trusted, check):
    trusted.add_articles(strýc=STRYC)
    assert check("strýcův", "--online") == INVALID
    assert check.last["rule"] == "possessive"
    assert {"strýc", "strýcův"} <= set(trusted.asked)
    assert check("strýcův", "--rules", "cas") == VALID
    assert check("strýc") == VALID


def test_a_word_that_the_parent_shows_in_an_unknown_way_is_not_denied(trusted, check):
    trusted.add_articles(strýc=STRYC + " k tomu strýcův dům")
    assert check("strýcův", "--online")[0] == "unknown"


@pytest.mark.slow
def test_an_unlisted_negation_falls_without_the_affirmative(trusted, check):
    trusted.add_articles(zelený="<zelený> {příd.} /barvy trávy/")
    assert check("nezelený", "--online") == INVALID
    assert check("nezelená") == INVALID
    assert check("zelená") == VALID
    assert check("nezelený", "--rules", "cas") == VALID


def test_a_listed_negation_is_valid(trusted, check):
    trusted.add_articles(nemalý="<nemalý> {příd.} /dost velký/")
    assert check("nemalá", "--online") == VALID


def test_absence_makes_an_accepted_word_invalid(trusted, check):
    assert check("hrady", "--online") == INVALID
    assert check.last["rule"] == "not-in-dictionary"
    assert check("hrad") == INVALID


def test_a_verb_is_absent_only_after_both_infinitives(trusted, check):
    assert check("prosím", "--online") == INVALID
    assert {"prositi", "prosit"} <= set(trusted.asked)


def test_a_derivative_is_looked_for_under_its_parent(trusted, check):
    trusted.add_articles(lehký="<lehký> {příd.} /málo vážící;/ #→# {přísl.} <lehce>")
    assert check("lehce", "--online") == VALID
    assert "lehký" in trusted.asked


def test_absence_needs_the_self_test(ssjc, check, slovo):
    assert check("hrady", "--online") == PROVISIONAL
    assert "--self-test" in notes(check)
    slovo("scrape", "ssjc", "--self-test")
    assert check("hrady") == PROVISIONAL  # what an untested site said is asked again
    assert check("hrady", "--online") == INVALID


def test_a_failed_self_test_takes_back_absences_since_the_last_pass(trusted, check, slovo):
    assert check("hrady", "--online") == INVALID
    trusted.pages.clear()
    assert slovo("scrape", "ssjc", "--self-test").status == 1
    assert check("hrady") == PROVISIONAL


def test_under_cas_absence_settles_nothing(trusted, check):
    assert check("stroje", "--online", "--rules", "cas") == PROVISIONAL
    assert "settles nothing" in notes(check)


def test_a_word_with_no_reading_is_not_denied_on_guesses(trusted, check):
    assert check("blemcavost", "--online")[0] == "unknown"
    assert "blemcavost" in notes(check)


def test_an_entry_for_another_word_proves_no_absence(trusted, check):
    trusted.add_articles(hrad="<tvrz,> -e {ž.} /malé sídlo/")
    assert check("hrad", "--online") == PROVISIONAL
    assert check("tvrze") == VALID


def test_a_homonym_of_another_class_does_not_vouch_for_the_word(trusted, check):
    trusted.add_articles(nos="<nos> {citosl.} /zvolání/")
    assert check("nosy", "--online") == INVALID


@pytest.mark.parametrize(
    "page",
    [
        made.ssjc_page(extra="<article><b>hrad</b>, -u m. sídlo</article>"),
        made.ssjc_page(extra="<p>Zkuste to zítra.</p>"),
        made.ssjc_page(HRAD).replace('"np"', '"gram"'),
        "<html><body>Přihlaste se k síti.</body></html>",
        made.PRIRUCKA_BUSY,
        Reply("", 503),
        Reply(made.ssjc_page(HRAD)[:90], cut=200),
        Reply("", 302, {"Location": "/"}),
    ],
    ids=["markup", "wording", "classes", "portal", "busy", "down", "cut", "front-page"],
)
def test_trouble_leaves_the_verdict_and_says_so(trusted, check, page):
    trusted.pages.update({"hrad": page, "/": made.ssjc_page()})
    assert check("hrady", "--online") == PROVISIONAL
    assert "SSJČ could not be consulted" in notes(check)
    assert f"{trusted.url}search.php?heslo=hrad" in notes(check)
    trusted.add_articles(hrad=HRAD)
    assert check("hrady", "--online") == VALID


def test_half_an_answer_denies_nothing(trusted, check):
    trusted.pages["hrady"] = Reply("", 500)
    assert check("hrady", "--online") == PROVISIONAL
    assert check("hrad") == PROVISIONAL


@pytest.mark.slow
def test_a_silent_site_is_waited_for_once(ssjc, slovo, monkeypatch):
    monkeypatch.setenv("SLOVO_ONLINE_SECONDS", "1")
    ssjc.pages["hrad"] = Reply(delay=60)
    result = slovo("check", "hrady", "auta", "--online")
    assert result.status == 0
    assert result.out.count("SSJČ could not be consulted") == 2
    assert "auto" not in ssjc.asked


def test_the_entry_that_prirucka_embeds_serves_when_ssjc_is_down(sites, prirucka, check):
    sites["ssjc"].close()
    assert check("matky", "--online") == VALID


def test_where_robots_forbid_the_user_gets_the_link(ssjc, check):
    ssjc.pages["/robots.txt"] = "User-agent: *\nDisallow: /search.php"
    assert check("nesu", "--online") == PROVISIONAL
    assert "robots.txt" in notes(check)
    assert f"{ssjc.url}search.php?heslo=n%C3%A9sti" in notes(check)
    assert ssjc.asked == []


def test_what_the_letters_decide_is_not_asked(ssjc, check):
    assert check("h*", "--online") == ("invalid", "spelling")
    assert ssjc.requests == []
