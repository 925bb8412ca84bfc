"""Why a correction is refused, or what it would take to make it."""

from collections.abc import Sequence
from typing import Any

from lexicon.support.messages import Lines, Message
from rules.games.history import ConflictError
from rules.games.referee import Json, RefusalError
from service.games.game import Game

_MOST_LISTED = 8


class ShiftError(RefusalError):
    """The correction strikes or shifts later moves, so it must be sent with `shift`."""

    def __init__(self, outcome: Message) -> None:
        super().__init__("games.would_shift", outcome=outcome)
        self.outcome = outcome


class UnfinishedTurnError(RefusalError):
    """An inserted turn takes more moves. `state` is the game after those that it has."""

    def __init__(self, state: Any) -> None:
        super().__init__("games.turn_unfinished")
        self.state = state


def refusal(
    game: Game, correction: Sequence[Json], conflict: ConflictError, *, by_seat: bool
) -> RefusalError:
    *begun, last = correction
    if last.get("insert"):
        is_mid_turn = game.kind.referee.is_mid_turn
        inserted = game.after([*begun, last | {"more": True}]).history.inserting
        if (
            inserted
            and is_mid_turn(inserted.after)
            and not is_mid_turn(game.before(last["step"])[0])
        ):
            return UnfinishedTurnError(inserted.after)
    if not by_seat:
        try:
            shifted = game.after([*begun, last | {"shift": True}])
            return ShiftError(_shifted(game, shifted, last["step"]))
        except ConflictError as remaining:
            conflict = remaining
    return RefusalError("games.conflict", move=game.describe(conflict.step), reason=conflict.reason)


def _shifted(before: Game, after: Game, corrected: int) -> Message:
    """Each other move that goes or changes hands, and the scores that result."""
    players, moved = before.summary.players, []
    standing = {step.number: step for step in after.history.steps()}
    for step in before.history.steps():
        if (same := standing.get(step.number)) is None:
            if step.number != corrected:
                moved.append(Message("games.struck_too", move=before.describe(step)))
            continue
        old, new = before.mover(step), after.mover(same)
        if old is not None and new is not None and old != new:
            move = after.kind.describe(same)
            moved.append(Message("games.shifted", move=move, old=players[old], new=players[new]))
    if len(moved) > _MOST_LISTED:
        moved[_MOST_LISTED:] = [Message("games.shifted_more", count=len(moved) - _MOST_LISTED)]
    scores = zip(players, after.summary.scores, strict=True)
    totals = ", ".join(f"{name} {score}" for name, score in scores)
    return Lines([Message("games.shift"), *moved, Message("games.shift_scores", scores=totals)])
