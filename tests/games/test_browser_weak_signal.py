"""Every game in Chromium, with a slow line and with a reply that is lost."""

import pytest

from service.games.games import Games
from service.games.links import control_path
from tests.support.game_page import Device, expect

pytestmark = pytest.mark.browser

MOVES, FOLLOWING = "**/api/games/1/moves?*", "**/api/games/1?*"
THROWN = [{"type": "throw", "dice": [4, 1, 1, 2, 3, 6]}]
CHIPS = {"variant": "chips", "ante": 20}
# Options, earlier moves, two buttons whose second tap would be another move, and what is meant.
GAMES = {
    "kriskros": ({"turn_seconds": 0}, [], ("Pass", "Pass"), [("pass", 0), ("pass", 1)]),
    "scrabble": ({}, [], ("Pass", "Pass"), [("pass", 0), ("pass", 1)]),
    "scracker": (
        CHIPS,
        [{"type": "throw", "dice": ["A", "E", "O"]}],
        ("Bet", "Raise"),
        [("raise", 1), ("raise", 2)],
    ),
    "qwixx": ({}, THROWN, ("Everyone is done", "blue 7"), [("next", 0), ("cross", 0)]),
    "knister": ({"dealt": True}, [], ("C3", "C3"), [("write", 0), ("write", 1)]),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_slow_and_a_lost_reply_each_leave_one_move(open_page, server, home, game):
    options, earlier, (first, second), meant = GAMES[game]
    games = Games(home)
    stored = games.start({"game": game, "players": ["Jana", "Petr", "Eva"], **options})
    for move in earlier:
        games.move(1, move)

    def recorded():
        moves = games.get(1).moves("en")[len(earlier) :]
        return [(move["type"], move["player"]) for move in moves]

    phone, held = Device(open_page(server.url + control_path(stored))), []
    phone.page.route(FOLLOWING, lambda route: route.abort())
    phone.page.reload()

    # The server has the move, but the page has not heard so.
    phone.page.route(MOVES, lambda route: held.append((route, route.fetch())))
    phone.press(first)
    expect(phone["#sending"]).to_be_visible()
    phone.press(first)
    phone.until(lambda: held)
    held[0][0].fulfill(response=held[0][1])
    expect(phone["#sending"]).to_be_hidden()
    assert recorded() == meant[:1]
    phone.page.wait_for_timeout(700)

    phone.page.unroute(MOVES)
    phone.page.route(MOVES, lambda route: (route.fetch(), route.abort()))
    phone.press(second)
    expect(phone["#trouble"]).to_contain_text("do not enter it again")
    phone.press(second)
    phone.page.unroute(FOLLOWING)
    expect(phone["#game"]).to_have_attribute("data-seq", str(games.get(1).seq))
    for notice in ("#trouble", "#sending", "#offline"):
        expect(phone[notice]).to_be_hidden()
    assert recorded() == meant
    phone.page.unroute_all(behavior="ignoreErrors")
