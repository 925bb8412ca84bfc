"""Playing the computer in a stored game."""

import json

import pytest

from rules.games.board.settings import LEVELS
from rules.games.referee import RefusalError
from rules.games.search.vocabulary import beginner_knows
from service.games.computer import after_computer
from service.games.games import Games
from service.judge import Judge


@pytest.fixture
def start(slovo, toy, few_tiles):
    def begin(game, level="greedy", first=1):
        options = ("--computer", level, "--tiles", few_tiles, "--seed", 1, "--first", first)
        return slovo("game", "start", game, "Jana", *options)

    return begin


def state_of(home):
    return Games(home).get(1).state


def wrong_word(home):
    return "".join(sorted(state_of(home).supply.racks[0])[:5])


@pytest.mark.parametrize("game", ["scrabble", "kriskros"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_whole_game_at_the_terminal(slovo, start, toy, game, level):
    assert "Jana holds:" in start(game, level, first=2).out
    while (state := state_of(toy)).in_play:
        found = slovo("game", "best", 1, "--limit", 1).out.split()
        assert slovo("game", "move", 1, *(found[:2] or ["pass"])).status == 0
    if not state.winners:
        slovo("game", "move", 1, "end")
    found = json.loads(slovo("game", "review", 1, "--json").out)
    person, computer = found["players"]
    assert person["missed"] == computer["wrong_words"] == computer["racks_missing"] == 0
    if level == "greedy":
        assert computer["missed"] == 0 < computer["score"]


def test_it_challenges_a_wrong_word_and_undo_takes_back_its_reply(slovo, start, toy):
    start("scrabble")
    slovo("game", "move", 1, "8H", wrong_word(toy))
    rows = [(row.seat, row.kind) for row in state_of(toy).sheet]
    assert rows == [(0, "play"), (0, "withdrawn"), (1, "play")]
    slovo("game", "undo", 1)
    assert state_of(toy).phase == "decision"
    slovo("game", "undo", 1)
    assert state_of(toy).sheet == ()


def test_nobody_sees_its_rack_or_moves_for_it(slovo, start, toy):
    start("scrabble")
    assert "does not show" in slovo("game", "show", 1, "--hand", "Robot").out
    games = Games(toy)
    games.move(1, {"type": "pass"})
    with pytest.raises(RefusalError, match="computer's turn"):
        games.move(1, {"type": "pass", "computer": True})
    assert "may not see this rack" in slovo("game", "best", 1).err


def test_a_thought_that_was_cut_short_is_had_again(slovo, start, toy):
    start("scrabble")
    Games(toy).move(1, {"type": "pass"})
    assert "Robot" in slovo("game", "play", 1).out
    assert [row.kind for row in state_of(toy).sheet] == ["pass", "play"]


def test_a_move_taken_back_while_it_thinks_gets_no_reply(start, toy):
    start("scrabble")

    def judge():
        Games(toy).move(1, {"type": "undo"})
        return Judge(toy)

    games = Games(toy, judge)
    assert after_computer(games, games.move(1, {"type": "pass"})).state.sheet == ()


@pytest.mark.real_data
@pytest.mark.parametrize("rules", ["cas", "kriskros"])
def test_the_beginner_knows_only_everyday_words(real, rules):
    def known(words):
        verdicts = Judge(real).decider(rules).decide(words.split())
        return [verdict.form for verdict in verdicts if beginner_knows(verdict)]

    assert known("pes kočka nese malý na") == ["pes", "kočka", "nese", "malý", "na"]
    assert known("hovno prdel kurva čurák srát debil bordel nesa nesen nésti aryl sýc lká") == []
