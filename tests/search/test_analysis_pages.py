"""Hints, the computer and the review, in Chromium."""

import pytest

from service.games.games import Games
from tests.support.browser import DESKTOP, fits_the_screen
from tests.support.game_page import Device, expect, open_game

pytestmark = pytest.mark.browser


def take_the_best_play(device):
    device.press("Best plays")
    expect(device[".hints .play, .hints .plays :text('no valid play')"].first).to_be_visible()
    if not device[".hints .play"].count():
        device.press("Pass")
        if device.page.wait_for_timeout(500) or device["#question-yes"].is_visible():
            device["#question-yes"].click()
        return
    score = device[".hints .score"].first.inner_text()
    device[".hints .play"].first.click()
    expect(device[".square.draft"].first).to_be_visible()
    expect(device[".preview b"]).to_contain_text(score)
    device.confirm()


def test_the_computer_is_played_to_the_end_and_the_game_reviewed(open_page, server, few_tiles):
    page = open_page(f"{server.url}/games/new?game=scrabble")
    page.select_option("#computer", "expert")
    page.locator("#players input").fill("Jana")
    page.select_option("#tiles", few_tiles)
    page.select_option("#first", "listed")
    page.check("#hints")
    page.click("#begin")
    device = Device(page)

    expect(device[".own-rack .piece"]).to_have_count(7)
    device.type("8H", "".join(sorted(Games(server.home).get(1).state.supply.racks[0])))
    device.confirm()
    expect(device[".reply"]).to_contain_text("was challenged and taken back")
    while True:
        waiting = device[".hints form button, .result h2, .actions .primary"].filter(visible=True)
        expect(waiting.first).to_be_visible()
        if device[".hints form"].is_visible():
            take_the_best_play(device)
        elif device[".result"].is_visible():
            break
        else:
            device[".actions .primary"].click()
            expect(device[".result"]).to_be_visible()

    page.get_by_role("link", name="Review").click()
    state = Games(server.home).get(1).state
    expect(device["#totals td:nth-child(2)"]).to_have_text([str(n) for n in state.scores])
    expect(device[".chart polyline"]).to_have_count(2)
    expect(device["#turn"]).to_contain_text("withdrawn after a challenge")
    device["#turns tr"].nth(1).click()
    expect(device["#turn h2"]).to_contain_text("2. Robot")
    assert fits_the_screen(page)


def test_racks_of_a_real_table_are_typed_for_hints_and_for_the_review(open_page, server):
    device = open_game(open_page, server, {"game": "scrabble", "hints": True}, size=DESKTOP)
    device[".hints form input"].fill("xx")
    device.press("Best plays")
    expect(device[".hints .bad"]).to_contain_text("X")
    device[".hints form input"].fill("SEL")
    take_the_best_play(device)
    expect(device[".hints .play"]).to_have_count(0)
    device.type("9H", "xy")
    device.confirm()

    device.page.get_by_role("link", name="Review").click()
    expect(device["#review-notice"]).to_contain_text("For 2 turns the whole rack is not known")
    expect(device["#turns .badge.invalid"]).to_contain_text("XY")
    device["#turn input"].press("End")
    device.page.keyboard.type("nen?\n")
    expect(device["#review-notice"]).to_contain_text("For 1 turn ")
    device["#turn .play:has-text('Missed bonus')"].click()
    expect(device["#board .square.draft"]).to_have_count(7)
    device.press("More plays")
    expect(device["#turn .play"]).to_have_count(12)


def test_the_review_opens_on_chances_that_one_tap_sends_to_a_deck(open_page, server, slovo):
    device = open_game(open_page, server, {"game": "kriskros", "hints": True})
    for line, rack in enumerate(["chatyes", "ů", "ženyxút"], 1):
        for move in (["exchange", "1"], ["held", line, rack]):
            assert slovo("game", "move", 1, *move).status == 0
    page, sent = device.page, []

    def add_words(route):
        sent.append(route.request.post_data_json)
        route.fulfill(json={"added": 2, "path": "/games"})

    page.route("**/api/study/words*", add_words)
    page.get_by_role("link", name="Review").click()
    expect(device[".chance .board"]).to_have_count(2)
    expect(device[".chance"].filter(has_text="ŽENY")).to_contain_text("žena (noun, feminine)")
    expect(device[".chance"].filter(has_text="ŽENY").locator(".draft")).to_have_count(4)
    assert fits_the_screen(page)
    device["#chances [type=radio]"].last.check()
    expect(device["#learn-missed"]).to_be_hidden()
    device["#chances [type=radio]"].first.check()
    shown = device[".chance h3 [lang]"].all_inner_texts()
    device["#learn-missed"].click()
    page.wait_for_url("**/games")
    assert sent == [{"words": [word.lower() for word in shown], "rules": "kriskros"}]


def test_a_watcher_reads_the_names_in_the_review(open_page, server, slovo):
    options = {"game": "kriskros", "players": ["Jana", "Petr"]}
    watch = server.http.post("/api/games", json=options).json()["links"]["watch"]
    assert slovo("game", "move", 1, "8H", "les").status == 0
    page = open_page(server.url + watch)
    review = page.get_by_role("link", name="Review")
    expect(review).to_be_visible()
    page.context.clear_cookies()  # the link alone must do
    review.click()
    expect(page.locator("#totals")).to_contain_text("Jana")
    expect(page.locator(".back")).to_have_attribute("href", watch)
