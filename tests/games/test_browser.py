"""Whole games in Chromium."""

import re
from collections import Counter

import pytest

from rules.games.board.placement import full_set
from service.games.games import Games
from tests.support.browser import PROJECTOR, TABLET, fits_the_screen
from tests.support.game_page import Device, expect, open_game, start_game

pytestmark = pytest.mark.browser


def watcher_of(open_page, device):
    return Device(open_page(device["#link-watch"].input_value(), size=PROJECTOR))


def restart(server, device):
    server.stop()
    expect(device["#offline"]).to_be_visible()
    server.start()
    expect(device["#offline"]).to_be_hidden()


def run_down_the_clock(home, seconds):
    with Games(home).log.store.writing() as db:
        db.execute("UPDATE progress SET elapsed = elapsed + ?", (seconds,))


def test_kris_kros_on_a_phone(open_page, server, home):
    phone = start_game(open_page, server, "kriskros")
    screen = watcher_of(open_page, phone)
    expect(screen[".stand-in"]).to_contain_text("stand-in board")

    phone.tap("8H", "CH A blank T A")
    expect(phone[".preview"]).to_have_text("CHATA 1212 points")
    expect(phone[".clock"]).to_contain_text("announced")
    assert fits_the_screen(phone.page)
    for part in (".board", ".composer"):
        expect(phone[part]).to_be_in_viewport(ratio=0.99)
    phone.confirm()
    screen.sees_scores(12, 0)
    expect(screen["[data-square=H8]"]).to_have_text("CH4")
    expect(screen["[data-square=J8]"]).to_have_accessible_name("J8 T (blank)")

    phone.type("1A", "chata")
    phone.press("Confirm")
    phone.lift_finger()
    expect(phone[".preview"]).to_contain_text("The word CHATA would be on the board twice")
    for _ in range(4):
        phone.page.keyboard.press("Backspace")
    phone.page.keyboard.type("hradem")
    expect(phone[".preview"]).to_have_text("HRADEM 3636 points")  # and no word on its validity
    phone.confirm()

    phone.move("Challenge")
    expect(screen[".challenge"]).to_contain_text("instrumental")
    expect(screen[".status"]).to_have_text("Petr has one correction.")
    expect(phone[".clock"]).to_contain_text("0:1")
    phone.tap("A1", "H R A D")
    phone.confirm()
    screen.sees_scores(12, 27)

    run_down_the_clock(home, 20)
    restart(server, screen)
    phone.page.reload()
    phone.sees_scores(12, 27)
    expect(phone[".clock"]).to_contain_text(re.compile(r"0:[1-3]\d|0:40"))
    run_down_the_clock(home, 60)
    phone.page.reload()
    phone.move("Time is up: confirm the lost turn")
    expect(screen[".sheet"]).to_contain_text("out of time")

    phone.type("3C", "blb")
    phone.confirm()
    phone.move("Challenge")
    expect(screen[".status"]).to_have_text("Waiting for the referee.")
    assert screen[".challenge button"].count() == 0
    phone.move("Allow it")
    phone.move("Pass"), phone.press("Pass")
    expect(phone["#question"]).to_contain_text("This pass ends the game")
    phone.move("Yes, go on")
    for tiles in ("A A E E O O S S", "K K L L T T V blank"):
        for tile in tiles.split():
            phone.press(tile, ".offered")
        phone.move("Count them")
    screen.sees_scores(12 - 8, 27 + 10 - 7)
    expect(screen[".result"]).to_contain_text("Petr wins")


def test_a_dealt_scrabble_game_on_one_screen(open_page, server, home):
    tablet = open_game(
        open_page, server, {"game": "scrabble", "dealt": True, "seed": 4}, size=TABLET
    )
    screen = watcher_of(open_page, tablet)
    games = Games(home)
    assert tablet[".piece:visible"].count() == 0

    tablet.press("Petr: show my tiles")
    rack = [piece.upper() for piece in games.get(1).state.supply.racks[1]]
    expect(tablet[".own-rack .piece"]).to_have_count(7)
    tablet.tap("8H", " ".join(rack[:2]))
    tablet.confirm()
    assert tablet[".piece:visible"].count() == screen[".piece"].count() == 0

    restart(server, screen)
    tablet.press("Jana: show my tiles")
    expect(tablet[".own-rack .piece"]).to_have_count(7)
    tablet.press("Exchange")
    tablet.press("Y", "dialog[open]")
    tablet.move("Exchange", "dialog[open]")
    expect(screen[".sheet"]).to_contain_text("exchanged 1 tile")
    for _ in range(3):
        tablet.move("Pass")
    tablet.press("Pass"), tablet.move("Yes, go on")
    assert games.get(1).state.ending == "passes"
    screen.sees_scores(*games.get(1).state.scores)


