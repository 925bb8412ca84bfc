"""Laying tiles on a phone, by finger and by keyboard, in Chromium."""

import pytest

from service.games.games import Games
from service.games.links import control_path
from tests.support.finger import Finger, middle
from tests.support.game_page import Device, expect, open_game

pytestmark = pytest.mark.browser

SEED, RACK = 1399, "eilsyý?"  # what the first player is dealt
DEALT = {"game": "scrabble", "players": ["A", "B"], "dealt": True, "first": 0, "seed": SEED}


class Phone(Device):
    def __init__(self, page):
        super().__init__(page)
        self.finger = Finger(page)
        expect(self[".own-rack .piece"]).to_have_count(7)

    def tile(self, piece):
        return self[f".own-rack .piece[data-piece='{piece}']"].first

    def square(self, name):
        return self[f"[data-square={name}]"]

    def tool(self, name):
        self.finger.tap(self.page.get_by_role("button", name=name, exact=True))

    @property
    def rack(self):
        """With a dot for a gap."""
        read = "all => all.map((tile) => tile.matches('.gap') ? '.' : tile.dataset.piece).join('')"
        return self[".own-rack button"].evaluate_all(read)

    @property
    def draft(self):
        read = "all => all.map((square) => square.dataset.square + square.firstChild.textContent)"
        return " ".join(self[".square.draft"].evaluate_all(read))


@pytest.fixture
def seat(open_page, server, home):
    def sit(number=0, **options):
        game = Games(home).start(DEALT | options)
        return Phone(open_page(server.url + control_path(game, number)))

    return sit


def lay(home, position, word):
    Games(home).move(1, {"type": "play", "position": position, "word": word})


def test_tiles_are_dragged_out_about_and_back(seat):
    phone = seat()
    drag, square = phone.finger.drag, phone.square
    assert phone.rack == RACK
    phone.finger.carry(phone.tile("e"), square("H8"))
    expect(square("H8")).to_have_attribute("data-aimed", "")
    phone.finger.lift()
    drag(phone.tile("i"), square("J8"))
    expect(phone[".preview.refused"]).to_contain_text("I8")
    drag(square("J8"), square("I8"))
    assert (phone.draft, phone.rack) == ("H8E I8I", ".." + RACK[2:])
    drag(square("H8"), square("I8"))
    assert phone.draft == "H8I I8E"
    drag(square("H8"), phone[".own-rack button"].last)
    assert (phone.draft, phone.rack) == ("I8E", "." + RACK[2:] + "i")
    assert phone.page.evaluate("scrollY") == 0

    drag(phone.tile("l"), square("H8"))
    expect(phone[".preview.scored"]).to_contain_text("LE")
    phone.confirm()
    assert phone.rack[2:] == RACK[3:] + "i"  # new tiles fill the gaps
    expect(phone[".zoomed"]).to_have_count(0)


def test_a_tile_then_a_square_or_a_square_then_tiles_and_no_double_tap_counts_twice(seat):
    phone = seat()
    tap, square = phone.finger.tap, phone.square
    tap(phone.tile("i"), times=2)
    tap(square("H8"), times=2)
    assert phone.draft == "H8I"
    tap(square("I8"))
    for piece in "els":
        tap(phone.tile(piece), times=2)
    assert (phone.draft, phone.rack) == ("H8I I8E J8L K8S", "...." + RACK[4:])

    tap(square("J8"), times=2)
    assert (phone.draft, phone.rack) == ("H8I I8E K8S", "..l." + RACK[4:])
    tap(phone.tile("?"))
    phone.press("Ž", "dialog[open]")
    expect(square("J8")).to_have_accessible_name("J8 Ž (blank), not confirmed")
    expect(phone[".square.blank"]).to_have_text("Ž")
    phone.tool("Take the tiles back")
    assert (phone.draft, phone.rack) == ("", RACK)


def test_the_rack_is_shuffled_and_rearranged_and_stays_so(seat, home):
    phone = seat()
    phone.finger.drag(phone.tile("e"), phone.tile("l"))
    assert phone.rack == "ile" + RACK[3:]
    before = phone.rack
    phone.tool("Shuffle the tiles")
    shuffled = phone.rack
    assert sorted(shuffled) == sorted(RACK) and shuffled != before
    Games(home).move(1, {"type": "pass"})
    expect(phone[".preview"]).to_contain_text("B to move")
    assert phone.rack == shuffled


