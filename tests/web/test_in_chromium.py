import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, fits_the_screen
from tests.support.pages import PASSWORD

pytestmark = pytest.mark.browser


def verdict(page):
    return expect(page.get_by_role("heading", level=1))


def test_a_check_on_a_phone(server, open_page):
    page = open_page(server.url, language="cs-CZ")
    field = page.get_by_label("Slovo nebo celý tah")
    expect(field).to_have_attribute("autocorrect", "off")
    page.get_by_role("button", name="ž").tap()
    page.keyboard.type("enu")
    page.get_by_label("Pravidla").select_option("cas")
    page.get_by_role("button", name="Ověřit").tap()
    verdict(page).to_have_text("Platí")
    verdict(page).to_be_in_viewport(ratio=1)
    assert page.locator("h1").bounding_box()["height"] > PHONE[0] / 8
    assert fits_the_screen(page)

    page.get_by_role("link", name="Všechny tvary").tap()
    verdict(page).to_have_text("hnát")
    assert fits_the_screen(page)
    page.get_by_role("link", name="Rozhodčí").tap()
    expect(page.get_by_label("Pravidla")).to_have_value("cas")


def test_tournament_mode_without_javascript(server, open_page):
    page = open_page(server.url, javascript=False)
    page.get_by_label("Tournament mode").check()
    page.get_by_label("A word, or a whole play").fill("nesu hradem pes")
    page.keyboard.press("Enter")
    verdict(page).to_have_text("Play fails")
    expect(page.locator("main")).not_to_contain_text("instrumental")
    expect(page.locator(".badge")).to_have_count(0)

    page.get_by_role("link", name="Next word").tap()
    expect(page.get_by_label("Tournament mode")).to_be_checked()
    page.get_by_label("A word, or a whole play").fill("nesu hrad")
    page.get_by_role("button", name="Check").tap()
    verdict(page).to_have_text("Play stands")


def test_one_check_after_another_by_keyboard_alone(server, open_page):
    page = open_page(server.url, size=DESKTOP)
    expect(page.get_by_label("A word, or a whole play")).to_be_focused()
    for word, answer in [("hradem", "Not valid"), ("nesu", "Valid")]:
        page.keyboard.type(f"{word}\n")
        verdict(page).to_have_text(answer)
        page.wait_for_load_state()


def test_proposal_sign_in_ruling_and_changed_verdict(server, jana, open_page):
    reason = "<script>document.title = 'run'</script>"
    player = open_page(f"{server.url}/?word=blog")
    verdict(player).to_have_text("Probably not valid")
    player.get_by_text("Propose that the committee admit it").tap()
    player.get_by_label("Why?").fill(reason)
    player.get_by_role("button", name="Send the proposal").tap()
    expect(player.get_by_role("status")).to_contain_text("waiting for the committee")

    member = open_page(f"{server.url}/committee", size=DESKTOP)
    member.get_by_role("link", name="Sign in").click()
    member.get_by_label("Name").fill("Jana")
    member.get_by_label("Password").fill(PASSWORD)
    member.get_by_role("button", name="Sign in").click()
    member.get_by_role("link", name="Waiting proposals (1)").click()
    expect(member.get_by_role("article")).to_contain_text(reason)
    member.get_by_role("link", name="Make a ruling").click()
    member.get_by_label("Headword and all forms").check()
    member.get_by_label("Word class").select_option("noun")
    member.get_by_label("Gender").select_option("mi")
    member.get_by_role("button", name="Show what will change").click()
    expect(member.locator("[data-group=to_valid]")).to_contain_text("blog, blogy")
    member.get_by_role("button", name="Save the ruling").dblclick()
    expect(member.get_by_text("No proposal is waiting")).to_be_visible()

    player.reload()
    verdict(player).to_have_text("Valid")
    expect(player.get_by_role("article")).to_contain_text(reason)
    expect(player).to_have_title("Valid: blog · slovo")


def test_a_chosen_ruleset_holds_at_once_in_the_finder_and_in_print(server, open_page):
    page = open_page(server.url)
    page.get_by_label("Rules").select_option("cas")
    page.goto(f"{server.url}/find")
    expect(page.locator("#rules")).to_have_value("cas")
    page.locator("#rules").select_option("cas-plus")
    page.goto(f"{server.url}/committee/short-words")
    expect(page.locator("#rules")).to_have_value("cas")  # the finder's choice is not kept
    page.locator("#rules").select_option("kriskros")
    verdict(page).to_contain_text("Kris Kros")


@pytest.mark.parametrize("language", ["cs", "en"])
def test_the_pages_fit_a_phone_and_every_control_has_a_name(server, open_page, language):
    page = open_page(server.url, language=language)
    for path in (
        f"/?word=xyzzy+hradem+{'m' * 60}",
        "/headword?word=zelený",
        "/committee",
        "/committee/forms?_rules=kriskros&_versus=cas",
        "/committee/rules",
        "/committee/why?word=ženu",
        "/committee/short-words",
        "/-/login",
    ):
        page.goto(server.url + path)
        assert fits_the_screen(page), path
        assert page.get_by_role("banner").bounding_box()["height"] < 60
        controls = page.locator("input:not([type=hidden]), select, textarea")
        assert controls.evaluate_all("all => all.every(control => control.labels.length)"), path
