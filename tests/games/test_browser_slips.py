"""Slips and two phones at a crossword game, in Chromium."""

import pytest

from service.games.games import Games
from service.games.links import control_path
from tests.support.browser import PROJECTOR, fits_the_screen
from tests.support.game_page import Device, expect, open_game, start_game

pytestmark = pytest.mark.browser

SCRABBLE = {"game": "scrabble"}
KRIS_KROS = {"game": "kriskros", "turn_seconds": 0}


def lay(home, *plays):
    for position, word in map(str.split, plays):
        Games(home).move(1, {"type": "play", "position": position, "word": word})


def kinds(home):
    return [row.kind for row in Games(home).get(1).state.sheet]


def test_undo_while_typing_and_a_word_off_the_board_do_no_harm(open_page, server, home):
    phone = open_game(open_page, server, KRIS_KROS)
    lay(home, "8H les")
    phone.sees_scores(6, 0)
    phone.type("11M", "sudy")
    expect(phone[".preview"]).to_have_text("SUDY does not fit here: it runs off the board.")
    phone.page.keyboard.press("Enter")
    expect(phone[".composer-row .primary"]).to_be_disabled()
    phone["[data-square=L11]"].click()
    expect(phone[".preview.scored"]).to_contain_text("SUDY")

    phone["#undo"].click()
    expect(phone["#question"]).to_contain_text("Jana: LES 8H, 6 points")
    phone.press("Cancel", "#question")
    phone.confirm()
    assert kinds(home) == ["play", "play"]


def test_a_play_is_corrected_from_the_sheet(open_page, server, home):
    phone = open_game(open_page, server, KRIS_KROS)
    lay(home, "8H les", "3A hrad")
    phone.press("Correct line 1: LES")
    expect(phone[".preview"]).to_contain_text("LES 6")
    phone["[data-square=A3]"].click()
    phone.press("Confirm")
    expect(phone["#trouble"]).to_contain_text("Petr: HRAD 3A")
    phone["[data-square=A1]"].click()
    phone.confirm()
    phone.sees_scores(9, 14)
    phone.move("↶ Undo")
    phone.sees_scores(6, 14)


def test_a_game_as_cas_plays_it(open_page, server, home):
    phone = Device(open_page(f"{server.url}/games/new?game=scrabble"))
    phone["#cas"].check()
    phone["#round"].fill("3")
    phone["#begin"].click()
    expect(phone["[data-square=G8]"]).to_have_accessible_name("H7")
    phone.type("8G", "les")
    phone.confirm()
    phone.move("Challenge")
    expect(phone[".players .crosses"]).to_have_accessible_name("1 cross")
    phone.press("Out of time")
    phone.move("Yes, the turn is lost")
    phone.press("Cross for a wrong count")
    phone.move("Player 1", "dialog[open]")
    assert kinds(home) == ["play", "cross", "timeout", "miscount"]
    assert Games(home).get(1).state.settings.turn_seconds == 120
    phone.page.emulate_media(media="print")
    expect(phone[".form"]).to_be_visible()
    for text in ("Round: 3", "LES H7V", "Crosses✗"):
        expect(phone[".form"]).to_contain_text(text)


def test_one_tap_accepts_the_recommendation_and_it_is_remembered(open_page, server, home):
    phone = open_game(open_page, server, KRIS_KROS)
    lay(home, "1A bflm")
    phone.move("Challenge")
    expect(phone[".challenge h2"]).to_have_text("The play likely fails")
    for part in (".grounds", ".accept"):
        expect(phone[part]).to_be_in_viewport(ratio=0.99)
    phone.move("Accept: the play fails")
    phone.move("Give up the correction")
    lay(home, "3A bflm")
    phone.move("Challenge")
    expect(phone[".challenge"]).to_contain_text("as the referee decided earlier")
    phone.sees_scores(0, 0)


@pytest.mark.parametrize("options", [SCRABBLE, KRIS_KROS], ids=["scrabble", "kriskros"])
def test_two_phones_each_play_their_own_rack(open_page, server, home, options):
    game = Games(home).start(
        options | {"players": ["A", "B"], "dealt": True, "seed": 4, "first": 0}
    )
    a, b = (Device(open_page(server.url + control_path(game, seat))) for seat in (0, 1))
    racks = [[piece.upper() for piece in rack] for rack in game.state.supply.racks]
    for phone, rack in zip((a, b), racks, strict=True):
        expect(phone[".own-rack .piece"]).to_have_count(len(rack))
        shown = phone[".own-rack .piece"].all_inner_texts()
        assert [piece.rstrip("0123456789\n") for piece in shown] == rack
    assert b[".actions button"].count() == 0
    a.tap("8H", " ".join(racks[0][:3]))
    a.confirm()
    expect(a[".own-rack .piece"]).to_have_count(len(racks[0]))
    assert a[".actions button"].count() == a[".mend"].count() == 0
    b.move("Challenge")
    expect(a[".challenge"]).to_be_visible()
    assert [phone[".challenge button:not(.accept)"].count() for phone in (a, b)] == [0, 0]


