"""A person at the page of a crossword game."""

import time

from rules.games.board.notation import read_position
from tests.support.browser import lift_finger


def expect(locator):
    from playwright.sync_api import expect

    return expect(locator)


class Device:
    def __init__(self, page):
        self.page = page

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def press(self, name, within="body"):
        self[within].get_by_role("button", name=name, exact=True).first.click()

    def move(self, name, within="body"):
        """Press a button that records something."""
        seq = self["#game[data-seq]"].get_attribute("data-seq")
        self.press(name, within)
        expect(self["#game"]).not_to_have_attribute("data-seq", seq)
        self.lift_finger()

    def move_warned(self, name, warning, within="body"):
        """Press a button whose move is asked about first, and agree."""
        self.press(name, within)
        expect(self["#question"]).to_contain_text(warning)
        self.move(self["#question-yes"].inner_text(), "#question")

    def until(self, condition):
        for _ in range(400):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("it did not happen in 20 s")

    def lift_finger(self):
        lift_finger(self.page)

    def double_click(self, x, y):
        """The clicks carry their own times, so that a busy machine does not pull them apart."""
        session, began = self.page.context.new_cdp_session(self.page), time.time()
        for step, type in enumerate(["mousePressed", "mouseReleased"] * 2):
            event = {"type": type, "x": x, "y": y, "button": "left", "clickCount": 1 + step // 2}
            session.send("Input.dispatchMouseEvent", event | {"timestamp": began + step * 0.03})

    def choose(self, position):
        square, across = read_position(position)
        self[f"[data-square={square}]"].click()
        if self[".cursor.across"].count() != across:
            self[f"[data-square={square}]"].click()

    def tap(self, position, letters):
        """`letters` are the pad's keys, apart."""
        self.choose(position)
        for letter in letters.split():
            self.press(letter, ".composer .pad")

    def type(self, position, word):
        self.choose(position)
        self.page.keyboard.type(word)

    def confirm(self):
        self[".composer-row .primary"].click()
        expect(self[".square.draft"]).to_have_count(0)
        self.lift_finger()

    def sees_scores(self, *scores):
        expect(self[".players b"]).to_have_text([str(score).replace("-", "−") for score in scores])


def start_game(open_page, server, game, names=("Jana", "Petr"), *, dealt=False, **device):
    """Through the form. Gives the controlling device."""
    page = open_page(f"{server.url}/games/new?game={game}", **device)
    for seat, name in enumerate(names):
        if seat > 1:
            page.locator("#add-player").click()
        page.locator("#players input").nth(seat).fill(name)
    if dealt:
        page.locator("[name=dealt][value=dealt]").check()
    page.locator("#begin").click()
    expect(page.locator(".square")).to_have_count(225)
    return Device(page)


def open_game(open_page, server, options, **device):
    """Through the API, for options that the form does not offer."""
    links = server.http.post("/api/games", json={"players": ["Jana", "Petr"], **options}).json()
    page = open_page(server.url + links["links"]["control"], **device)
    expect(page.locator(".square")).to_have_count(225)
    return Device(page)
