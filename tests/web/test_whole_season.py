"""A committee's season in Chromium, in Czech and with no terminal or TOML."""

import shutil

import pytest
from playwright.sync_api import expect

from service.judge import Judge
from service.stores.host.members import Members
from tests.support.browser import fits_the_screen
from tests.support.pages import PASSWORD, InProcess

pytestmark = pytest.mark.browser

TITLE, NAME = "Školní liga 2027", "skolni-liga-2027"


def click(page, role, name):
    assert fits_the_screen(page), page.url
    page.get_by_role(role, name=name, exact=True).first.click()


def sign_in(page):
    page.fill("[name=username]", "Jana")
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    page.wait_for_url("**/committee")
    return page


def make_ruleset(page):
    """The balance that the page showed for it."""
    click(page, "link", "Pravidla")
    click(page, "link", "Nová pravidla")
    page.get_by_label("Název").fill(TITLE)
    page.get_by_label("Vycházejí z pravidel").select_option("cas-plus")
    expect(page.get_by_label("Všechny pády")).to_be_hidden()
    page.get_by_label("Vycházejí z pravidel").select_option("kriskros")
    for house_rule in ("5. pád", "Citoslovce", "Bez záporných tvarů sloves"):
        page.get_by_label(house_rule).check()
    expect(page.locator("main")).not_to_contain_text("počítáme", use_inner_text=True)
    total = page.locator("#total").inner_text()
    click(page, "button", "Vytvořit pravidla")
    return total


def rule_in_bulk(page, decision, reason, preview, count):
    expect(page.get_by_label("Pravidla", exact=True)).to_have_value(NAME)
    page.get_by_label(decision).check()
    page.get_by_label("Důvod").fill(reason)
    click(page, "button", "Ukázat, co se změní")
    expect(page.locator("#effect")).to_contain_text(preview)
    click(page, "button", f"Uložit {count} rozhodnutí")


def judged(page, url, word):
    page.goto(url)
    page.select_option("#rules", label=TITLE)
    page.get_by_label("Slovo nebo celý tah").fill(word)
    click(page, "button", "Ověřit")
    page.wait_for_url(f"**/?*word={word}*")
    return page.locator("h1").inner_text().lower(), page.locator("#fingerprint").text_content()


def test_from_a_new_ruleset_to_the_same_fingerprint_in_another_school(
    site, jana, open_page, toy, tmp_path
):
    page = sign_in(open_page(f"{site.url}/-/login", language="cs"))
    total = make_ruleset(page)
    before, after = (set(Judge(toy).valid_words(name)) for name in ("kriskros", NAME))
    assert f"+{len(after - before)} slov, −{len(before - after)} slov" in total

    click(page, "link", "Hromadné rozhodnutí")
    page.get_by_label("Slova", exact=True).fill("blog, vlog")
    (tmp_path / "nová.csv").write_text("slovo;význam\nžbluňk;zvuk\n", "cp1250")
    page.get_by_label("Přidat slova ze souboru").set_input_files(tmp_path / "nová.csv")
    rule_in_bulk(page, "Povolit", "Děti je znají.", "blog, vlog, žbluňk", 3)
    click(page, "link", "Rozhodnout o dalších slovech")
    page.get_by_label("Slova", exact=True).fill("kostel pes")
    rule_in_bulk(page, "Zakázat", "Omyl v zápisu.", "kostel, pes", 2)
    click(page, "button", "Zrušit všechna 2 rozhodnutí")

    for link in ("Komise", "Pravidla", "Tisk a předání"):
        click(page, "link", link)
    with page.expect_download() as download:
        click(page, "button", "Stáhnout balíček")
    download.value.save_as(package := tmp_path / download.value.suggested_filename)
    page.locator("a[href*='/season/changes']").click()
    page.emulate_media(media="print")
    printed = page.locator("article")
    for change in (TITLE, "Citoslovce platí.", "i 5. pád", "Děti je znají.", "žbluňk"):
        expect(printed).to_contain_text(change, use_inner_text=True)
    expect(printed).not_to_contain_text("Omyl v zápisu.")
    expect(page.locator(".masthead")).to_be_hidden()
    page.emulate_media(media="screen")
    words = ("vlog", "pane", "pes", "nenesu")
    ours = [judged(page, site.url, word) for word in words]
    assert [verdict for verdict, _ in ours] == ["platí", "platí", "platí", "neplatí"]
    assert ours[0][1] == Judge(toy).decider(NAME).fingerprint != Judge(toy).decider().fingerprint

    school = tmp_path / "school"
    shutil.copytree(toy / "editions", school / "editions")
    Members(school).add("Jana", PASSWORD)
    with InProcess(school) as other:
        page = sign_in(open_page(f"{other.url}/-/login", language="cs"))
        page.locator("a[href='/committee/season']").click()
        page.set_input_files("#file", package)
        click(page, "button", "Ukázat, co se změní")
        click(page, "button", "Načíst balíček")
        page.wait_for_url("**/committee/season?*")
        assert [judged(page, other.url, word) for word in words] == ours
        page.close()