def test_a_rack_hides_at_a_verdict_and_offline(open_page, server, home):
    options = KRIS_KROS | {"dealt": True, "seed": 4, "first": 0}
    phone = open_game(open_page, server, options)
    first, second = Games(home).get(1).state.supply.racks[0][:2]
    lay(home, f"8H {first}{second}")
    phone.press("Petr: show my tiles")
    expect(phone[".own-rack .piece"]).to_have_count(8)
    phone.move("Challenge")
    expect(phone[".piece:visible"]).to_have_count(0)
    phone.move("Allow it")
    phone.press("Petr: show my tiles")
    expect(phone[".own-rack .piece"]).to_have_count(8)
    phone.page.context.set_offline(True)
    phone.press("Hide the tiles")
    expect(phone[".piece:visible"]).to_have_count(0)


def test_long_names_a_short_phone_and_a_sheet_that_is_being_read(open_page, server, home):
    names = ["W" * 30, "Bohumila Nováková-Svobodová"]
    phone = open_game(open_page, server, KRIS_KROS | {"players": names}, size=(360, 600))
    screen = Device(open_page(phone["#link-watch"].input_value(), size=PROJECTOR))
    for _ in range(30):
        Games(home).move(1, {"type": "exchange", "count": 1})
    for device in (phone, screen):
        expect(device[".sheet tbody"]).to_have_count(30)
        assert fits_the_screen(device.page)
        assert device[".sheet tbody th"].last.evaluate("th => th.scrollWidth <= th.clientWidth")
        assert device[".sheet .table-wrap"].evaluate("e => e.scrollWidth <= e.clientWidth")

    sheet = phone[".sheet .table-wrap"]
    sheet.evaluate("sheet => sheet.scrollTop = 50")
    lay(home, "8H les")
    phone.sees_scores(6, 0)
    assert sheet.evaluate("sheet => sheet.scrollTop") == 50
    expect(screen[".sheet tbody"].last).to_be_in_viewport()

    phone.choose("1A")
    scoreboard, board = phone[".scoreboard"].bounding_box(), phone[".board"].bounding_box()
    assert scoreboard["y"] + scoreboard["height"] <= board["y"]


def test_the_sheet_follows_the_game_when_its_room_changes(open_page, server, home):
    """The line that says whose turn it is wraps for one name, and takes room from the sheet."""
    names = ["Jana", "W" * 30]
    links = server.http.post("/api/games", json=KRIS_KROS | {"players": names}).json()["links"]
    for _ in range(20):
        Games(home).move(1, {"type": "exchange", "count": 1})
    screen = Device(open_page(server.url + links["watch"], size=PROJECTOR))
    sheet, rows = screen[".sheet .table-wrap"], screen[".sheet tbody"]

    def exchange():
        count = rows.count()
        Games(home).move(1, {"type": "exchange", "count": 1})
        expect(rows).to_have_count(count + 1)

    def ends_out_of_sight():
        return sheet.evaluate("e => e.scrollHeight - e.scrollTop - e.clientHeight > 1")

    expect(rows).to_have_count(20)
    room = sheet.bounding_box()["height"]
    exchange()
    assert sheet.bounding_box()["height"] < room
    assert not ends_out_of_sight()

    sheet.evaluate("sheet => sheet.scrollTop = 50")
    exchange()
    assert sheet.evaluate("sheet => sheet.scrollTop") == 50
    sheet.evaluate("sheet => sheet.scrollTop = sheet.scrollHeight")
    exchange()
    assert not ends_out_of_sight()

    screen.page.set_viewport_size({"width": 1920, "height": 800})
    screen.until(lambda: not ends_out_of_sight())


def test_the_editor_keeps_unsaved_work_and_reopens_on_the_saved_board(open_page, server):
    editor = Device(open_page(server.host_link()))
    editor.page.goto(server.url + "/games/boards")
    editor["[data-square=B1]"].click()
    editor["#size"].select_option("5")
    editor["#size"].select_option("15")
    editor["#source"].select_option("standard")
    editor.press("Cancel", "dialog[open]")
    editor.page.reload()
    expect(editor["#result"]).to_contain_text("not saved yet")
    expect(editor[".square.premium-2P"]).to_have_count(4)
    editor.press("Save the board")
    expect(editor["#result"]).to_contain_text("saved as kriskros")

    other = Device(open_page(server.url + "/games/boards"))
    expect(other[".square.premium-2P"]).to_have_count(4)
    editor.press("Remove kriskros")
    editor.press("Remove", "dialog[open]")
    expect(editor["#result"]).to_contain_text("is removed")
    expect(start_game(open_page, server, "kriskros")[".stand-in"]).to_be_visible()


def test_a_tile_set_is_uploaded_and_played_with(open_page, server, tmp_path):
    (tmp_path / "klub.csv").write_text("písmeno;počet;body\nA;30;7\nL;9;1\n", "cp1250")
    phone = Device(open_page(server.url + "/games/boards"))
    phone["#tiles-file"].set_input_files(tmp_path / "klub.csv")
    phone.press("Save the set")
    expect(phone["#tiles-result"]).to_contain_text("Tiles in all: 39")
    phone.page.goto(server.url + "/games/new?game=kriskros")
    phone["#tiles"].select_option("klub")
    phone["#begin"].click()
    phone.tap("8H", "L A")
    expect(phone[".preview"]).to_contain_text("16 points")