def test_the_board_zooms_to_the_play_under_the_finger(seat):
    phone = seat()
    small, place = phone.square("H8").bounding_box(), phone[".own-rack"].bounding_box()
    point = middle(phone.square("H8"))
    phone.finger.drag(phone.tile("e"), phone.square("H8"))
    assert phone.square("H8").bounding_box()["width"] > 1.5 * small["width"]
    assert middle(phone.square("H8")) == pytest.approx(point, abs=2)
    assert phone[".own-rack"].bounding_box() == pytest.approx(place, abs=1)
    phone.tool("Zoom in on the play")
    phone.finger.drag(phone.tile("i"), phone.square("I8"))
    expect(phone[".zoomed"]).to_have_count(0)


def test_words_are_tried_out_of_turn_and_outlast_the_other_play(seat, home):
    phone = seat(1)
    mine = phone.rack.replace("?", "")
    phone.type("8H", mine[:2])
    expect(phone[".preview.scored"]).to_contain_text(mine[:2].upper())
    phone.page.keyboard.press("Enter")
    expect(phone[".composer-row .primary"]).to_be_disabled()
    assert Games(home).get(1).seq == 0

    lay(home, "H7", "ei")
    expect(phone[".arrived"]).to_have_text(f"+{Games(home).get(1).state.scores[0]}")
    assert phone.draft == f"I8{mine[1].upper()}"
    phone.confirm()
    assert [row.seat for row in Games(home).get(1).state.sheet] == [0, 1]


def test_another_players_move_leaves_a_half_typed_word_alone(seat, home):
    phone = seat(1)
    mine = phone.rack.replace("?", "")[:4]
    phone.type("3C", mine[:2])
    lay(home, "8H", "ei")
    expect(phone[".latest"]).to_have_count(2)
    phone.page.keyboard.type(mine[2:])
    assert phone.draft == " ".join(f"{c}3{m.upper()}" for c, m in zip("CDEF", mine, strict=True))


def test_a_play_by_keyboard_alone(seat, home):
    phone = seat()

    def press(*keys):
        for key in keys:
            phone.page.keyboard.press(key)

    phone.tile("e").focus()
    press("Shift+ArrowRight")
    assert phone.rack == "ie" + RACK[2:]
    press("Enter")
    expect(phone.tile("e")).to_have_attribute("aria-pressed", "true")
    press("Shift+Tab", "Shift+Tab")
    expect(phone.square("H8")).to_be_focused()
    press("Enter", "ArrowDown", "Enter", "i", "l", "Backspace", "s")
    assert phone.draft == "H8E H9I H10S"
    press("Escape")
    expect(phone.square("H9")).to_be_focused()
    press("ArrowUp", "Enter", "Space", "l", "i", "Enter")
    expect(phone[".latest"]).to_have_count(2)
    [word] = Games(home).get(1).state.sheet[0].play.words
    assert (word.text, word.across) == ("li", True)


def test_hints_are_turned_on_and_leave_the_board_in_view(open_page, server):
    options = {"game": "scrabble", "players": ["A"], "computer": "beginner", "first": 0}
    phone = open_game(open_page, server, options | {"seed": SEED}, size=(360, 640))
    phone.move("Turn hints on")
    phone.press("Best plays")
    phone[".hints .play"].first.click()
    expect(phone[".preview.scored"]).to_be_visible()
    for part in (".board", ".hints.found", ".composer"):
        expect(phone[part]).to_be_in_viewport(ratio=0.99)


def test_a_correction_is_announced_at_the_thumb_and_the_cross_leaves_it(open_page, server, home):
    phone = open_game(open_page, server, {"game": "kriskros", "turn_seconds": 0})
    lay(home, "8H", "les")
    phone.press("Correct line 1: LES")
    expect(phone[".correcting"]).to_contain_text("correcting an earlier turn (Jana)")
    expect(phone[".correcting"]).to_be_in_viewport(ratio=0.99)
    phone.press("Cancel", ".composer")
    expect(phone[".correcting"]).to_be_hidden()
    phone.move("Pass")
    assert [row.kind for row in Games(home).get(1).state.sheet] == ["play", "pass"]


def test_the_seconds_for_a_correction_stay_in_view(open_page, server, home):
    phone = open_game(open_page, server, {"game": "kriskros"}, size=(360, 560))
    lay(home, "8H", "hradem")
    phone.move("Challenge")
    expect(phone[".clock"]).not_to_be_in_viewport()
    expect(phone[".countdown"]).to_be_in_viewport(ratio=1)
    expect(phone[".countdown"]).to_contain_text("Correction 0:")
