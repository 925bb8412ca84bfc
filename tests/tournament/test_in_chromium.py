import re

import pytest
from playwright.sync_api import expect

from service.games.games import Games
from service.tournaments import links
from tests.support.browser import DESKTOP, PROJECTOR, fits_the_screen
from tests.support.tournament import end_game, scores, table_path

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
    director.get_by_role("button", name="Start the tournament").click()
    expect(director.locator(".roster tbody tr").last).to_contain_text("Žák F")
    director.get_by_role("button", name="Start the tournament").first.dblclick()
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
        expect(hall.locator("#pairings h2")).to_have_text(f"Round {round} of 3")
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


def started(tournaments, count):
    players = [
        {"name": f"Žák {n}", "school": f"ZŠ {n % 5}", "category": "mladší" if n % 2 else "starší"}
        for n in range(count)
    ]
    tournaments.start("jaro", {"game": "kriskros", "seed": 1}, players)
    tournaments.change(1, {"type": "round"})
    return tournaments.change(1, {"type": "clock"})


def test_the_director_a_phone_and_the_game_report_one_table(
    server, open_page, tournament, tournaments
):
    director = open_page(server.url + links.director_path(tournament.heading), size=DESKTOP)
    phone, referee = (open_page(server.url + table_path(tournament)) for _ in range(2))
    card = director.locator("#table-1")
    referee.get_by_role("button", name="Referee the game").click()
    referee.wait_for_url(re.compile("/games/1"))
    type_scores(card, 310, 200)  # while the phone's report arrives
    type_scores(phone, 300, 200)
    phone.get_by_role("button", name="Save the result").click()
    expect(phone.get_by_text("The result is in.")).to_be_visible()
    director.keyboard.press("Enter")
    ended = end_game(tournaments.games, 1)
    told = "entered 310 : 200", "reported 300 : 200", f"ended {ended[0]} : {ended[1]}"
    for words in told:
        expect(card).to_contain_text(words)
        expect(phone.locator("#result")).to_contain_text(words)
    assert fits_the_screen(phone)
    tournaments.games.move(1, {"type": "undo"})
    expect(card).not_to_contain_text(told[2])
    assert scores(tournaments) == [(310, 200), None]
    card.get_by_role("button", name="Use this").click()
    expect(phone.get_by_text("The result is in.")).to_be_visible()
    assert scores(tournaments) == [(300, 200), None]


def test_a_director_types_slips_down_the_round(server, open_page, tournaments):
    heading = started(tournaments, 10).heading
    director = open_page(server.url + links.director_path(heading), size=DESKTOP)
    type_scores(director.locator("#table-5"), 55, 50)
    director.locator("#table-1 [name=score0]").focus()
    for first, second in (("300", "-5"), ("", "k"), ("3oo", "1"), ("7", "8")):
        director.keyboard.type(first)
        director.keyboard.press("Enter" if first == "7" else "Tab")
        director.keyboard.type(second)
        director.keyboard.press("Enter")
    expect(director.locator("#table-3")).to_contain_text('The score "3oo"')
    expect(director.locator(".done")).to_have_count(3)
    assert scores(tournaments) == [(300, -5), (0, None), None, (7, 8), None]
    director.get_by_role("button", name="Stop the clock").click()
    expect(director.get_by_role("button", name="Start the clock")).to_be_visible()
    expect(director.locator("#table-5 [name=score0]")).to_have_value("55")


ROWS_IN_VIEW = """() => [...document.querySelectorAll("tbody th, .seats span")].filter((cell) => {
    const { left, top, bottom } = cell.getBoundingClientRect();
    const isOnTop = (y) => cell.contains(document.elementFromPoint(left + 4, y));
    return isOnTop(top + 2) && isOnTop(bottom - 2);
}).map((cell) => [cell.closest(".group").querySelector("h2").innerText, cell.innerText].join())"""
HEADINGS_IN_VIEW = """() => [...document.querySelectorAll("[data-scrolls]")].every((column) => {
    const { left, top } = column.getBoundingClientRect();
    return document.elementFromPoint(left + 20, top + 10).matches("h2");
})"""


def test_the_hall_shows_everything_in_turn_and_says_when_it_is_cut_off(
    server, open_page, tournaments
):
    hall = open_page(
        server.url + links.hall_path(started(tournaments, 47).heading), size=(1280, 720)
    )
    hall.clock.install()
    hall.reload()
    seen = set()
    for _ in range(14):
        seen.update(hall.evaluate(ROWS_IN_VIEW))
        assert hall.evaluate(HEADINGS_IN_VIEW)
        hall.clock.fast_forward(10_000)
    assert len(seen) == 46 + 47 + 47 + 5
    assert hall.evaluate("document.documentElement.scrollHeight <= innerHeight")
    server.stop()
    expect(hall.get_by_text("The server does not answer")).to_be_visible()
    expect(hall.get_by_role("timer")).to_be_hidden()
    server.start()
    expect(hall.get_by_role("timer")).to_be_visible()
    tournaments.renew_key(1)
    expect(hall.get_by_text("This link no longer works")).to_be_visible()
