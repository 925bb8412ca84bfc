"""The three games through `slovo game`, with stored events and real verdicts."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from rules.games.knister.referee import CELL_NAMES
from service.cli.game.moves import read_move
from service.games.games import Games
from tests.support.tablegames import KNISTER_EXAMPLE


@pytest.fixture
def played(slovo):
    def play(start, *lines, language="en"):
        assert slovo("game", "start", *start.split()).status == 0
        result = slovo("game", "play", 1, "--lang", language, stdin="\n".join(lines) + "\n")
        assert (result.status, result.err) == (0, "")
        return result.out

    return play


def shown(slovo, *options):
    return json.loads(slovo("game", "show", 1, "--json", *options).out)


def test_knister_solo_gives_the_examples_53(played, slovo):
    numbers = [str(number) for row in KNISTER_EXAMPLE for number in row]
    lines = [line for pair in zip(numbers, CELL_NAMES, strict=True) for line in pair]
    out = played("knister František", "hod 3 4", "b2", "zpět", "zpět", *lines, language="cs")
    assert "Konec hry: 53 bodů. To je dobrý výsledek!" in out
    assert " 2  3  7  3  7  7 |  8\n" in out
    assert (shown(slovo)["scores"], shown(slovo)["over"]) == ([53], True)


def test_qwixx_in_both_languages_words(played, slovo):
    turn = ["throw 41 1116", "Ema: žlutou", "red", "next", "modrá 10"]
    out = played("qwixx Petr Ema", *turn, "1 1 1 1 1 1", "dál", "n")
    assert "Ema takes a misthrow." in out
    assert shown(slovo)["scores"] == [2, -4]
    slovo("game", "undo", 1)
    assert shown(slovo)["scores"] == [2, 1]


def test_in_qwixx_another_player_s_next_closes_nothing(played, slovo):
    played("qwixx A B", "throw 41 1116", "B: next")
    assert shown(slovo)["state"]["phase"] == "white"
    slovo("game", "move", 1, "A:", "next")
    assert "B has nothing to skip" in slovo("game", "move", 1, "B:", "next").err
    assert (shown(slovo)["state"]["phase"], shown(slovo)["scores"]) == ("colour", [0, 0])


@pytest.mark.parametrize(
    ("start", "move"),
    [("scracker A B", "throw aeo"), ("qwixx A B --board a", "throw 41 1116")],
)
def test_the_stand_in_notice_does_not_follow_a_move(slovo, start, move):
    assert "Stand-in" in slovo("game", "start", *start.split()).out
    result = slovo("game", "move", 1, *move.split())
    assert (result.status, "stand-in" in result.out.lower()) == (0, False)


def test_scracker_advises_votes_scores_and_shows_the_best_words(played, toy):
    out = played(
        "scracker A B --variant notebook",
        "throw a e o",
        "throw u y",
        "word sen / s n t r m",
        "B: word hrudo / h r d ' ^",
        "vote 1 1",
        "score",
    )
    assert "A: SEN  2 + 1 + 1 - 1 - 2 - 3 = -2\n    Our advice: valid" in out
    assert "Take a vote on “hrudo”." in out
    assert "B wins the deal. B deals next." in out
    assert "A: best possible word: NOSEM (5)" in out
    assert "B: best possible word: HRADĚ (11)" in out


def test_scracker_for_chips(played, slovo):
    played("scracker A B --variant chips --chips 10 --ante 2", "hod aeo", "vsadit 3", "položit")
    assert shown(slovo)["scores"] == [8, 12]
    assert "It is A's turn" in slovo("game", "play", 1, stdin="deal\nhod aeo\nB: check\n").err


def test_na_sest(played, slovo, toy):
    out = played("scracker A B --variant six --dice-points", "hod aeo", "slova na do", "sečíst")
    assert "A: DO  2 + 1 = 3" in out
    assert "A: na 2, do 3" in slovo("game", "show", 1).out


def test_a_hand_is_shown_only_when_asked_for(played, slovo):
    played("scracker A B --seed 1", "keep")
    assert [seat["hand"] for seat in shown(slovo)["state"]["seats"]] == [None, None]
    first, second = (seat["hand"] for seat in shown(slovo, "--hand", "B")["state"]["seats"])
    assert (first, len(second)) == (None, 5)
    assert slovo("game", "move", 1, "exchange", *second).status == 0
    assert "  B: " in slovo("game", "show", 1, "--hand", "B").out
    assert "  B: " not in slovo("game", "show", 1).out


@pytest.mark.parametrize("game", ["scracker", "qwixx", "knister"])
def test_a_line_that_is_no_move_points_to_the_help(slovo, game):
    slovo("game", "start", game, "A", "B")
    result = slovo("game", "move", 1, "end", "of", "story")
    assert (result.status, "“help”" in result.err) == (2, True)
    for asked in ("help", "nápověda", "NAPOVEDA"):
        assert "end the game early" in slovo("game", "move", 1, asked).out


WORDS = "throw hod red move word none vote raise deal x A: 2: : / ' 3 ² ٣ 99999999999 c3 ß"


@pytest.mark.parametrize("game", ["scracker", "qwixx", "knister"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(words=st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=5))
def test_any_line_is_a_move_or_our_error(home, game, words):
    games = Games(home)
    stored = (
        games.get(1) if games.log.listing() else games.start({"game": game, "players": ["A", "B"]})
    )
    try:
        assert read_move(stored, " ".join(words))["type"]
    except SlovoError as error:
        assert error.text("cs")
