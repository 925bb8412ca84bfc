"""A game's review as JSON."""

from functools import partial

from lexicon.support.messages import Language
from rules.games.board.plays import Board
from rules.games.board.state import Phase, State
from rules.games.referee import Json
from rules.games.search.generator import Candidate
from rules.games.search.review import ReviewedTurn, review
from service.games.board.hints import ClosedError, Hints, sees_past_racks
from service.games.board.steps import row_words
from service.games.board.view import play_view
from service.games.board.words import words_of
from service.games.kinds import Viewer
from service.games.worker import Search
from service.judge import Judge
from service.judge.wording import WordedVerdict


def game_review(state: State, viewer: Viewer) -> Search[Json]:
    if state.settings.dealt and state.phase is not Phase.OVER:
        raise ClosedError("analysis.not_over")
    return partial(_review, state, sees_past_racks(state, viewer), viewer.language)


def _review(state: State, shown: bool, language: Language, judge: Judge) -> Json:
    settings = state.settings
    sheet = [row if shown else row._replace(rack=()) for row in state.sheet]
    decider, valid = words_of(settings, judge)
    hints = Hints(settings, decider, language)

    def hint(board: Board, candidate: Candidate | None) -> Json | None:
        return hints.view(board, candidate) if candidate else None

    def wrong_word(word: str) -> Json:
        verdict = decider.check(word)
        worded = WordedVerdict(verdict, language)
        return {
            "word": word,
            "verdict": verdict.verdict,
            "answer": worded.answer,
            "reason": worded.summary,
        }

    def turn_view(turn: ReviewedTurn) -> Json:
        row = turn.row
        return {
            "row": turn.number,
            "seat": row.seat,
            "label": row_words(row).text(language),
            "play": play_view(settings, row.play) if row.play else None,
            "points": 0 if turn.withdrawn else row.points,
            "withdrawn": turn.withdrawn,
            "rack": list(row.rack) or None,
            "rack_is_partial": turn.rack_is_partial,
            "best": hint(turn.board, turn.best),
            "missed": turn.missed,
            "missed_bonus": hint(turn.board, turn.missed_bonus),
            "wrong_words": [wrong_word(word) for word in turn.wrong_words],
        }

    def is_wrong(word: str) -> bool:
        return decider.decide([word])[0].likely == "invalid"

    turns = [turn_view(turn) for turn in review(settings, sheet, valid, is_wrong)]
    return {
        "racks_are_secret": not shown,
        "players": [_totals(state, seat, turns) for seat in range(len(settings.players))],
        "turns": turns,
        "chart": _chart(state, [turn["row"] for turn in turns]),
    }


def _totals(state: State, seat: int, turns: list[Json]) -> Json:
    own = [turn for turn in turns if turn["seat"] == seat]
    return {
        "name": state.settings.players[seat],
        "score": state.scores[seat],
        "missed": sum(turn["missed"] for turn in own),
        "missed_bonuses": sum(bool(turn["missed_bonus"]) for turn in own),
        "wrong_words": sum(len(turn["wrong_words"]) for turn in own),
        "racks_missing": sum(not turn["rack"] or turn["rack_is_partial"] for turn in own),
    }


def _chart(state: State, turns: list[int]) -> list[list[int]]:
    """Everyone's totals before each turn, and last the result."""
    totals, chart = [0] * len(state.settings.players), []
    for number, row in enumerate(state.sheet):
        if number in turns:
            chart.append(totals.copy())
        totals[row.seat] = row.total
    return [*chart, totals]
