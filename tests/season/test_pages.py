"""The prints, the comparison and the package, as a member meets them."""

import re

import lxml.html
import pytest

from rules.words import BUILT_IN, load_ruleset
from service.committee.season import prints
from service.stores.committee.rulings import Rulings
from service.stores.host.members import Members
from service.stores.sources.lists import ClosedLists
from tests.season.conftest import BASE, LIGA, backdate
from tests.support.browser import fits_the_screen
from tests.support.homes import contents
from tests.support.pages import PASSWORD, InProcess, text_of

SEASON = "/committee/season"
PAGES = ["", "/changes", "/rules", "/booklet", "/diff", "/diff.csv", "/package", "/import"]


def sheet(member, name, rules="liga", **params):
    [article] = member.page(f"{SEASON}/{name}", rules=rules, **params).xpath("//article")
    assert article.get("lang") == "cs"
    return article


def upload(client, content):
    client.get("/")
    token = {"csrftoken": client.cookies["ds_csrftoken"]}
    return client.post(f"{SEASON}/import", data=token, files={"file": ("liga.slovo", content)})


@pytest.mark.slow
def test_the_pages_are_for_members(league, visitor, member, send):
    for page in PAGES:
        assert visitor.get(SEASON + page).status_code == 403, page
        assert member.get(SEASON + page).status_code == 200, page
    assert upload(visitor, send().read_bytes()).status_code == 403
    assert member.get(f"{SEASON}/package?rules=../elsewhere/základ.toml").status_code == 400


@pytest.mark.slow
def test_the_seasons_changes_have_their_reasons(league, member):
    backdate(league)
    league.ok("ruling", "revoke", "1", "--by", "Petr", "--reason", "les je v pořádku")
    for word in ("kos", "had", "lev"):
        league.rule("ban", word, reason="<b>zvířata</b>")
    league.rule("admit", "lev", reason="král")
    league.rule("admit", "mrak", "--headword", "--pos", "noun", "--gender", "mi", reason="nové")
    ClosedLists(league.path).add("Dvojky", "liga", range(2, 3), ["ťa"])
    league.write("rulesets/liga.toml", f'drop = ["capital"]\n{LIGA}')
    text = text_of(sheet(member, "changes", since="2021-01-01"))
    for part in (
        "Změny od 1. 1. 2021",
        "Ruší se pravidlo „Slova psaná s velkým písmenem neplatí.“",
        "Komise zakázala had, kos <b>zvířata</b> (Eva,",
        "lev král (Eva,",
        "mrak (heslo i s tvary, podstatné jméno) nové",
        "Komise zrušila zákaz les les je v pořádku (Petr,",
        "Nově platí (1): ťa",
        league.fingerprint(),
    ):
        assert part in text
    assert "castles" not in text
    assert "nic nezměnilo" in text_of(sheet(member, "changes", "scracker"))


@pytest.mark.slow
def test_a_ruling_on_a_headword_is_printed_only_as_far_as_it_still_counts(league, member):
    noun = "--headword", "--pos", "noun", "--gender", "mi"
    for word in ("vlog", "mem"):
        league.rule("admit", word, *noun, reason="nové")
    league.rule("ban", "vlog", "--headword", reason="přece ne")
    league.rule("ban", "memy", reason="jen jeden")
    league.rule("admit", "ex", *noun, rules="kriskros", reason="zděděné")
    house_rule = '[[rule]]\nid = "no"\neffect = "forbid"\nwords = ["ex", "exy"]'
    league.write("rulesets/liga.toml", LIGA + house_rule)
    text = text_of(sheet(member, "changes"))
    admitted, banned = text.partition("Komise povolila")[2].split("Komise zakázala")
    assert "mem (heslo i s tvary, podstatné jméno; kromě: memy) nové" in admitted
    assert ("vlog" in admitted, "zděděné" in admitted, "vlog" in banned) == (False, False, True)


def test_the_printed_rules_agree_with_the_house_rules(league, member):
    only, verbs = "Platí jen hesla", "Platí všechny tvary sloves kromě přechodníků."
    plain = text_of(sheet(member, "rules", "kriskros"))
    assert (only in plain, verbs in plain, "Výjimka" in plain) == (True, True, False)
    ticked = ["modern", "no-negated-verbs", "no-vulgar", "vocative"]
    member.submit("/committee/rulesets/new", title="Naše", parent="kriskros", tick=ticked)
    text = text_of(sheet(member, "rules", "nase"))
    assert only not in text + text_of(sheet(member, "rules", "kriskros-school"))
    assert f"{verbs} Výjimka: Záporné tvary sloves neplatí." in text
    assert text.count("Výjimka") == 1
    by_hand = '[[rule]]\nid = "no"\neffect = "forbid"\nwhen = { negated = true }'
    league.write("rulesets/liga.toml", LIGA + by_hand)
    assert "Záporné tvary sloves platí" not in text_of(sheet(member, "rules"))


def test_a_new_ruleset_is_set_against_its_parent(league, member):
    text = text_of(sheet(member, "changes"))
    assert "Čím se liší od pravidel základ Nové pravidlo: Platí slova: blog." in text
    assert "hradem we like castles" in text


