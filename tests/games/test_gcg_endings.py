"""Replay and import say the same of a record's ending, and change no score unsaid."""

import json
from pathlib import Path

import pytest

from service.games.games import Games

FAULTS = Path(__file__).with_name("faults")


def fault(name):
    return (FAULTS / f"{name}.gcg").read_text("utf-8")


def without_last_line(record):
    return record[: record.rindex(">")]


# B has gone out with 1492, and A, with 1330, must hold E and S.
WENT_OUT = without_last_line(fault("end-only-plus"))
# Four passes at 6 to 3, with racks worth 9 and 8.
PASSED_OUT = without_last_line(fault("end-one-sided"))


@pytest.mark.parametrize(
    ("record", "scores", "is_right", "said"),
    [
        (fault("end-one-sided"), [-3, -5], True, "AKOTUVY count -9 (Scrabble rules, clause 22)"),
        (fault("end-only-plus"), [1328, 1494], False, "The end line of A is missing"),
        (fault("end-leftover-missing"), [1330, 1494], True, "A must have 2 left"),
        (WENT_OUT + ">A: ES (ES) -2 1328\n>B: (ES) +2 1494", [1328, 1494], True, ""),
        (WENT_OUT + ">A: ES - +0 1330\n>B: (ES) +2 1494\n>A: (ES) -2 1328", [1328, 1494], True, ""),
        (WENT_OUT + ">B: (ES) +4 1496\n>A: ES (time) -10 1320", [1320, 1496], True, ""),
        (WENT_OUT + ">A: ES (ES) -2 1328", [1328, 1494], False, "The end line of B is missing"),
        (WENT_OUT + ">A: ES (ES) -2 1328\n>B: (ES) +4 1496", [1328, 1494], False, "+2, not +4"),
        (WENT_OUT, [1330, 1492], True, ""),
        (PASSED_OUT + ">a: (AKOTUVY) -9 -3\n>b: (ADIMOZ?) -8 -5", [-3, -5], True, ""),
        (PASSED_OUT + ">a: (AKOTUVY) -7 -1\n>b: (ADIMOZ?) -8 -5", [-3, -5], False, "-9, not -7"),
        (fault("end-one-sided").replace("AKOTUVY", "_"), [6, 3], True, "which tiles Prvni had"),
    ],
    ids=range(12),
)
def test_both_commands_give_the_same_scores(slovo, home, record, scores, is_right, said):
    replayed = slovo("game", "replay", "-", "--game", "scrabble", "--json", stdin=record)
    found = json.loads(replayed.out)
    assert (found["scores"], replayed.status) == (scores, 0 if is_right else 1)
    remarks = [remark["message"] for remark in found["problems"] + found["notes"]]
    assert [said in remark for remark in remarks] == ([True] if said else [])

    imported = slovo("game", "import", "-", "--game", "scrabble", stdin=record)
    assert all(remark in imported.err for remark in remarks)
    state = Games(home).get(1).state
    assert list(state.scores) == scores
    lines = [line.split() for line in record.splitlines() if line.startswith(">")]
    totals = {line[0]: int(line[-1]) for line in lines}.values()
    for name, stored, total in zip(state.settings.players, scores, totals, strict=True):
        change = f"{name} is stored as {stored}; the record has {total}"
        assert (change in imported.err) == (stored != total)


@pytest.mark.parametrize(
    ("record", "line", "said"),
    [
        (fault("end-full-bag"), 6, "in the bag: 81"),
        (fault("end-then-play"), 12, "The game has ended"),
        (WENT_OUT + ">A: ES 1H ES +9 1339", 18, "The game has ended"),
        (WENT_OUT + ">B: (ES) +2 1494\n>B: (ES) +2 1496", 19, "has an end line already"),
        (WENT_OUT + ">B: ES (ES) -2 1490", 18, "B has gone out"),
        (WENT_OUT + ">B: (XX) +20 1512", 18, "XX cannot have been left"),
        (PASSED_OUT + ">a: (ADIMOZ?) +8 14", 10, "has not gone out"),
    ],
    ids=range(7),
)
def test_an_impossible_ending_is_a_fault_in_both(slovo, home, record, line, said):
    replayed = slovo("game", "replay", "-", "--game", "scrabble", "--json", stdin=record)
    (problem,) = json.loads(replayed.out)["problems"]
    assert (replayed.status, problem["line"], problem["kind"]) == (1, line, "illegal")
    assert said in problem["message"]
    imported = slovo("game", "import", "-", "--game", "scrabble", stdin=record)
    assert (imported.status, f"line {line}: {problem['message']}" in imported.err) == (2, True)
    assert Games(home).log.listing() == []


@pytest.mark.parametrize("command", ["replay", "import"])
def test_a_letter_lost_to_an_encoding_is_no_blank(slovo, home, command):
    result = slovo("game", command, FAULTS / "lost-letter.gcg", "--game", "scrabble")
    assert (result.status, Games(home).log.listing()) == (2, [])
    assert "line 3: KO?KA" in result.err and "encoding" in result.err
