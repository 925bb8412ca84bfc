"""slovo game, by single commands and at the prompt."""

import json
import sqlite3

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from service.cli.game import board
from service.cli.game.terminal import wrapped
from service.cli.terminal import console
from service.games.games import Games
from service.stores.committee.rulings import Rulings


@pytest.fixture
def move(slovo):
    slovo("game", "start", "kriskros", "Jana", "Petr")
    return lambda line: slovo("game", "move", 1, *line.split())


def state(slovo, id=1):
    return json.loads(slovo("game", "show", id, "--json").out)["state"]


@pytest.mark.parametrize("line", ["8H cha?ta", "8h CHAtA", "[CH]AtA 8H", "8H CHA?TA"])
def test_a_play_comes_with_its_arithmetic(move, line):
    assert "CHATA: (4 + 1 + 0 + 1) × 2 = 12\nJana 12, Petr 0; 83 in the bag" in move(line).out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("8H Les", "Are the small letters in Les blanks?"),
        ("8H le5", "cannot be read as a word"),
        ("les", "Cannot read the move 'les'"),
        ("x", "Say how many"),
        ("8H ?w?att", 'section "Joker"'),
        ("challenge", "nothing to challenge"),
        ("valid", "no challenge to decide"),
        ("undo", "nothing to undo"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move, home, line, cause):
    result = move(line)
    assert (result.status, cause in result.err, Games(home).get(1).seq) == (2, True, 0)


def test_a_whole_game_at_the_prompt(slovo, toy):
    slovo("game", "start", "kriskros", "Jana", "Petr")
    lines = "8H les\n1A hradem\nnámitka\n1A hrad\n3A blb\nc\nplatí\nx 2\nundo\nt\np\ndál\n"
    result = slovo("game", "play", 1, stdin=lines + "aaaeeeoo\nx ch ? c h k k t\nquit\n")
    assert (result.status, result.err) == (0, "")
    assert "HRADEM: invalid" in result.out and "instrumental" in result.out
    assert "Petr has one correction. 15 s left." in result.out
    assert "BLB: valid (the referee's decision)" in result.out
    assert "Jana 8, Petr 4; 77 in the bag" in result.out
    assert "Jana wins" in result.out
    assert slovo("game", "list").out == ""
    assert "finished" in slovo("game", "list", "--all").out
    with sqlite3.connect(toy / "challenges.db") as log:
        assert log.execute("SELECT word, origin FROM challenges").fetchall() == [
            ("hradem", "game"),
            ("blb", "game"),
        ]


def test_the_sheet_tells_the_referees_decision_from_a_verdict(slovo, toy, move):
    move("8H hradem"), move("challenge"), move("valid")
    assert "HRADEM valid (the referee's decision)" in slovo("game", "show", 1).out


def test_prose_is_broken_between_words_at_a_terminal_only(monkeypatch):
    monkeypatch.setenv("COLUMNS", "21")
    prose = "hrad (noun): instrumental singular"
    assert wrapped(prose, "  ") == f"  {prose}"
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert wrapped(prose, "  ") == "  hrad (noun):\n  instrumental\n  singular"


def test_leftovers_that_look_like_commands_are_tiles(slovo, move):
    result = slovo("game", "play", 1, stdin="end\nc\ndal\n")
    assert "Jana -3, Petr -4" in result.out


def test_the_prompt_goes_on_after_a_mistake(slovo, move):
    result = slovo("game", "resume", 1, stdin="nonsense\nhelp\n8H les\n")
    assert (result.status, "Jana 6" in result.out, "a word down" in result.out) == (2, True, True)


def test_every_play_can_be_checked_and_one_undo_takes_it_back(slovo, toy):
    slovo("game", "start", "kriskros", "A", "B", "--check")
    assert "A has one correction" in slovo("game", "move", 1, "8H", "lesem").out
    slovo("game", "undo", 1)
    assert (state(slovo)["phase"], state(slovo)["sheet"]) == ("turn", [])


def test_a_game_keeps_its_verdicts(slovo, toy, move):
    move("8H les"), move("c")
    assert slovo("ruling", "ban", "les", "--reason", "test", "--by", "A").status == 0
    assert Rulings(toy).in_force("kriskros")
    assert state(slovo)["sheet"][0]["findings"][0]["verdict"] == "valid"


def test_a_club_ruleset_judges_but_its_path_stays_at_home(slovo, toy, tmp_path):
    (club := tmp_path / "club.toml").write_text('extends = "cas-plus"', encoding="utf-8")
    slovo("game", "start", "kriskros", "A", "B", "--rules", club)
    slovo("game", "move", 1, "8H", "hradem")
    assert "The play stands" in slovo("game", "move", 1, "c").out
    assert "club.toml" not in slovo("game", "export", 1).out
    assert slovo("game", "start", "kriskros", "A", "B", "--rules", "nonesuch").status == 2


def test_a_rack_is_shown_only_on_request(slovo):
    assert "holds" not in slovo("game", "start", "scrabble", "Jana", "Petr", "--seed", 4).out
    assert "Jana holds: E L N N T V Y" in slovo("game", "show", 1, "--hand", "ja").out


def test_a_dealt_blank_is_used_where_only_one_letter_can_be_it(home):
    games = Games(home)
    options = {"game": "scrabble", "players": ["A", "B"], "dealt": True, "first": 0}
    setups = (games.start(options | {"seed": seed}) for seed in range(50))
    game = next(game for game in setups if game.state.supply.racks[0].count("?") == 1)
    rack = game.state.supply.racks[0]
    single = next(letter for letter in rack if rack.count(letter) == 1)
    with pytest.raises(SlovoError, match="is the blank"):
        games.move(game.id, {"type": "play", "position": "8H", "word": single * 2})
    board = games.move(
        game.id, {"type": "play", "position": "8H", "word": single + "w"}
    ).state.board
    assert [tile.blank for tile in board.values()] == [False, True]


def test_the_board_is_coloured_at_a_terminal(slovo, move, monkeypatch):
    move("8H les")
    assert "\x1b" not in slovo("game", "show", 1).out
    monkeypatch.setattr(console, "colours_on", lambda: True)
    assert "\x1b[97;48;5;28m 3w" in slovo("game", "show", 1).out  # dark green


@pytest.mark.slow
@given(
    st.lists(
        st.sampled_from(["8h", "x", "left", "valid", "?", "[ch]", "(", "3", "²", "="])
        | st.text(max_size=4),
        max_size=3,
    )
)
def test_any_line_is_a_move_or_gives_our_own_error(tmp_path_factory, words):
    games = Games(tmp_path_factory.getbasetemp() / "any-line")
    game = games.start({"game": "kriskros", "players": ["A", "B"]})
    try:
        assert games.move(game.id, board.parse(game, " ".join(words))).seq == 1
    except SlovoError as error:
        assert error.text("cs") and error.text("en")
