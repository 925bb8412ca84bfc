"""Knister as a stored game."""

from collections.abc import Hashable

from lexicon.support.messages import Message
from rules.games.history import Step
from rules.games.knister.referee import CELL_NAMES, Knister, KnisterReferee
from rules.games.knister.scoring import POINTS, Grid, rating, score_lines
from rules.games.referee import Json
from service.games.kinds import Viewer
from service.games.sheet_kind import SheetKind, result


class KnisterKind(SheetKind[Knister]):
    referee = KnisterReferee()
    move_fields = ("sum", "cell")

    def status(self, state: Knister) -> Message:
        players = state.seating.players
        if state.over:
            return _solo_result(state) if len(players) == 1 else result(state)
        if not state.waiting:
            return Message("knister.await_throw", round=state.round, player=players[state.thrower])
        number, player = state.throws[-1], players[state.waiting[0]]
        return Message("knister.await_write", round=state.round, number=number, player=player)

    def describe_move(self, step: Step[Knister]) -> Message:
        event, number = step.events[0], step.before.round
        if step.type == "throw":
            return Message("knister.move_throw", sum=event["sum"], round=number)
        written = step.before.throws[-1]
        return Message("knister.move_write", sum=written, cell=event["cell"], round=number)

    def moment(self, state: Knister) -> Hashable | None:
        return (state.round, state.throws[-1]) if state.waiting else None

    def is_simultaneous(self, move: Json) -> bool:
        return move.get("type") == "write" and move.get("player") is not None

    def sheet(self, state: Knister, viewer: Viewer) -> Json:
        def worded(name: str, **params: int) -> str:
            return Message(f"knister.{name}", **params).text(viewer.language)

        def lines(grid: Grid) -> list[Json]:
            return [
                {
                    "kind": score.line.kind,
                    "name": worded(score.line.kind, number=score.line.number),
                    "combination": score.combination and worded(score.combination),
                    "points": score.points if score.combination else None,
                }
                for score in score_lines(grid)
            ]

        return {
            "round": state.round,
            "thrower": state.thrower,
            "throws": state.throws,
            "dice": state.dice,
            "waiting": state.waiting,
            "cells": CELL_NAMES,
            "combinations": {worded(name): points for name, points in POINTS.items() if points},
            "sheets": [
                {"grid": grid, "latest": latest, "lines": lines(grid)}
                for grid, latest in zip(state.grids, state.latest, strict=True)
            ],
        }


def _solo_result(state: Knister) -> Message:
    ended = Message("knister.solo_over", count=state.scores[0])
    if earned := rating(state.scores[0]):
        return Message("knister.solo_rated", result=ended, rating=Message(f"knister.{earned}"))
    return ended


KIND = KnisterKind()
