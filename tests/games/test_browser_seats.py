"""Two phones with no referee, and a scorer's slips, in Chromium."""

import pytest

from service.games.games import Games
from service.games.links import control_path, watch_path
from tests.support.browser import fits_the_screen
from tests.support.game_page import Device, expect

pytestmark = pytest.mark.browser


@pytest.fixture
def phones(open_page, server, home):
    """Starts a game, and gives a phone at each of these links. None is the control link."""

    def start(game, *seats, players=("Jana", "Petr"), **options):
        stored = Games(home).start({"game": game, "players": list(players), **options})
        return [Device(open_page(server.url + control_path(stored, seat))) for seat in seats]

    return start


def move(home, type, **fields):
    return Games(home).move(1, {"type": type, **fields})


def test_the_host_sits_down_and_the_clock_waits_for_the_guest(phones, open_page, server, home):
    [host] = phones("kriskros", None, dealt=True, first=1)
    host["#seating >> text=I am Jana"].click()
    expect(host["#waiting"]).to_contain_text("joined: Petr")
    expect(host["#seating .qr"]).to_be_in_viewport()
    assert fits_the_screen(host.page)
    assert Games(home).get(1).context.now == 0

    guest = Device(open_page(host["#link-invite-2"].input_value()))
    for part in ("#waiting", "#seating"):
        expect(host[part]).to_be_hidden()
    assert Games(home).get(1).context.now > 0
    for phone, name in ((host, "Jana"), (guest, "Petr")):
        phone.page.goto(server.url + "/games")
        phone[".game-list a:has-text('Petr')"].click()
        expect(phone["h1"]).to_contain_text(f"· {name}")
    guest.page.goto(server.url + "/games/1")
    expect(guest["h1"]).to_contain_text("· Petr")
    assert guest["#to-referee, #seat-links"].count() == 0

    host.press("Share")
    host["#to-referee"].click()
    host.press("Petr: show my tiles")
    expect(host["#question"]).to_contain_text("Petr plays on their own device")


def test_the_host_s_screen_keeps_out_of_the_guest_s_grid(phones, home):
    host, _guest = phones("knister", None, 0, dealt=True)
    expect(host["#seating a:visible"]).to_have_text(["I am Petr"])
    expect(host[".knister-sheet:visible h2"]).to_have_text("Petr")
    expect(host[".knister-sheet:visible th"]).to_have_text([*"12345ABCDE"])
    host.move("C3", ".knister-sheet:visible")
    host["[data-key=tab-0]"].click()
    host.press("A1", ".knister-sheet:visible")
    expect(host["#question"]).to_contain_text("Jana plays on their own device")
    assert Games(home).get(1).state.waiting == (0,)


@pytest.mark.parametrize("seat", [0, None])
def test_another_s_move_leaves_a_field_and_an_open_form_alone(phones, home, seat):
    [jana] = phones("scracker", seat, players=("Jana", "Petr", "Eva", "Ota"), dealt=True, seed=3)
    for _ in range(8):
        game = move(home, "exchange")
    move(home, "words", player=1, words=[game.state.deal.dice[0]])
    if seat is None:
        jana.press("Jana: show my cards")
    expect(jana["#game"]).to_have_attribute("data-seq", "9")
    jana["section[aria-label=Petr] summary"].click()
    jana["details[open] [type=number]"].first.fill("2")
    field = jana["#word"].element_handle()
    field.focus()
    jana.page.keyboard.type("dopje")
    for _ in range(2):
        jana.page.keyboard.press("ArrowLeft")
    move(home, "words", player=2)
    expect(jana["#game"]).to_have_attribute("data-seq", "10")
    jana.page.keyboard.type("ře")
    expect(jana["#word"]).to_have_value("dopřeje")
    assert field.evaluate("field => field === document.activeElement")
    expect(jana["details[open] [type=number]"].first).to_have_value("2")

    jana.press("No word")
    expect(jana["#question"]).to_contain_text("DOPŘEJE")
    jana.press("Cancel", "#question")
    jana["#word"].fill(game.state.deal.dice[0])
    jana.move("Lay")
    assert Games(home).get(1).state.deal.shown[0].word


def test_the_notice_of_an_undo_goes_with_the_next_move(phones, home):
    [jana] = phones("knister", 0)
    jana.move("8", ".pad")
    jana.move("↶ Undo")
    expect(jana["#told"]).to_contain_text("a throw of 8")
    move(home, "points", player=1, points=1, reason="for patience")
    expect(jana["#told"]).to_be_hidden()


def test_a_struck_turn_gives_later_plays_to_others_on_a_confirmation(phones, home):
    [scorer] = phones("kriskros", None, turn_seconds=0)
    move(home, "pass")
    move(home, "play", position="8H", word="les")
    scorer.sees_scores(0, 6)
    for answer, scores in (("Cancel", (0, 6)), ("Yes, correct it", (6, 0))):
        scorer.press("Correct")
        scorer["#moves summary"].last.click()
        scorer.press("Strike it out", "#moves [open]")
        expect(scorer["#question"]).to_contain_text("LES 8H, 6 points: Petr → Jana")
        scorer.press(answer, "#question")
        scorer.sees_scores(*scores)


def test_a_forgotten_round_is_entered_move_by_move_and_recorded_whole(phones, home):
    [scorer] = phones("knister", None)
    move(home, "throw", sum=8)
    expect(scorer["#game"]).to_have_attribute("data-seq", "1")
    scorer.press("Correct")
    scorer["#moves summary"].click()
    scorer.press("Insert a move before it")
    scorer.press("5", ".pad")
    expect(scorer["#correcting"]).to_contain_text("the rest of the missing turn")
    scorer.press("A1", "section[aria-label=Jana]")
    scorer.press("B2", "section[aria-label=Petr]")
    expect(scorer["#question"]).to_contain_text("a throw of 8 (round 2): Jana → Petr")
    scorer.move("Yes, correct it")
    expect(scorer["#correcting"]).to_be_hidden()
    assert Games(home).get(1).state.throws == (5, 8)


def test_eight_tabs_follow_a_game_and_leave_room_for_a_move(phones, server, home):
    [first] = phones("knister", None)
    tabs = [first]
    for _ in range(7):
        tabs.append(Device(first.page.context.new_page()))
        tabs[-1].page.goto(server.url + watch_path(Games(home).get(1)), timeout=15_000)
        expect(tabs[-1]["#game"]).to_have_attribute("data-seq", "0")
    first.move("8", ".pad")
    for tab in tabs:
        expect(tab[".knister-throw"]).to_have_text("8")