@pytest.mark.slow
def test_the_rules_have_no_ids_and_no_wording_that_is_no_longer_true(league, member):
    unworded = """
        [[rule]]
        id = "my-vocative"
        effect = "allow"
        when = { word_class = ["noun", "pronoun"], case = 5 }
        unless = { label = "vulgar" }
        [[rule]]
        id = "abbreviation"
        effect = "allow"
    """
    league.write("rulesets/liga.toml", LIGA + unworded)
    text = text_of(sheet(member, "rules"))
    assert "Platí: podstatné jméno nebo zájmeno, 5. pád (výjimka: vulgární)." in text
    bans, allowed = text.partition("Co neplatí")[2].split("Co platí")
    assert "Platí: zkratka." in allowed
    assert "Zkratky neplatí" not in bans + allowed
    assert "Citoslovce" not in bans
    ids = {rule.id for name in BUILT_IN for rule in load_ruleset(name).rules} - {"argot"}
    for rules in ("liga", *BUILT_IN):
        printed = set(re.findall(r"[\w-]+", text_of(sheet(member, "rules", rules))))
        assert not printed & {*ids, *BUILT_IN, "my-vocative", "our-words"}


def test_the_booklet_has_the_valid_words_with_headwords_and_glosses(league, member, monkeypatch):
    def entries(rules, lengths):
        items = sheet(member, "booklet", rules, lengths=lengths).xpath(".//li")
        return {item[0].text: text_of(item) for item in items}

    league.rule("admit", "ťup", rules="cas", reason="naše slovo")
    glosses = {"ač": "ačkoli"}
    ClosedLists(league.path).add("Dvojky", "cas", range(2, 3), ["ač", "ťa"], glosses=glosses)
    found = entries("cas", "2-3")
    assert set(found) == set(league.ok("export", "-r", "cas", "--lengths", "2-3").split())
    assert [found[word] for word in ("ač", "ťa", "ťup", "psi", "pes")] == [
        "ač spojka – ačkoli",
        "ťa podle seznamu",
        "ťup naše slovo",
        "psi pes, 1. pád mn. č.",
        "pes podstatné jméno",
    ]
    assert "chata" in entries("liga", "4")  # CH is one tile
    monkeypatch.setattr(prints, "MAX_BOOKLET", 10)
    for lengths, cause in ("2-9", "fewer lengths"), ("many", "many"):
        refused = member.get(f"{SEASON}/booklet", params={"lengths": lengths})
        assert (refused.status_code, cause in refused.text) == (400, True)


def test_the_comparison_of_dates_and_of_lists(league, member):
    text = member.text(f"{SEASON}/diff", rules="liga", since="2021-01-01")
    assert re.search(r"1 gained [^.]*we like castles hradem", text)
    table = member.get(f"{SEASON}/diff.csv?rules=liga&since=2021-01-01").text
    assert table == league.ok("diff", "liga", "--since", "2021-01-01", "--csv")
    for name, words in ("Loni", ["les", "pes"]), ("Letos", ["pes", "wok", "ťap"]):
        ClosedLists(league.path).add(name, "cas", range(3, 4), words)
    assert "Gained: 2. Lost: 1." in member.text(f"{SEASON}/diff", old="1", new="2")
    for question in ("old=1&new=9", "since=never", "lengths=0"):
        refused = member.get(f"{SEASON}/diff?{question}")
        assert (refused.status_code, 'role="alert"' in refused.text) == (400, True)


def test_a_bad_upload_is_refused_in_words(league, member, send):
    before = contents(league.path)
    for content, status, cause in (
        (send().read_bytes()[:-9], 400, "damaged"),
        (bytes(5_500_000), 400, "too large"),
        (bytes(7_500_000), 413, "MB"),
    ):
        refused = upload(member, content)
        assert (refused.status_code, cause in refused.text) == (status, True)
    assert "Choose the package" in member.submit(f"{SEASON}/import").text
    assert contents(league.path) == before


@pytest.mark.slow
def test_a_file_made_since_the_preview_is_not_replaced_unasked(league, member, send):
    preview = lxml.html.fromstring(upload(member, send().read_bytes()).text)
    fields = dict(preview.forms[-1].fields)
    fields.pop("consent", None)
    league.write("rulesets/liga.toml", BASE)
    assert "Take care" in member.post(f"{SEASON}/import", data=fields).text
    assert (league.path / "rulesets" / "liga.toml").read_text("utf-8") == BASE
    assert "is imported" in member.post(f"{SEASON}/import", data=fields | {"consent": "1"}).text


@pytest.mark.browser
def test_a_package_goes_from_one_judge_page_to_another(
    league, school, site, jana, open_page, tmp_path
):
    from playwright.sync_api import expect

    def signed_in(url):
        page = open_page(f"{url}/-/login")
        page.fill("[name=username]", "Jana")
        page.fill("[name=password]", PASSWORD)
        page.press("[name=password]", "Enter")
        page.get_by_role("link", name="The season").click()
        return page

    page = signed_in(site.url)
    page.select_option("#rules", "liga")
    expect(page.locator("#fingerprint")).to_have_text(league.fingerprint())
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the package").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    for name in ("changes", "rules", "booklet", "diff"):
        page.goto(f"{site.url}{SEASON}/{name}?rules=liga")
        assert fits_the_screen(page), name

    Members(school.path).add("Jana", PASSWORD)
    with InProcess(school.path) as other:
        page = signed_in(other.url)
        page.set_input_files("#file", file)
        page.get_by_role("button", name="Show what will change").click()
        expect(page.locator("#changes")).to_contain_text("hradem")
        assert fits_the_screen(page)
        assert Rulings(school.path).history() == []
        page.get_by_role("button", name="Import the package").click()
        expect(page.locator("main")).to_contain_text("You judge as the sender")
        page.goto(other.url)
        expect(page.locator("#fingerprint")).to_have_text(school.fingerprint("kriskros"))
        page.select_option("#rules", "liga")
        expect(page.locator("#fingerprint")).to_have_text(league.fingerprint())
        page.close()
