"""The ruleset that a phone judges by, what its keyboard adds, and what the page keeps aside."""

import lxml.html
import pytest

from service.stores.games.challenges import ChallengeLog
from service.stores.host.defaults import Defaults
from service.web.network.listening import is_local
from tests.support.browser import fits_the_screen
from tests.support.pages import InProcess


def offered(visitor, path="/"):
    return visitor.page(path).get_element_by_id("challenge").fields["rules"]


def check(visitor, word, path="/", **changed):
    """Send the form of this page, as a browser does."""
    fields = dict(visitor.page(path).get_element_by_id("challenge").form_values())
    answer = visitor.post("/", data=fields | {"word": word} | changed)
    return lxml.html.fromstring(answer.text)


def test_the_hosts_default_reaches_a_phone_that_chose_nothing(visitor, home):
    visitor.cookies["slovo_rules"] = "kriskros"  # as the last release set it at every check
    check(visitor, "nesu")
    Defaults(home).choose("cas", {})
    assert offered(visitor) == "cas"


def test_it_reaches_a_page_that_was_open_before(visitor, home):
    fields = dict(visitor.page("/").get_element_by_id("challenge").form_values())
    Defaults(home).choose("cas", {})
    visitor.post("/", data=fields | {"word": "nesu"})
    assert offered(visitor) == "cas"


def test_a_chosen_ruleset_stays(visitor, home):
    check(visitor, "nesu", rules="cas")
    Defaults(home).choose("kriskros-school", {})
    check(visitor, "pes")
    assert offered(visitor) == "cas"


def test_neither_a_link_nor_the_finder_changes_it(visitor):
    linked = "/?word=nesu&rules=cas"
    assert "The next word is checked under Kris Kros" in visitor.text(linked)
    assert "Kris Kros" in check(visitor, "pes", linked).xpath("string(//*[@class='under'])")
    for path in ("/find?from=nesu&rules=cas", "/committee/short-words?rules=cas"):
        assert "data-remember" not in visitor.get(path).text
    assert offered(visitor) == "kriskros"


def test_one_tap_judges_the_same_play_under_other_rules(visitor):
    page = visitor.page("/", word="nesu pes", tournament="1")
    [path] = page.xpath("//*[contains(@class, 'other-rules')]/a[contains(., 'Klasik')]/@href")
    assert path == "/?word=nesu+pes&rules=cas&tournament=1"


def test_a_keyboards_punctuation_is_dropped(visitor, home):
    for typed in ("nesu hrady.", "nesu. hrady .", "nesu hrady!", "„nesu“ hrady...", "nesu hrady…"):
        assert check(visitor, typed, tournament="1").findtext(".//h1") == "Play stands"
    assert {row["word"] for row in ChallengeLog(home).since(0)} == {"nesu", "hrady"}
    assert visitor.verdict("hrady.") == "invalid"


@pytest.mark.real_data
def test_an_abbreviation_keeps_its_stop(real):
    with InProcess(real) as site:
        for word, shown in [("aj.", "Not valid"), ("kočky.", "Valid"), ("pes.", "Valid")]:
            assert site.client().page("/", word=word).findtext(".//h1") == shown


def test_abbreviations_are_spelt_out_once_and_sources_are_folded(visitor):
    page, answer = visitor.page("/", word="hradem"), visitor.get("/api/check?word=hradem").json()
    for name in ("Slovník spisovného jazyka českého", "Czech Scrabble Association"):
        assert page.text_content().count(name) == 1
    for name in ("Majka", answer["edition"], answer["fingerprint"]):
        assert name in page.text_content()
        assert not page.xpath("//body//text()[contains(., $n)][not(ancestor::details)]", n=name)


@pytest.mark.parametrize("host", ["localhost", "slovo.test"])
def test_the_pages_open_under_a_name(member, site, host):
    headers = {"host": f"{host}:{site.url.rpartition(':')[2]}"}
    for path in ("/", "/?word=nesu", "/pocket", "/find", "/games", "/tournaments", "/committee"):
        assert member.get(path, headers=headers).status_code == 200, path
    assert is_local(f"http://{headers['host']}/") == (host == "localhost")


@pytest.mark.browser
def test_no_field_is_so_small_that_ios_zooms(site, open_page):
    page = open_page(site.url)
    sizes = "(fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize))"
    for path in ("/?word=hradem", "/find", "/games/new?game=kriskros", "/-/login"):
        page.goto(site.url + path)
        assert min(page.eval_on_selector_all("input, select, textarea", sizes)) >= 16, path
        assert fits_the_screen(page)
