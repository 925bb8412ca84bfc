"""A game's events become its state. Undo, redo, corrections and points are events too."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Generic

from rules.games import fields
from rules.games.referee import (
    CORRECT,
    POINTS,
    REDO,
    UNDO,
    Adjustment,
    Json,
    MalformedError,
    Referee,
    RefusalError,
    State,
)

MOST_POINTS = 9999
MOST_REPLAYED = 50_000  # moves that all of a game's corrections together may play again
_MOST_EVENTS = 5  # of one move


@dataclass(frozen=True, eq=False)
class Step(Generic[State]):
    """A move that stands: its event, and those that undo would take back with it."""

    number: int  # of the event that brought it, counted from 1
    before: State
    after: State
    events: tuple[Json, ...]
    earlier: "Step[State] | None" = None

    @property
    def type(self) -> str:
        return str(self.events[0]["type"])


class ConflictError(RefusalError):
    """A later move could not be made after a correction."""

    def __init__(self, step: Step[State], cause: MalformedError | RefusalError) -> None:
        self.step = step
        self.reason = cause.cited if isinstance(cause, RefusalError) else cause.message
        super().__init__("games.conflict", move=step.number, reason=self.reason)


@dataclass(frozen=True, eq=False)
class History(Generic[State]):
    """A state, the moves that led to it, and the ways back and forth."""

    referee: Referee[State]
    state: State
    previous: "History[State] | None" = None  # where undo leads
    undone: "History[State] | None" = None  # where redo leads
    last: Step[State] | None = None
    # If a correction led here: the move that it took out and the one that it put in.
    correction: tuple[Step[State] | None, Step[State] | None] | None = None
    seq: int = 0
    replayed: int = 0
    # A turn of several moves is inserted by as many events, all but the last marked `more`.
    inserting: Step[State] | None = None
    inserting_at: int = 0  # before the step of this number

    def after(self, event: Json) -> "History[State]":
        kind, seq = event.get("type"), self.seq + 1
        if kind == CORRECT:
            return self._corrected(event)
        if self.inserting:
            raise RefusalError("games.not_a_correction")
        if kind in (UNDO, REDO):
            moved = self._undone(event) if kind == UNDO else self._redone(event)
            return replace(moved, seq=seq, replayed=self.replayed)
        state = applied(self.referee, self.state, event)
        if kind == POINTS or self.referee.is_step(event):
            step = Step(seq, self.state, state, (event,), self.last)
            return History(self.referee, state, self, None, step, None, seq, self.replayed)
        last = self.last and replace(self.last, after=state, events=(*self.last.events, event))
        return replace(self, state=state, last=last, seq=seq)

    def steps(self) -> list[Step[State]]:
        """The moves that stand, in their order, as corrected."""
        found, step = [], self.last
        while step:
            found.append(step)
            step = step.earlier
        return found[::-1]

    def step(self, number: int) -> Step[State]:
        step = self.last
        while step and step.number != number:
            step = step.earlier
        if step is None:
            raise RefusalError("games.no_such_step", number=number)
        return step

    def _undone(self, event: Json) -> "History[State]":
        if self.previous is None:
            raise RefusalError("games.nothing_to_undo")
        state = self.referee.restore(self.previous.state, self.state, event)
        return replace(self.previous, state=state, undone=self)

    def _redone(self, event: Json) -> "History[State]":
        if self.undone is None:
            raise RefusalError("games.nothing_to_redo")
        return replace(self.undone, state=self.referee.resume(self.undone.state, self.state, event))

    def _corrected(self, event: Json) -> "History[State]":
        referee, seq = self.referee, self.seq + 1
        old = self.step(fields.integer(event, "step", 1, 10**9))
        given = fields.items(event, "events", _MOST_EVENTS)
        events = [fields.mapping({"events": each}, "events") for each in given]
        inserts, shifts = fields.flag(event, "insert"), fields.flag(event, "shift")
        if inserts and not events:
            raise MalformedError("games.missing_field", field=fields.label("move"))
        steps = self.steps()
        later = steps[steps.index(old) + (not inserts) :]
        if (replayed := self.replayed + len(later) + 1) > MOST_REPLAYED:
            raise RefusalError("games.too_many_corrections")
        begun = self.inserting
        if begun and not (inserts and old.number == self.inserting_at):
            raise RefusalError("games.not_a_correction")
        last, state = (begun, begun.after) if begun else (old.earlier, old.before)
        new = _made(referee, state, last, seq if inserts else old.number, events)
        if inserts and fields.flag(event, "more"):
            return replace(self, inserting=new, inserting_at=old.number, seq=seq)
        if new:
            last, state = new, new.after
        elif shifts:
            later = _after_turn(referee, old, later)
        for step in later:
            after, made = _met_again(referee, state, step, shifts)
            last, state = Step(step.number, state, after, made, last), after
        state = referee.resume(state, self.state, event)
        while new and new.earlier is not old.earlier:
            new = new.earlier  # an inserted turn goes by its first move
        correction, previous = (None if inserts else old, new), replace(self, inserting=None)
        return History(referee, state, previous, None, last, correction, seq, replayed)


def replay(referee: Referee[State], setup: Json, events: Iterable[Json] = ()) -> History[State]:
    history = History(referee, referee.start(setup))
    for event in events:
        history = history.after(event)
    return history


def mover(referee: Referee[State], state: State, event: Json) -> int | None:
    """Whose move it is, or who gets the points."""
    return _adjustment(event).seat if event["type"] == POINTS else referee.mover(state, event)


def applied(referee: Referee[State], state: State, event: Json) -> State:
    if event.get("type") == POINTS:
        return referee.adjust(state, _adjustment(event))
    return referee.apply(state, event)


def _adjustment(event: Json) -> Adjustment:
    points = fields.integer(event, "points", -MOST_POINTS, MOST_POINTS)
    reason = " ".join(fields.string(event, "reason", "").split())
    if not points or not reason:
        raise MalformedError("games.points_need_reason")
    return Adjustment(fields.integer(event, "player", 0, 999), points, reason)


def _made(
    referee: Referee[State],
    before: State,
    earlier: Step[State] | None,
    number: int,
    events: Sequence[Json],
) -> Step[State] | None:
    """The move that a correction puts in, if any."""
    state = before
    for place, event in enumerate(events):
        state = applied(referee, state, event)
        if (event["type"] == POINTS or referee.is_step(event)) != (place == 0):
            raise RefusalError("games.not_a_correction")
    return Step(number, before, state, tuple(events), earlier) if events else None


def _after_turn(
    referee: Referee[State], struck: Step[State], later: list[Step[State]]
) -> list[Step[State]]:
    """The later moves, without the rest of the turn that the struck one began."""
    if struck.type == POINTS or referee.is_mid_turn(struck.before):
        return later

    def goes_on(step: Step[State]) -> bool:
        return step.type == POINTS or referee.continues(struck.type, step.before, step.events[0])

    turn = list(takewhile(goes_on, later))
    return [step for step in turn if step.type == POINTS] + later[len(turn) :]


def _met_again(
    referee: Referee[State], state: State, step: Step[State], shifts: bool
) -> tuple[State, tuple[Json, ...]]:
    """A later move after a correction. If it `shifts`, it is made by whoever now has the turn."""
    try:
        first = referee.restated(state, step.events[0], step.before)
        if shifts:
            first = referee.in_turn(step.before, first)
        elif mover(referee, state, first) != mover(referee, step.before, first):
            raise RefusalError("games.other_mover")
        events = (first, *step.events[1:])
        for event in events:
            if event["type"] == POINTS:
                state = applied(referee, state, event)
            else:
                state = referee.reapply(state, event, step.before if event is first else step.after)
    except (MalformedError, RefusalError) as cause:
        raise ConflictError(step, cause) from None
    return state, events
