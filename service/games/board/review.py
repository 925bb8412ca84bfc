"""A game's review as JSON."""

from functools import partial

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language, Message
from rules.games.board.plays import Board
from rules.games.board.state import Phase, Row, State
from rules.games.referee import Json
from rules.games.search.chances import Chance, biggest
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


def turns_only(state: State, viewer: Viewer, cause: SlovoError) -> Json:
    """What anyone who sees a game may step through, and why it comes with no best plays."""
    shown = sees_past_racks(state, viewer) and (viewer.controls or state.phase is Phase.OVER)
    turns = review(state.settings, _sheet(state, shown))
    views = [_turn_view(state, turn, viewer.language) for turn in turns]
    is_watcher = cause.message.key == "games.needs_key"
    why = Message("analysis.only_players") if is_watcher else cause.message
    return _whole(state, views, shown) | {"no_best_plays": why.text(viewer.language)}


def _review(state: State, shown: bool, language: Language, judge: Judge) -> Json:
    settings = state.settings
    decider, valid, is_barred, is_uncommon = words_of(settings, judge)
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
        return _turn_view(state, turn, language) | {
            "best": hint(turn.board, turn.best),
            "missed_bonus": hint(turn.board, turn.missed_bonus),
            "wrong_words": [wrong_word(word) for word in turn.wrong_words],
        }

    def is_wrong(word: str) -> bool:
        return decider.decide([word])[0].likely == "invalid"

    turns = list(review(settings, _sheet(state, shown), valid, is_wrong, is_barred, is_uncommon))
    whole = _whole(state, [turn_view(turn) for turn in turns], shown)
    for seat, player in enumerate(whole["players"]):
        own = [turn for turn in turns if turn.row.seat == seat]
        player["chances"] = _chances(hints, [(turn, turn.common_chance) for turn in own])
        player["all_chances"] = _chances(hints, [(turn, turn.chance) for turn in own])
    return whole


def _chances(hints: Hints, turns: list[tuple[ReviewedTurn, Chance | None]]) -> list[Json]:
    boards = {turn.number: turn.board for turn, _ in turns}
    return [
        hints.view(boards[row], chance.better)
        | hints.meaning(chance.word)
        | {"row": row, "gain": round(chance.gain, 1)}
        for row, chance in biggest((turn.number, chance) for turn, chance in turns if chance)
    ]


def _sheet(state: State, with_racks: bool) -> list[Row]:
    return [row if with_racks else row._replace(rack=()) for row in state.sheet]


def _turn_view(state: State, turn: ReviewedTurn, language: Language) -> Json:
    row = turn.row
    return {
        "row": turn.number,
        "seat": row.seat,
        "label": row_words(row).text(language),
        "play": play_view(state.settings, row.play) if row.play else None,
        "points": 0 if turn.withdrawn else row.points,
        "withdrawn": turn.withdrawn,
        "corrected": turn.corrected,
        "rack": list(row.rack) or None,
        "rack_is_partial": turn.rack_is_partial,
        "best": None,
        "missed": turn.missed,
        "missed_bonus": None,
        "wrong_words": [],
    }


def _whole(state: State, turns: list[Json], with_racks: bool) -> Json:
    return {
        "racks_are_secret": not with_racks,
        "no_best_plays": None,
        "players": [_totals(state, seat, turns) for seat in range(len(state.settings.players))],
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
        "chances": [],
        "all_chances": [],
    }


def _chart(state: State, turns: list[int]) -> list[list[int]]:
    """Everyone's totals before each turn, and last the result."""
    totals, chart = [0] * len(state.settings.players), []
    for number, row in enumerate(state.sheet):
        if number in turns:
            chart.append(totals.copy())
        totals[row.seat] = row.total
    return [*chart, totals]
