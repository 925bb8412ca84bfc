"""Every game from two seats in Chromium: doubled taps and Enters record what single ones do."""

import time
from itertools import takewhile

import pytest

from rules.games.knister.referee import CELL_NAMES
from service.games.games import Games
from service.games.links import control_path
from tests.support.game_page import Device, expect

pytestmark = pytest.mark.browser

GAP = 0.15  # seconds between the halves of a double tap


class Phone(Device):
    """A second half comes once the page has answered the first, which is the worst moment.

    It bears a time just after the first, so a slow machine does not turn it into a new gesture.
    """

    def __init__(self, page):
        super().__init__(page)
        self.input = page.context.new_cdp_session(page)

    def sit(self, url, table):
        self.table = table
        self.page.goto(url)

    def tap(self, selector):
        self.table.settle()
        target = self[selector].first
        target.click(trial=True)
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        touches = [
            {"type": "touchStart", "touchPoints": [point]},
            {"type": "touchEnd", "touchPoints": []},
        ]
        self._gesture("Input.dispatchTouchEvent", touches)

    def tap_and_agree(self, selector):
        self.tap(selector)
        if self["#question"].is_visible():
            self.tap("#question-yes")

    def push(self, name, within="body"):
        self.tap(f'{within} >> role=button[name="{name}"]')

    def enter(self, selector=None, text=None):
        self.table.settle()
        if text:
            self[selector].fill(text)
        elif selector:
            self[selector].first.focus()
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
        presses = [key | {"type": "keyDown", "text": "\r"}, key | {"type": "keyUp"}]
        self._gesture("Input.dispatchKeyEvent", presses)

    def _gesture(self, method, events):
        self.lift_finger()
        began = time.time()
        for half in range(2 if self.table.doubles else 1):
            for event in events:
                self.input.send(method, event | {"timestamp": began + half * GAP})
            self.table.settle()


class Table:
    def __init__(self, server, phones, options, doubles):
        self.games, self.phones, self.doubles = Games(server.home), phones, doubles
        started = self.games.start({"players": ["Jana", "Petr"], "seed": 4, **options})
        self.id = started.id
        for seat, phone in enumerate(phones):
            phone.sit(server.url + control_path(started, seat), self)

    @property
    def game(self):
        return self.games.get(self.id)

    @property
    def to_move(self):
        return self.phones[self.game.state.turn]

    def until_over(self, most):
        return takewhile(lambda _: not self.game.summary.over, range(most))

    def settle(self):
        for phone in self.phones:
            phone.page.evaluate("new Promise(requestAnimationFrame)")
            expect(phone["#sending"]).to_be_hidden()
        for phone in self.phones:
            expect(phone["#game"]).to_have_attribute("data-seq", str(self.game.seq))

    def events(self):
        return [{name: each[name] for name in each if name != "at"} for each in self.game.events]


def crossword(table, jana, petr):
    jana.push("Pass")
    petr.push("Exchange")
    petr.tap("dialog[open] .piece")
    petr.push("Exchange", "dialog[open]")
    letters = [tile for tile in table.game.state.supply.racks[0] if tile != "?"][:4]
    if table.game.game == "kriskros":
        jana.lift_finger()
        jana.type("8H", "".join(letters))
        jana.enter()
    else:
        for letter, column in zip(letters, "HIJK", strict=True):
            jana.tap(f".own-rack .piece[data-piece='{letter}']:not(.gap)")
            jana.tap(f"[data-square={column}8]")
        jana.push("Confirm")
    petr.push("Challenge")
    expect(jana[".status"]).to_contain_text("Accept the recommendation together")
    jana.tap(".accept")
    expect(jana["#waiting"]).to_contain_text("Still to accept: Petr")
    petr.tap(".accept")
    for turn in table.until_over(10):
        if turn == 2 and table.game.game == "kriskros":  # passes end no game on an empty board
            rack = table.game.state.supply.racks[table.game.state.turn]
            table.to_move.type("8H", "".join([tile for tile in rack if tile != "?"][:4]))
            table.to_move.enter()
        table.to_move.tap_and_agree("role=button[name=/^(Pass|Give up the correction)$/]")


