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
            assert "_" not in rest, line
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
        totals = check_portable(record)
        scores = zip(nicks, match.state.scores, strict=True)
        [surplus] = {totals[nick] - score for nick, score in scores}
        assert not surplus or "counted twice" in export_game(game, "en")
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
        ">A: HRAD - +0 0",
        ">B: ? -3 +0 0",
        ">A: HRAD 8H HRAD +14 14",
        ">A: ? (time) -5 9",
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


def moves_in(record):
    return [line for line in record.splitlines() if line.startswith(">")]


def gone_out(game):
    match = Match(game, tiles="a8 l8" if game == "kriskros" else "a7 l7")
    match.add("pass")
    match.play("8H LALALALA" if game == "kriskros" else "8H LALALAL")
    match.add("leftovers", tiles=list("aaaallll" if game == "kriskros" else "aaaalll"))
    return match


def test_whoever_went_out_of_two_gets_one_doubled_line_and_the_scores_stay(home):
    game = stored(home, gone_out("scrabble"))
    assert game.state.scores == (-7, 73)
    record = export_game(game, "en")
    assert moves_in(record) == [
        ">A: AAAALLL - +0 0",
        ">B: LALALAL 8H LALALAL +66 66",
        ">B:  (AAAALLL) +14 80",
    ]
    assert "the game ended A -7, B 73" in record
    released = record.replace(">A: AAAALLL -", ">A: _ -").replace(
        ">B:  (AAAALLL) +14 80", ">A: AAAALLL (AAAALLL) -7 -7\n>B:  (AAAALLL) +7 73"
    )
    without_events = re.sub(r"#slovo-event.*\n", "", record)
    for content in (record, released, without_events):
        copy, remarks = import_game(Games(home), Source(content.encode(), "copy"))
        assert (copy.state.scores, remarks) == ((-7, 73), [])


def test_kris_kros_only_subtracts_the_leftovers(home):
    record = export_game(stored(home, gone_out("kriskros")), "en")
    assert moves_in(record)[-1] == ">A: AAAALLLL (AAAALLLL) -8 -8"


def test_tiles_that_only_fill_the_field_are_not_imported_as_a_rack(home):
    match = Match("scrabble")
    match.add("exchange", count=4)
    match.add("pass")
    match.play("8H LES")
    match.add("pass")
    match.play("H8 LOM")
    record = re.sub(r"#slovo-event.*\n", "", export_game(stored(home, match), "en"))
    assert moves_in(record)[:2] == [">A: LESOM -4 +0 0", ">B: ? - +0 0"]
    copy, _ = import_game(Games(home), Source(record.encode(), "copy"))
    assert [row.rack for row in copy.state.sheet[:2]] == [(), ()]
