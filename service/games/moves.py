"""From a user's move to its events: who may make it, and whether to ask first."""

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from rules.games import fields
from rules.games.history import applied
from rules.games.referee import CORRECT, MENDS, POINTS, REDO, UNDO, Json
from service.games.game import Game
from service.stores.games.games import MAX_EVENTS, StaleMoveError

_MOST_INSERTED = 101  # a round of Knister for 100


class NotYoursError(SlovoError):
    """A seat's link may not make this move."""

    status = 403


class CostlyMoveError(SlovoError):
    """The move was not made, as its sender asked to be warned first."""

    status = 428


def check_seen(game: Game, move: Json, seq: int, seat: int | None) -> None:
    """A move belongs to the turn that its sender saw. Only simultaneous moves may come between."""
    if seq == game.seq:
        return
    same_moment = game.kind.moment(game.state) is not None and game.moment_began <= seq < game.seq
    if seat is not None and move.get("type") == UNDO:
        simultaneous = True
    else:
        simultaneous = game.kind.is_simultaneous(move if seat is None else {"player": seat} | move)
    if not (same_moment and simultaneous):
        raise StaleMoveError("games.stale")


def seat_move(game: Game, move: Json, seat: int) -> Json:
    """The move as this seat's own. Raises NotYoursError."""
    if move.get("type") == UNDO:
        if (step := game.own_step(seat)) is None:
            raise NotYoursError("games.no_own_undo")
        return {"type": CORRECT, "step": step.number}
    if move.get("type") in MENDS:
        raise NotYoursError("games.referee_only")
    if (own := game.kind.own_move(game.state, move, seat)) is None:
        raise NotYoursError("games.not_yours", player=game.summary.players[seat])
    return own


def events_of(game: Game, move: Json) -> list[Json]:
    kind, at = move.get("type"), round(game.context.now, 3)
    if kind in (UNDO, REDO):
        return [{"type": kind, "at": at}]
    if kind == POINTS:
        return [_points(game, move)]
    if kind != CORRECT:
        return game.kind.events(game.state, move, game.context)
    return _correction(game, move, at)


def _correction(game: Game, move: Json, at: float) -> list[Json]:
    """An event for each move that it puts in. Only an insertion can have several."""
    number = fields.integer(move, "step", 1, MAX_EVENTS)
    flags = {name: True for name in ("insert", "shift") if fields.flag(move, name)}
    given = fields.items(move, "moves", _MOST_INSERTED if "insert" in flags else 1, [])
    if not given and move.get("move") is not None:
        given = [move["move"]]
    made: list[Json] = []
    state, context = game.before(number)
    for each in given:
        if made:
            for event in made[-1]["events"]:
                state = applied(game.kind.referee, state, event)
            made[-1]["more"] = True
        right = fields.mapping({"move": each}, "move")
        is_points = right.get("type") == POINTS
        events = [_points(game, right)] if is_points else game.kind.events(state, right, context)
        made.append({"events": events})
    return [
        {"type": CORRECT, "step": number, **each, **flags, "at": at}
        for each in made or [{"events": []}]
    ]


def warning(before: Game, after: Game, move: Json, seat: int | None) -> Message | None:
    kind, last = move.get("type"), after.history.last
    if kind == UNDO and before.summary.over:
        return Message("games.undo_finished", move=before.undoable())
    if kind in MENDS or last is None or last.number <= before.seq:
        return None
    return before.kind.warning(last) or (None if seat is None else before.kind.seat_warning(last))


def _points(game: Game, move: Json) -> Json:
    seat = fields.integer(move, "player", 0, len(game.summary.players) - 1)
    given = {name: move.get(name) for name in ("points", "reason")}
    return {"type": POINTS, "player": seat, **given}
