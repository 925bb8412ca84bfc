"""Scracker, Qwixx and Knister on two phones at once, in Chromium."""

import pytest

from service.games.games import Games
from service.games.links import control_path
from tests.support.browser import fits_the_screen
from tests.support.game_page import Device, expect

pytestmark = pytest.mark.browser

MOVES = "**/api/games/1/moves?*"


@pytest.fixture
def seated(open_page, server, home):
    """Starts a game, and gives a phone at each of these links. None is the control link."""

    def start(game, seats=(0, 1), **options):
        stored = Games(home).start({"game": game, "players": ["Jana", "Petr"], **options})
        return [Device(open_page(server.url + control_path(stored, seat))) for seat in seats]

    return start


def at_once(*taps):
    """Each phone's move is sent before any has arrived. A tap is a phone and a function of it."""
    held = []
    for count, (phone, tap) in enumerate(taps, 1):
        phone.page.route(MOVES, lambda route: held.append(route), times=1)
        tap(phone)
        phone.until(lambda count=count: len(held) == count)
    for route in held:
        route.continue_()
    for phone, _ in taps:
        expect(phone["#sending"]).to_be_hidden()
        phone.lift_finger()


def press(name, within="body"):
    return lambda phone: phone.press(name, within)


def told(home):
    return sorted(move["text"] for move in Games(home).get(1).moves("en"))


def test_in_knister_each_keeps_their_grid_and_takes_back_only_their_own(seated, home):
    jana, petr = seated("knister")
    assert petr[".pad"].count() == 0
    jana.move("8", ".pad")
    expect(petr[".awaited"]).to_have_text("Round 1: write 8.")
    jana.move("A1")
    expect(jana[".awaited"]).to_contain_text("Still to write: Petr")
    expect(petr["#undo"]).to_be_disabled()
    jana.move("↶ Undo")
    at_once((jana, press("C3")), (petr, press("E5")))
    for phone, name in ((jana, "Jana"), (petr, "Petr")):
        expect(phone[".knister-sheet:visible h2"]).to_have_text(name)
        expect(phone["#trouble"]).to_be_hidden()
    assert told(home)[:1] + told(home)[2:] == ["Jana: 8 in C3 (round 1)", "Petr: 8 in E5 (round 1)"]


def test_in_qwixx_crosses_at_once_both_count(seated, home):
    jana, petr = seated("qwixx", board="a")
    Games(home).move(1, {"type": "throw", "dice": [4, 1, 1, 2, 3, 6]})
    expect(petr["section[aria-label=Jana] button"]).to_have_count(0)
    jana.press("Everyone is done")
    expect(jana["#question"]).to_contain_text("Still deciding: Petr")
    jana.press("Cancel", "#question")
    jana.lift_finger()
    at_once((jana, press("red 5")), (petr, press("yellow 5")))
    for phone in (jana, petr):
        expect(phone[".player .score"]).to_have_text(["1", "1"])
        expect(phone["#trouble"]).to_be_hidden()
        expect(phone["section[aria-label=Petr] .pawn"]).to_have_text("P")
    jana.move("Everyone is done")
    assert Games(home).get(1).state.phase == "colour"


def test_in_scracker_each_sees_their_cards_and_both_lay_at_once(seated, home):
    jana, petr = seated("scracker", dealt=True, seed=3)
    for phone, other in ((jana, "Petr"), (petr, "Jana")):
        expect(phone[".playing-card:not(.back)"].first).to_be_visible()
        expect(phone[f"section[aria-label={other}] .playing-card.back"]).to_have_count(5)
    assert petr[".turn button"].count() == 0
    for _ in range(4):
        Games(home).move(1, {"type": "exchange"})
    vowel = Games(home).get(1).state.deal.dice[0].lower()
    petr["#word"].fill(vowel)
    at_once((jana, press("No word")), (petr, press("Lay")))
    assert {"Jana: no word", f"Petr: {vowel.upper()}"} <= set(told(home))


def test_of_two_controlling_phones_one_bets_and_control_is_taken_back(seated, home):
    referee, other = seated("scracker", seats=(None, None), variant="chips", dealt=True)
    referee["[name=raise]"].fill("7")
    referee.press("Petr: show my cards")
    expect(referee[".turn .playing-card"]).to_have_count(5)
    expect(referee["[name=raise]"]).to_have_value("7")
    other["[name=raise]"].fill("7")
    at_once((referee, press("Bet")), (other, press("Bet")))
    assert told(home) == ["Petr: a bet of 7 chips"]
    assert referee["#trouble:visible"].count() + other["#trouble:visible"].count() == 1

    referee.press("Share")
    referee.press("Take control back", "#links")
    referee.press("Take control back", "#question")
    expect(other["#cancelled"]).to_be_visible()
    assert other["#game button"].count() == 0
    expect(referee["#undo"]).to_be_enabled()


def test_a_throw_is_corrected_and_points_are_taken_under_long_names(seated, home):
    [phone] = seated("knister", seats=[None], players=["W" * 30, "Petr"])
    for move in ({"type": "throw", "sum": 8}, *[{"type": "write", "cell": "C3"}] * 2):
        Games(home).move(1, move)
    expect(phone["#game"]).to_have_attribute("data-seq", "3")
    phone.press("Correct")
    phone["#moves summary"].last.click()
    phone.press("Correct it", "#moves [open]")
    expect(phone["#correcting"]).to_contain_text("a throw of 8")
    phone.move("9", ".pad")
    expect(phone["#told"]).to_contain_text("a throw of 9")
    phone.press("Correct")
    phone["#corrections summary"].first.click()
    phone["[name=amount]"].fill("3")
    phone["[name=reason]"].fill("late")
    phone.move("Take away")
    expect(phone[".adjustments"]).to_contain_text("−3 (late)")
    assert fits_the_screen(phone.page)
    state = Games(home).get(1).state
    assert (state.scores, [grid[12] for grid in state.grids]) == ((-3, 0), [9, 9])
