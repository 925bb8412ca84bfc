"""Every surface lays out the one worded verdict. The pocket judge's turn is in tests/pocket."""

import json
from html import unescape
from types import SimpleNamespace

import pytest

import slovo as library
from service.cli.game.scracker_sheet import _print_word
from service.games.board.verdicts import judged
from service.games.scracker import advice
from service.games.scracker.view import _word
from service.judge import Judge
from service.judge.headlines import Headline, whole_play
from service.judge.wording import WordedVerdict

WORDS = ["nesu", "hradem", "matčin", "oóó", "hradi", "xyzzy", "a", "zena"]


@pytest.mark.parametrize("rules", ["kriskros", "cas", "scracker"])
@pytest.mark.parametrize("word", WORDS)
def test_all_say_the_same(toy, slovo, visitor, word, rules):
    judge = Judge(toy)
    worded = WordedVerdict(judge.check(word, rules), "en")
    parts = {"explanation": worded.explanation, "authority": worded.authority}
    api = visitor.get(f"/api/check?word={word}&rules={rules}").json()
    assert api == json.loads(slovo("check", word, "--rules", rules, "--json").out)
    assert api | parts | {"grounds": worded.grounds, "verdict": worded.verdict.verdict} == api
    assert parts.items() <= vars(library.check(word, rules)).items()

    terminal = slovo("check", word, "--rules", rules).out
    page = unescape(visitor.get(f"/?word={word}&rules={rules}").text)
    why = unescape(visitor.get(f"/committee/why?word={word}").text)
    [stored] = judged([word], rules, SimpleNamespace(judge=lambda: judge))
    for shown in (terminal, page, why, f"{stored['grounds']['en']} {stored['reason']['en']}"):
        assert worded.grounds in shown
        assert not worded.has_rule or all(part in shown for part in parts.values())
    assert worded.lead in terminal.splitlines()[1]
    assert worded.lead in page.partition('id="verdict"')[2].partition("</section>")[0]
    assert (stored["grounds"]["en"] or stored["reason"]["en"]).startswith(worded.lead)
    assert terminal.startswith(f"{word.upper()}: {worded.answer} (")
    assert ("· provisional" in page) == ("provisional)" in terminal) == worded.headline.marked


@pytest.mark.parametrize("word", WORDS)
def test_scracker_leads_with_the_same_answer(toy, capsys, word):
    judge = Judge(toy)
    laid = SimpleNamespace(spelling=word, pieces=(), vote=None, stands=True)
    laid.advice = advice.on(word, judge)
    _print_word("A", {"word": _word(laid, "en"), "arithmetic": "1", "points": 1})
    said, worded = capsys.readouterr().out, WordedVerdict(judge.check(word, "scracker"), "en")
    assert f" {worded.answer}" in said
    assert ("(provisional)" in said) == worded.headline.marked


def test_a_verdict_that_an_older_game_stored_has_no_recommendation():
    assert Headline("unknown", "", True).answer == "unknown"


def test_a_firm_refusal_makes_a_play_firm_except_in_a_tournament():
    words = [Headline("invalid", "invalid"), Headline("unknown", "valid", True, True)]
    assert whole_play(words) == Headline("invalid", "invalid")
    assert whole_play(words, tournament=True).marked
    assert whole_play(words[1:]).answer == "likely_valid"