def test_scrabble_played_out_then_stepped_through_and_downloaded(open_page, server, tmp_path):
    device = start_game(open_page, server, "scrabble", size=TABLET)
    screen = watcher_of(open_page, device)
    device.type("1A", "les")
    expect(device[".preview"]).to_contain_text("clause 3")
    device.choose("8H")  # the refused word moves with the tap
    device.page.reload()  # and survives a reload
    expect(device[".preview"]).to_have_text("LES 66 points")
    device.confirm()
    restart(server, screen)
    device.type("J6", "nos")  # through the S
    device.confirm()
    device.type("H8", "?watt")
    device.confirm()
    device.move("↶ Undo")
    device.press("End the game")
    device.move("End it now")
    device.move("None are left")
    device.press("X", ".offered")
    device.move("Count them")
    screen.sees_scores(6 + 10, 5 - 10)

    for _ in range(3):
        screen.press("One move back")
    screen.sees_scores(6, 0)
    expect(screen[".laid"]).to_have_count(3)
    device.page.emulate_media(media="print")
    expect(device[".signatures"]).to_be_visible()
    expect(device[".sheet"]).to_contain_text("NOS: 1×3 + 1 + 1 = 5")
    device.page.emulate_media(media="screen")

    with device.page.expect_download() as download:
        device.press("Download GCG")
    download.value.save_as(tmp_path / "game.gcg")
    device.page.goto(server.url + "/games")
    device["#record"].set_input_files(tmp_path / "game.gcg")
    device.press("Upload")
    expect(device["h1"]).to_have_text("Scrabble, game 2")
    device.sees_scores(16, -5)


def test_going_out_is_challenged_and_then_wins_the_leftovers(open_page, server, home):
    phone = open_game(open_page, server, {"game": "scrabble"})
    games = Games(home)
    tiles = list((full_set(games.get(1).state.settings) - Counter("kostelyxž")).elements())
    for turn in range(13):
        word = "".join("?a" if tile == "?" else tile for tile in tiles[7 * turn : 7 * turn + 7])
        position = f"{8 + turn // 2}{'BI'[turn % 2]}"
        games.move(1, {"type": "play", "position": position, "word": word})
    jana, petr = games.get(1).state.scores
    phone.sees_scores(jana, petr)

    phone.tap("14I", "K O S T E L Y")
    phone.confirm()
    expect(phone[".leftovers h2"]).to_contain_text("Jana")
    expect(phone[".chosen .piece"]).to_have_text(["X10", "Ž4"])
    expect(phone[".leftovers .primary"]).to_be_in_viewport()
    phone.move("Challenge")
    phone.move("Reject it")
    phone.sees_scores(jana, petr)
    expect(phone[".leftovers"]).to_be_hidden()

    phone.move("↶ Undo"), phone.move("↶ Undo")
    petr = games.get(1).state.scores[1]
    phone.move("Count them")
    phone.sees_scores(jana - 14, petr + 14)
    expect(phone[".result"]).to_contain_text("wins")


def test_a_small_phone_keeps_the_squares_and_keys_under_the_finger(open_page, server):
    phone = open_game(open_page, server, {"game": "kriskros"}, size=(360, 660))
    box = phone["[data-square=H8]"].bounding_box()
    phone.double_click(box["x"] + 10, box["y"] + 10)
    assert phone["[data-square=H8]"].bounding_box()["y"] < box["y"] - box["height"]
    expect(phone["[data-square=H8].cursor.across"]).to_be_visible()

    top = phone[".composer .pad"].bounding_box()["y"]
    for letter in ("C", "H"):
        phone.press(letter, ".composer .pad")
    expect(phone[".preview"]).to_contain_text("CH is a tile of its own")
    assert phone[".preview"].bounding_box()["height"] > 45
    assert phone[".composer .pad"].bounding_box()["y"] == pytest.approx(top, abs=2)


def test_a_double_tap_and_a_stale_device_record_nothing_twice(open_page, server, home):
    first = start_game(open_page, server, "scrabble", ["<b>A</b>", "B", "C"])
    expect(first[".players span"].first).to_have_text("<b>A</b>")
    button = first.page.get_by_role("button", name="Pass")
    button.click(trial=True)
    box = button.bounding_box()
    first.lift_finger()
    first.double_click(box["x"] + 10, box["y"] + 10)
    expect(first[".status"]).to_have_text("B to move.")

    second = Device(open_page(first["#link-control"].input_value()))
    assert "key" not in second.page.url
    second.page.route("**/api/games/1?*", lambda route: route.abort())  # it sleeps
    second.page.reload()
    first.move("Pass")
    second.press("Pass")
    expect(second["#trouble"]).to_contain_text("was not recorded")
    expect(second[".status"]).to_have_text("C to move.")
    assert Games(home).get(1).seq == 2


def test_the_clock_warns_pauses_and_ends_a_dealt_turn(open_page, server):
    device = open_game(open_page, server, {"game": "kriskros", "dealt": True, "first": 0})
    device["#no-seat"].click()  # one screen for both, so the clock waits for no seat
    expect(device[".clock"]).to_contain_text("pause")
    device[".clock"].click()
    expect(device[".clock"]).to_contain_text("resume")
    run_down_the_clock(server.home, 500)
    device.page.reload()
    device[".clock"].click()
    expect(device[".clock"]).to_contain_text("pause")
    left = server.http.get("/api/games/1").json()["state"]["clock"]["left"]
    run_down_the_clock(server.home, left - 4)
    device.page.reload()
    expect(device[".clock.warning"]).to_be_visible()
    expect(device[".sheet"]).to_contain_text("out of time")


def test_a_board_is_copied_once_and_kept(open_page, server):
    editor = Device(open_page(server.host_link()))
    editor.page.goto(server.url + "/games/boards")
    editor.page.get_by_label("3× word").check()
    editor["[data-square=B1]"].click()
    expect(editor[".square.premium-3S"]).to_have_count(4)
    assert fits_the_screen(editor.page)
    editor.press("Save the board")
    expect(editor["#result"]).to_have_text("The board is saved as kriskros.")

    device = start_game(open_page, server, "kriskros")
    device.type("15L", "les")
    expect(device[".preview"]).to_contain_text("9 points")
    assert device[".stand-in"].count() == 0
