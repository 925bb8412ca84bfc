"""From a lost game to a finished quiz, on a phone."""

import pytest

from service.games.games import Games
from tests.support.browser import fits_the_screen
from tests.support.game_page import expect, open_game

pytestmark = pytest.mark.browser

# Jana exchanges twice with a word on her rack, and Petr wins with LES.
MOVES = [
    "exchange 1",
    "held 1 chatyďx",
    "8H les",
    "exchange 1",
    "held 3 ženyxút",
    "end",
    "ženyxút",
    "aa",
]


def test_a_lost_game_leads_to_a_finished_quiz(open_page, server, slovo):
    device = open_game(open_page, server, {"game": "kriskros"})
    page = device.page
    for move in MOVES:
        made = slovo("game", "move", 1, *move.split())
        assert made.status == 0, made.err
    jana, petr = Games(server.home).get(1).state.scores
    assert jana < petr
    expect(device[".result"]).to_contain_text("Petr")

    page.get_by_role("link", name="Review").click()
    expect(device[".chance"]).to_have_count(2)
    missed = device[".chance h3 [lang]"].all_inner_texts()
    device["#learn-missed"].tap()
    page.get_by_label("What shall we call you?").fill("Jana")
    assert fits_the_screen(page)
    page.get_by_role("button", name="Start the quiz").tap()

    for tile in missed[0].lower().replace("ch", "#"):
        device[f"button.tile[value='{tile.replace('#', 'ch')}']"].first.tap()
    assert fits_the_screen(page)
    page.get_by_role("button", name="Check").tap()
    expect(device["h1"]).to_have_text("Right!")
    page.get_by_role("link", name="Next").tap()

    page.get_by_role("button", name="I don't know").tap()
    expect(device[".study-answers"]).to_contain_text(missed[1])
    expect(device[".study-answers"]).to_contain_text("(noun")
    assert fits_the_screen(page)
    page.get_by_role("link", name="Next").tap()

    expect(device["h1"]).to_have_text("Finished!")
    expect(device["main"]).to_contain_text("Right answers: 1 of 2.")
    expect(device["[data-count=learnt]"]).to_have_text("1")
    assert fits_the_screen(page)
    for language in ("cs", "en"):
        other = open_page(f"{server.url}/study", language=language)
        expect(other.locator("main")).not_to_contain_text("Jana")
        assert other.locator(".masthead").bounding_box()["height"] < 60  # the menu is one line
