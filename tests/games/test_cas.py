"""Scrabble as ČAS plays it."""

import json

import pytest

from rules.games.referee import MalformedError, RefusalError
from service.games.board.form import form_columns
from tests.support.board import Match


def kinds(match):
    return [(row.seat, row.kind) for row in match.state.sheet]


def with_two_crosses(players="AB"):
    """B has two, and A is to move."""
    match = Match("scrabble", players, crosses=True)
    for play in ("8H LES", "8H LESY"):
        match.play(play)
        assert match.challenge().turn == 1
        match.passes(len(players) - 1)
    return match


def test_the_third_and_each_further_cross_costs_a_turn():
    match = with_two_crosses()
    for play, crosses in (("J6 NOS", 3), ("J5 UNOS", 4)):
        match.play(play)
        state = match.challenge()
        assert (state.crosses(1), state.turn) == (crosses, 0)
        assert kinds(match)[-2:] == [(1, "cross"), (1, "skipped")]
    assert (match.add("undo").crosses(1), match.state.turn) == (3, 1)


def test_only_a_player_s_failed_challenge_in_a_game_with_crosses_earns_one():
    plain, match = Match("scrabble"), Match("scrabble", crosses=True)
    plain.play("8H LES"), match.play("8H LES")
    assert plain.challenge().crosses(1) == match.challenge(les="invalid").crosses(1) == 0
    match.play("8H LES")
    verdicts = [{"word": "les", "verdict": "valid"}]
    assert match.add("challenge", verdicts=verdicts, automatic=True).crosses(0) == 0


def test_the_cross_follows_the_referee_s_decision():
    match = with_two_crosses()
    match.play("J6 NOS")
    assert match.challenge(nos="unknown").crosses(1) == 2
    state = match.add("decide", word="nos", valid=True)
    assert (state.crosses(1), state.turn) == (3, 0)
    match.add("points", player=0, points=5, reason="x")
    state = match.add("decide", word="nos", valid=False)
    assert (state.crosses(1), state.turn) == (2, 1)
    assert kinds(match)[-3:] == [(0, "play"), (0, "adjusted"), (0, "withdrawn")]


def test_a_challenger_out_of_turn_loses_their_next_turn():
    match = with_two_crosses("ABC")
    match.passes(2)
    match.play("J6 NOS")
    verdicts = [{"word": "nos", "verdict": "valid"}]
    with pytest.raises(RefusalError, match="own play"):
        match.add("challenge", verdicts=verdicts, by=2)
    assert match.add("challenge", verdicts=verdicts, by=1).turn == 0
    assert match.add("pass").turn == 2


def test_a_turn_lost_for_a_wrong_count_stays_lost_when_the_next_play_is_withdrawn():
    match = with_two_crosses()
    match.add("pass"), match.play("J6 NOS")
    assert match.add("miscount").crosses(1) == 3
    match.play("J5 UNOS")
    assert match.state.turn == 0
    assert match.challenge(unos="invalid").turn == 0
    assert kinds(match)[-3:] == [(0, "play"), (0, "withdrawn"), (1, "skipped")]


def test_kris_kros_has_no_crosses():
    with pytest.raises(MalformedError, match="rule of Scrabble"):
        Match("kriskros", crosses=True)


def test_a_tournament_game_at_the_terminal(toy, slovo):
    started = slovo("game", "start", "scrabble", "A", "B", "--cas", "--round", 3, "--table", 12)
    assert "    1  2  3" in started.out and "\n H  3w" in started.out and "120 s" in started.out

    def move(line):
        return slovo("game", "move", 1, *line.split())

    assert "H8V" in move("8H les").err
    assert "A: LES +6" in move("H7V les").out
    assert "B: a cross for a failed challenge" in move("challenge").out
    assert "L already lies on H7" in move("G7S nos").err
    assert "B: NOS" in move("F 9 S nos").out
    assert "Crosses: A 1, B 1" in move("cross A").out
    state = json.loads(slovo("game", "show", 1, "--json").out)["state"]
    assert {"row": 5, "column": 8, "letter": "n", "blank": False, "points": 1} in state["board"]

    heading, _, *lines = slovo("game", "sheet", 1).out.splitlines()
    assert heading.endswith("Round: 3    Table: 12")
    assert [line.split() for line in lines[1:]] == [
        ["LES", "H7V", "6", "6", "NOS", "F9S", "4", "4"],
        ["Crosses", "1", "Crosses", "1"],
        ["Result", "6", "Result", "4"],
    ]


def test_each_option_stands_alone_and_the_other_notation_is_refused(slovo):
    slovo("game", "start", "scrabble", "A", "B", "--crosses")
    slovo("game", "start", "scrabble", "A", "B", "--cas", "--clock", 0)
    tables = [
        json.loads(slovo("game", "show", id, "--json").out)["state"]["table"] for id in (1, 2)
    ]
    assert [(t["crosses"], t["notation"], t["turn_seconds"]) for t in tables] == [
        (True, "gcg", 0),
        (True, "cas", 0),
    ]
    assert "Write 8H" in slovo("game", "move", 1, "H7V", "les").err


def test_a_turn_takes_one_line_of_the_form_whatever_came_of_it():
    match = Match("kriskros")
    match.add("points", player=1, points=-5, reason="late")
    match.play("8H HRADEM")
    match.challenge(hradem="invalid")
    match.play("8H HRAD")
    match.play("1A XY")
    match.challenge(xy="invalid")
    match.passes(2)
    a, b = (column["lines"] for column in form_columns(match.state, "en"))
    assert [(line["points"], line["total"]) for line in a] == [(14, 14), (0, 14)]
    assert a[0]["label"] == "HRADEM; withdrawn after a challenge; HRAD (correction)"
    assert [(line["points"], line["total"]) for line in b] == [(-5, -5)]
