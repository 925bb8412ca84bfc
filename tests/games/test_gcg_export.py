"""An export keeps to the part of GCG that macondo, MAGPIE and Quackle all read."""

import re

import pytest

from service.games.board.records import Source, export_game, import_game, replay_record
from service.games.games import Games
from tests.support.board import Match, random_game

_KNOWN = re.compile(r"#(character-encoding UTF-8|title .+|description .+|player[12] \S+ .+)")
_TURN = re.compile(r"\S+ (?:(?:\d+[A-O]|[A-O]\d+) [^\s?]+ \+\d+|-(?!- )\S* \+0) \d+")
_OTHER = re.compile(r"(?:\S+ -- [-+]\d+ \d+|\S+ \(\S+\) [-+]\d+ -?\d+| ?\(\S+\) \+\d+ -?\d+)")


def check_portable(record):
    """Each line is known or follows a note, turns go round in order, and totals add up."""
    nicks = re.findall(r"(?m)^#player\d (\S+)", record)
    totals, turns, in_note = dict.fromkeys(nicks, 0), 0, False
    for line in record.splitlines():
        if line.startswith(">"):
            nick, rest = line[1:].split(": ", 1)
            if _TURN.fullmatch(rest):
                assert nick == nicks[turns % len(nicks)], line
                turns += 1
            else:
                assert _OTHER.fullmatch(rest), line
            points, total = map(int, rest.split()[-2:])
            totals[nick] += points
            assert totals[nick] == total, line
            in_note = False
        else:
            in_note = in_note or line.startswith("#note ")
            assert in_note or _KNOWN.fullmatch(line), line
    return totals


def stored(home, match):
    return Games(home).add(match.setup["game"], match.setup, match.events)


@pytest.mark.parametrize("seed", range(12))
def test_any_game_is_written_as_other_programs_need_it(home, seed):
    *_, match = random_game(seed, crosses=True)
    game = stored(home, match)
    nicks = [name.replace(" ", "_") for name in match.state.settings.players]
    for secrets in (True, False):
        record = export_game(game, "cs", secrets=secrets)
        assert check_portable(record) == dict(zip(nicks, match.state.scores, strict=True))
        _, audit = replay_record(Source(record.encode(), "copy"), Games(home).context)
        assert (audit.remarks, tuple(audit.scores)) == ([], match.state.scores)


def test_unknown_racks_corrections_and_a_referees_points(home):
    match = Match("kriskros")
    match.add("points", player=0, points=-5, reason="late")
    match.add("pass")
    match.add("exchange", count=3)
    match.play("8H HRADEM")
    match.challenge(hradem="invalid")
    match.play("8H HRAD")
    game = stored(home, match)
    record = export_game(game, "en")
    check_portable(record)
    assert [line for line in record.splitlines() if line.startswith(">")] == [
        ">A: _ - +0 0",
        ">B: _ -3 +0 0",
        ">A: HRAD 8H HRAD +14 14",
        ">A: _ (time) -5 9",
    ]
    assert "a correction of 8H HRADEM" in record
    copy, remarks = import_game(Games(home), Source(record.encode(), "copy"))
    assert (copy.events, copy.state, remarks) == (game.events, game.state, [])


def test_an_export_of_the_first_release_is_restored_exactly(home):
    """It had no rack on a pass, kept a corrected play, and listed the players by seat."""
    match = Match("kriskros", first=1)
    match.add("pass")
    match.add("exchange", count=3)
    match.play("8H HRADEM")
    match.challenge(hradem="invalid")
    match.play("8H HRAD")
    game = stored(home, match)
    own = [line for line in export_game(game, "en").splitlines() if line.startswith("#slovo")]
    lines = [
        "#character-encoding UTF-8\n#player1 A A\n#player2 B B\n#title Kris Kros",
        ">B:  - +0 0\n>A:  -3 +0 0\n>B: HRADEM 8H HRADEM +22 22\n#note HRADEM: invalid",
        ">B: HRADEM -- -22 0\n>B: HRAD 8H HRAD +14 14\n#note correction\n#incomplete",
    ]
    copy, remarks = import_game(Games(home), Source("\n".join(lines + own).encode(), "old"))
    assert (copy.events, copy.state, remarks) == (game.events, game.state, [])
