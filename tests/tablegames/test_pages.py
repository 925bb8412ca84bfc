"""The three score sheets in real Chromium, on a phone."""

import pytest

from rules.games.knister.referee import CELL_NAMES
from tests.support.browser import fits_the_screen
from tests.support.game_page import Device, expect
from tests.support.tablegames import KNISTER_EXAMPLE

pytestmark = pytest.mark.browser


class Sheet(Device):
    def enter(self, name, within="body"):
        """A move by keyboard."""
        seq = self["#game[data-seq]"].get_attribute("data-seq")
        self[within].get_by_role("button", name=name, exact=True).first.press("Enter")
        expect(self["#game"]).not_to_have_attribute("data-seq", seq)

    def keys(self, names, within):
        """Keys of which the last makes a move."""
        for name in names[:-1]:
            self.press(name, within)
        self.enter(names[-1], within)

    def pieces(self, names, within):
        for name in names.split():
            self[f"{within} [aria-label^='{name} (']"].first.click()

    def throw(self, faces):
        self.keys([f"{face} (1)" for face in faces], ".faces")

    def says(self, text):
        expect(self[".awaited"]).to_contain_text(text)
        assert fits_the_screen(self.page)

    def sees_scores(self, *scores):
        expect(self[".player .score"]).to_have_text([str(n).replace("-", "−") for n in scores])


def of(player):
    return f"section[aria-label='{player}']"


@pytest.fixture
def start(open_page, server):
    """Through the form. `ticks` are options to tick, and `amounts` those to fill in."""

    def begin(game, names=("Jana", "Petr"), ticks=(), language="en", **amounts):
        page = open_page(f"{server.url}/games/new?game={game}", language=language)
        expect(page.locator("#begin")).to_be_enabled()
        if len(names) == 1:
            page.locator("#players button").last.click()
        for seat, name in enumerate(names):
            page.locator("#players input").nth(seat).fill(name)
        for tick in ticks:
            page.locator(f"[value={tick}], [type=checkbox][name={tick}]").check()
        for name, amount in amounts.items():
            page.locator(f"input[name={name}]").fill(str(amount))
        page.locator("#begin").click()
        expect(page.locator(".awaited")).not_to_be_empty()
        return Sheet(page)

    return begin


def test_knister_scores_the_rulebooks_grid(start):
    phone = start("knister", ["František"], language="cs")
    numbers = [number for row in KNISTER_EXAMPLE for number in row]
    for number, cell in zip(numbers, CELL_NAMES, strict=True):
        phone.enter(str(number), ".pad")
        phone.enter(cell)
    phone.says("Konec hry: 53 bodů. To je dobrý výsledek!")
    expect(phone["[title='úhlopříčka zdola: postupka se sedmičkou']"]).to_contain_text("16")


def test_knister_hands_the_phone_to_the_next_player_and_names_stay_text(start):
    phone = start("knister", ["Jana", "<b>Petr</b>"], ["dealt"])
    expect(phone[".knister-sheet:visible h2"]).to_have_text("Jana")
    phone.move("C3")
    expect(phone[".knister-sheet:visible h2"]).to_have_text("<b>Petr</b>")
    phone.move("A1")
    phone.says("Round 2 of 25")


