"""Hints, the review and the computer keep vulgar words to themselves."""

from dataclasses import replace

import pytest

from rules.games.board.settings import LEVELS
from rules.words import is_vulgar
from rules.words.vulgar import may_be_rude
from service.games.board.computer import computer_move
from service.games.board.hints import best_plays
from service.games.board.review import game_review
from service.games.kinds import Viewer
from service.judge import Judge
from tests.support.board import Match

pytestmark = pytest.mark.real_data

HOST = Viewer("en", controls=True)
RACK = tuple("mrdáš")


def test_a_word_is_vulgar_only_if_no_decent_reading_is_playable(real):
    verdicts = Judge(real).decider("kriskros").decide(["mrdáš", "hovno", "sere", "pes", "qqq"])
    assert [is_vulgar(verdict) for verdict in verdicts] == [True, True, True, False, False]
    assert is_vulgar(Judge(real).check("šukat", "kriskros"))  # indecent, as a school sees it
    assert not is_vulgar(Judge(real).check("píchat", "kriskros"))


def test_a_rude_verb_s_transgressive_does_not_spoil_a_decent_headword(real):
    verdicts = Judge(real).decider("cas-plus").decide(["prase", "mrdaje", "prasit", "hovno"])
    assert [may_be_rude(verdict) for verdict in verdicts] == [False, True, True, True]


@pytest.mark.parametrize("asked", [False, True])
def test_only_a_host_who_asks_gets_them(real, asked):
    judge, match = Judge(real), Match("kriskros", vulgar=asked)
    hints = best_plays(match.state, HOST, "mrdáš", None, 0, distinct=True)(judge)
    assert ("MRDÁŠ" in {play["word"] for play in hints}) == asked

    [turn] = game_review(match.add("pass", rack=list(RACK)), HOST)(judge)["turns"]
    assert (turn["best"]["word"] == "MRDÁŠ") == asked

    for level in LEVELS:
        state = Match("kriskros", dealt=True, first=1, computer=level, vulgar=asked).state
        supply = state.supply._replace(racks=(("a",), RACK), bag=())
        move = computer_move(replace(state, supply=supply), judge)
        laid = "".join(tile["letter"] for tile in move["tiles"])
        assert (laid == "mrdáš") == (asked and level != "beginner")
