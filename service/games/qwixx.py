"""Qwixx as a stored game."""

from collections.abc import Hashable
from pathlib import Path

from lexicon.support.messages import Message
from rules.games import fields
from rules.games.history import Step
from rules.games.qwixx.referee import QwixxReferee
from rules.games.qwixx.sheet import COLOURS, MISTHROW_POINTS, MOST_MISTHROWS, ROWS
from rules.games.qwixx.state import Cross, Qwixx
from rules.games.qwixx.track import parse_track
from rules.games.referee import Json
from service.games.kinds import Context, Viewer
from service.games.sheet_kind import SheetKind, names, result
from service.stores.games.components import component_path, load_component

BOARDS = ("none", "a", "b")  # the original game, or a side of On Board's board


class QwixxKind(SheetKind[Qwixx]):
    referee = QwixxReferee()
    move_fields = ("dice", "colour", "number", "steps")

    def setup(self, options: Json, context: Context) -> Json:
        board = fields.choice(options, "board", BOARDS, "none")
        setup = super().setup(options, context) | {"board": board}
        if board == "none":
            return setup
        track, stand_in = load_component(
            track_path(context.home, board), "qwixx-track", parse_track
        )
        return setup | {"track": track, "stand_in": stand_in}

    def stand_in(self, state: Qwixx) -> Message | None:
        return Message("qwixx.stand_in") if state.stand_in else None

    def status(self, state: Qwixx) -> Message:
        if state.over:
            return Message(f"qwixx.ended_{state.ending}", result=result(state))
        player = state.seating.players[state.active]
        awaited = Message(f"qwixx.await_{state.phase}", player=player, number=sum(state.white))
        return awaited if state.finisher is None else Message("qwixx.last_round", awaited=awaited)

    def describe_move(self, step: Step[Qwixx]) -> Message:
        before, after, event = step.before, step.after, step.events[0]
        if step.type == "throw":
            move = Message("qwixx.move_throw", dice=" ".join(map(str, event["dice"])))
        elif step.type == "cross":
            number = event.get("number", sum(before.white))
            move = Message("qwixx.move_cross", square=_square(event["colour"], number))
        elif step.type == "move":
            colour, number, _ = after.track[after.pawns[before.active] - 1]
            move = Message("qwixx.move_pawn", square=_square(colour, number))
        elif step.type == "skip":
            move = Message("qwixx.move_skip")
        else:
            move = Message(f"qwixx.move_next_{before.phase}")
        return Message("qwixx.move_misthrow", move=move) if _brings_misthrow(step) else move

    def warning(self, step: Step[Qwixx]) -> Message | None:
        """Skipping is a plain choice of a misthrow, so it is asked about only if it is the last."""
        if _brings_misthrow(step):
            player = step.before.seating.players[step.before.active]
            if step.after.ending == "misthrows":
                return Message("qwixx.warn_last_misthrow", player=player)
            if step.type == "move":
                return Message("qwixx.warn_misthrow", player=player, points=-MISTHROW_POINTS)
        return super().warning(step)

    def seat_warning(self, step: Step[Qwixx]) -> Message | None:
        state = step.before
        others = [seat for seat in state.undecided if seat != state.active]
        if step.type == "next" and others:
            return Message("qwixx.warn_undecided", players=names(state.seating, others))
        return None

    def moment(self, state: Qwixx) -> Hashable | None:
        return (state.turn_number, state.white) if state.phase == "white" else None

    def is_simultaneous(self, move: Json) -> bool:
        return move.get("type") in ("cross", "skip", "next")

    def sheet(self, state: Qwixx, viewer: Viewer) -> Json:
        steps = {place: count for count, place in state.open_steps().items()}
        last_action = "pawn" if state.track else "colour"
        return {
            "phase": state.phase,
            "active": state.active,
            "undecided": state.undecided,
            "white": state.white,
            "coloured": dict(state.coloured),
            "open_colours": state.open_colours,
            "misthrow_looms": state.phase == last_action and not state.has_crossed(state.active),
            "most_misthrows": MOST_MISTHROWS,
            "sheets": [_sheet(state, seat) for seat in state.seating.seats],
            "track": [
                square._asdict() | {"finish": state.is_finish(place), "steps": steps.get(place)}
                for place, square in enumerate(state.track, 1)
            ],
        }


def _brings_misthrow(step: Step[Qwixx]) -> bool:
    seat = step.before.active
    return step.after.sheets[seat].misthrows > step.before.sheets[seat].misthrows


def _square(colour: str, number: int) -> Message:
    return Message("qwixx.square", colour=Message(f"qwixx.{colour}"), number=number)


def track_path(home: Path, side: str) -> Path:
    return component_path(home, f"qwixx-track-{side}")


def cell_states(state: Qwixx, seat: int, colour: str) -> dict[int, str]:
    """Each number of a row: crossed, fresh (in this turn), offered, free or lost."""
    sheet, offered = state.sheets[seat], state.open_crosses()
    free = () if colour in state.locked else sheet.ahead(colour)

    def describe(cross: Cross) -> str:
        if cross.number in sheet.crossed(colour):
            return "fresh" if cross in state.crosses else "crossed"
        return "offered" if cross in offered else "free" if cross.number in free else "lost"

    return {number: describe(Cross(seat, colour, number)) for number in ROWS[colour]}


def _sheet(state: Qwixx, seat: int) -> Json:
    sheet = state.sheets[seat]
    return {
        "rows": [
            {
                "colour": colour,
                "cells": list(cell_states(state, seat, colour).items()),
                "lock": sheet.has_lock(colour),
                "points": sheet.points(colour),
            }
            for colour in COLOURS
        ],
        "misthrows": sheet.misthrows,
        "penalty": sheet.misthrows * MISTHROW_POINTS,
        "pawn": state.pawns[seat],
        "bonus": state.bonus(seat),
    }


KIND = QwixxKind()
