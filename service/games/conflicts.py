"""Why a correction is refused, or what it would take to make it."""

from lexicon.support.messages import Lines, Message
from rules.games.history import ConflictError
from rules.games.referee import Json, RefusalError
from service.games.game import Game

_MOST_LISTED = 8


class ShiftError(RefusalError):
    """The correction gives later moves to other players, so it must be sent with `shift`."""

    def __init__(self, outcome: Message) -> None:
        super().__init__("games.would_shift", outcome=outcome)
        self.outcome = outcome


def refusal(
    game: Game, correction: Json, conflict: ConflictError, *, by_seat: bool
) -> RefusalError:
    if not by_seat:
        try:
            return ShiftError(_shifted(game, game.after([correction | {"shift": True}])))
        except ConflictError as remaining:
            conflict = remaining if conflict.of_turns else conflict
    return RefusalError("games.conflict", move=game.describe(conflict.step), reason=conflict.reason)


def _shifted(before: Game, after: Game) -> Message:
    """Each move that changes hands, and the scores that result."""
    players, moved = before.summary.players, []
    earlier = {step.number: before.mover(step) for step in before.history.steps()}
    for step in after.history.steps():
        old, new = earlier.get(step.number), after.mover(step)
        if old is not None and new is not None and old != new:
            move = after.kind.describe(step)
            moved.append(Message("games.shifted", move=move, old=players[old], new=players[new]))
    if len(moved) > _MOST_LISTED:
        moved[_MOST_LISTED:] = [Message("games.shifted_more", count=len(moved) - _MOST_LISTED)]
    scores = zip(players, after.summary.scores, strict=True)
    totals = ", ".join(f"{name} {score}" for name, score in scores)
    return Lines([Message("games.shift"), *moved, Message("games.shift_scores", scores=totals)])