def test_qwixx_is_scored_to_its_second_lock(start, open_page):
    phone = start("qwixx")
    watcher = Sheet(open_page(phone["#link-watch"].input_value(), language="cs"))
    for number in (2, 3, 4, 5, 6, 12):
        whites = (number // 2, number - number // 2)
        phone.keys([str(die) for die in (*whites, 1, 1, 1, 6)], ".pad")
        phone.enter(f"red {number}", of("Jana"))
        phone.enter(f"yellow {number}", of("Petr"))
        phone.enter("Everyone is done")
        if number == 2:
            phone.move("blue 7", ".turn")
        elif number < 12:
            phone.enter("Skip this action")
    phone.says("A second row is locked. Game over. Jana wins.")
    watcher.says("Vyhrává Jana.")
    watcher.sees_scores(29, 28)


def test_qwixx_on_board_moves_the_pawn_and_warns_of_a_misthrow(start):
    phone = start("qwixx", ticks=["a"])
    expect(phone[".stand-in"]).to_contain_text("Stand-in track")
    for last in ("green 10 5 squares, bonus 3", "Skip, and take a misthrow"):
        phone.keys("111111", ".pad")
        phone.enter("Everyone is done")
        phone.enter("Skip this action")
        phone.move(last)
    phone.sees_scores(1 + 3, -5)
    phone.move_warned("End the game early", "The game will end as it stands.")
    phone.says("Jana wins.")


def test_scracker_is_scored_with_a_refusal_a_vote_and_the_best_words(start):
    phone = start("scracker", ticks=["notebook"], target=10)
    expect(phone[".stand-in"]).to_contain_text("Stand-in dice")
    for faces in ("AEO", "U", "Y"):
        phone.throw(faces)
    phone.pieces("C H S N T", ".deck")
    phone["#word"].fill("chata")
    phone.press("Lay")
    expect(phone["#trouble"]).to_contain_text("a C and an H do not make it")
    phone["#word"].fill("sen")
    phone.enter("Lay")
    phone.pieces("H R D čárka M", ".deck")
    phone.pieces("H R U čárka čárka D O M", "form")
    expect(phone["#word"]).to_have_value("hrůdom")
    phone.enter("Lay")
    phone.says("Take a vote on “hrůdom”.")
    phone["[name=due-for]"].fill("1")
    phone["[name=due-against]"].fill("1")
    phone.enter("Record the vote", ".turn")
    phone.enter("Score")
    phone.says("Game over. Petr wins.")
    phone.sees_scores(4 - 8, 15)
    expect(phone[f"{of('Petr')} .best"]).to_have_text("we found no better word")
    expect(phone[f"{of('Jana')} .best"]).to_contain_text("best possible word")


def test_a_scracker_word_is_typed_in_czech_letters_for_the_chosen_player(start):
    phone = start("scracker")
    for faces in ("AEO", "U", "Y"):
        phone.throw(faces)
    phone["[name=who][value='1']"].check()
    phone.says("Petr")
    expect(phone[".awaited"]).not_to_contain_text("Jana")
    phone.pieces("CH háček D L S", ".deck")
    phone.pieces("D U háček CH", "form")
    expect(phone["#word"]).to_have_value("duch")
    phone["[data-key=erase]"].click()
    expect(phone["#word"]).to_have_value("du")

    phone["#word"].fill("chata")
    phone.press("Lay")
    expect(phone["#trouble"]).to_be_visible()
    error, lay = (phone[one].bounding_box() for one in ("#trouble", "[data-key=lay]"))
    assert error["y"] + error["height"] <= lay["y"]

    phone["#word"].fill("les")
    phone.enter("Lay")
    phone.pieces("H R D N M", ".deck")
    phone.enter("No word")
    phone.enter("Score")
    expect(phone[f"{of('Jana')} .best"]).to_contain_text("HRADEM (12) – hrad (noun")


def test_dealt_cards_show_only_to_their_player_while_it_is_their_turn(start, open_page):
    phone = start("scracker", ticks=["dealt", "chips"], ante=2)
    watcher = Sheet(open_page(phone["#link-watch"].input_value()))
    faces_up = ".playing-card:not(.back)"
    expect(phone[faces_up]).to_have_count(0)
    phone.press("Petr: show my cards")
    expect(phone[f".turn {faces_up}"]).to_have_count(5)
    phone["[name=raise]"].fill("5")
    phone.enter("Bet")
    phone[".given button"].first.click()
    watcher.says("Petr may exchange cards.")
    expect(watcher[f"{faces_up}, #game button"]).to_have_count(0)
    phone.enter("Exchange 1 card")
    phone.says("Jana is to bet.")
    expect(phone[faces_up]).to_have_count(0)
    phone.enter("Fold")
    phone.sees_scores(98, 102)
    expect(phone[".best"]).to_have_count(0)
    phone.press("Show my best word", of("Jana"))
    expect(phone[".best"]).to_have_count(1)
    phone.enter("Next deal")
    expect(phone[faces_up]).to_have_count(0)


def test_na_sest_as_a_race_at_a_real_table(start):
    phone = start("scracker", ticks=["six", "speed", "dice_points"])
    phone.throw("AEO")
    phone["[name=who][value='1']"].check()
    phone.pieces("Z háček E N A", "form")
    phone.enter("Lay")
    phone.enter("Score")
    phone.throw("IU")
    phone.sees_scores(0, 9)
    phone["[name=who][value='0']"].check()
    phone.enter("Pass")
    phone["[name=who][value='1']"].check()
    phone.move_warned("Pass", "this ends the game")
    phone.says("Petr wins.")
