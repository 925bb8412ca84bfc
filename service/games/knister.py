"""Knister as a stored game."""

from lexicon.support.messages import Message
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