def chips(table, jana, petr):
    for face in "AAE":
        jana.tap(f".faces [aria-label^='{face} (']")
    jana.push("↶ Undo")
    for face in "AEO":
        jana.tap(f".faces [aria-label^='{face} (']")
    petr.enter("[name=raise]", "2")
    jana.enter("[name=raise]", "3")
    petr.tap("[data-key=move-call]")
    petr.tap(".faces button")
    petr.tap("[data-key=move-check]")
    jana.tap("[data-key=move-fold]")
    jana.tap("#question-yes")
    petr.enter("[data-key=move-deal]")
    for _ in table.until_over(30):  # Jana runs out of chips
        moves = ("[data-key=move-deal]", "[data-key=move-fold]", ".faces button")
        choices = [(jana, move) for move in moves] + [(petr, "[data-key=move-check]")]
        phone, move = next((who, move) for who, move in choices if who[move].count())
        phone.tap_and_agree(move)


def scracker(table, jana, petr):
    for phone in (jana, petr, jana, petr):
        phone.tap(".given button")
        phone.tap("[data-key=move-exchange]")
    for phone in (jana, petr):
        phone.tap(".dice button")
    jana.enter("#word")
    petr.tap("[data-key=move-words]")
    petr.tap("#question-yes")
    petr.tap("section[aria-label=Jana] summary")
    petr.tap("details[open] [data-key$=-yes]")
    jana.tap("[data-key=move-score]")
    petr.tap("[data-key=move-deal]")


def qwixx(table, jana, petr):
    for active, other in ((jana, petr), (petr, jana)):
        for pips in "331236":
            active.push(pips, ".pad")
        active.tap(".own button.offered")
        active.push("Everyone is done")
        (active.enter if active is jana else active.tap)("#question-yes")
        active.tap("[data-key=next]")
        assert other["#trouble"].is_hidden()
    for active in (jana, petr) * 3 + (jana,):  # until her fourth misthrow
        for pips in "331236":
            active.push(pips, ".pad")
        for _ in range(2):
            active.tap_and_agree("[data-key=next]")


def knister(table, jana, petr):
    jana.push("8", ".pad")
    jana.push("↶ Undo")
    jana.push("9", ".pad")
    petr.push("A1")
    petr.push("↶ Undo")
    jana.push("C3")
    petr.push("B2")
    petr.enter("[data-key=sum-7]")
    petr.enter("[aria-label=A1]")
    jana.push("E5")
    free = [[cell for cell in CELL_NAMES if cell not in own] for own in ("C3 E5", "A1 B2")]
    for turn, cells in enumerate(zip(*free, strict=True)):
        table.phones[turn % 2].push(str(2 + turn % 11), ".pad")
        for phone, cell in zip(table.phones, cells, strict=True):
            phone.push(cell)


DEALT = {"dealt": True, "first": 0, "turn_seconds": 0}
CHALLENGED = "pass exchange play challenge agree agree"
# The options, how it is played, and the events that it leaves.
GAMES = {
    "kriskros": ({"game": "kriskros", **DEALT}, crossword, f"{CHALLENGED} pass pass"),
    "scrabble": ({"game": "scrabble", **DEALT}, crossword, f"{CHALLENGED} pass pass"),
    "chips": (
        {"game": "scracker", "variant": "chips", "chips": 7},
        chips,
        "throw correct throw raise raise call throw check fold deal",
    ),
    "scracker": (
        {"game": "scracker", "dealt": True},
        scracker,
        f"{'exchange ' * 4}words words vote score best deal",
    ),
    "qwixx": ({"game": "qwixx"}, qwixx, "throw cross next next " * 2),
    "knister": (
        {"game": "knister"},
        knister,
        "throw correct throw write correct write write throw write write",
    ),
}


@pytest.mark.parametrize("game", GAMES)
def test_doubled_gestures_record_the_same_events(open_page, server, game):
    options, play, expected = GAMES[game]
    phones, recorded = [Phone(open_page("about:blank")) for _ in range(2)], []
    for doubles in (False, True):
        table = Table(server, phones, options, doubles)
        play(table, *phones)
        recorded.append(table.events())
        assert table.game.summary.over or game == "scracker"  # the host ends that one
        assert all(phone["#trouble"].is_hidden() for phone in phones)
    assert [event["type"] for event in recorded[0]][: len(expected.split())] == expected.split()
    assert recorded[1] == recorded[0]
