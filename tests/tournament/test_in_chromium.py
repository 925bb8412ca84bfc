import re

import pytest
from playwright.sync_api import expect

from service.games.games import Games
from tests.support.browser import DESKTOP, PROJECTOR, fits_the_screen

pytestmark = pytest.mark.browser


def type_scores(page, *scores):
    for seat, score in enumerate(scores):
        page.locator(f"[name=score{seat}]").fill(str(score))


def test_three_rounds_with_two_tables_at_once_and_a_restart(server, open_page, home):
    director = open_page(f"{server.url}/tournaments", size=DESKTOP)
    director.fill("#name", "Jaro")
    director.select_option("#seats", "3")
    rows = "".join(f"Žák {name};Škola {n % 3}\r\n" for n, name in enumerate("ABCDEF"))
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": rows.encode("utf-16")}
    director.set_input_files("#players-file", file)
    expect(director.locator("#players")).to_have_value(re.compile("Žák F;Škola 2"))
    director.get_by_role("button", name="Start the tournament").click()
    director.get_by_role("link", name="On to the pairings").click()
    phones = [open_page(f"{server.url}/tournaments") for _ in range(2)]
    hall = None
    for round in (1, 2, 3):
        director.get_by_role("button", name=f"Draw round {round}").click()
        director.get_by_role("button", name="Start the clock").click()
        hall = hall or open_page(
            director.get_by_role("link", name="The hall's page").get_attribute("href"),
            size=PROJECTOR,
        )
        expect(hall.locator("#pairings h2")).to_have_text(f"Round {round}")
        expect(hall.get_by_role("timer")).to_have_text(re.compile(r"4\d:\d\d"))
        for phone, link in zip(phones, director.locator("section h3 a").all(), strict=True):
            phone.goto(server.url + link.get_attribute("href"))
            type_scores(phone, 300, 200, 100)
            assert fits_the_screen(phone)
        if round == 2:
            server.restart()
        if round == 3:
            phones.pop().get_by_role("button", name="Referee the game").click()
            games = Games(home)
            expect(director.get_by_role("link", name="refereed in slovo")).to_be_visible()
            games.move(1, {"type": "end"})
            for tile in "abx":
                games.move(1, {"type": "leftovers", "tiles": [tile]})
        for phone in phones:  # no click waits for its answer
            phone.evaluate("setTimeout(() => document.querySelector('form.card').submit())")
        for phone in phones:
            expect(phone.get_by_text("The result is in.")).to_be_visible()
    director.get_by_role("button", name="Finish the tournament").click()
    expect(hall.get_by_role("heading", name="Final standings")).to_be_visible()
    points = hall.locator(".standings").first.locator("tbody td:nth-child(3)").all_inner_texts()
    assert (len(points), sum(map(float, points))) == (6, 9)
