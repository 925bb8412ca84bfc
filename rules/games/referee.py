"""What every game's referee does: a setup and a list of events give a state."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language, Message, Surface

Json = dict[str, Any]
State = TypeVar("State")
# The events that every game has. A History handles them, and `apply` never sees them.
UNDO, REDO, CORRECT, POINTS = "undo", "redo", "correct", "points"
MENDS = (UNDO, REDO, CORRECT, POINTS)


class Adjustment(NamedTuple):
    """Points that the referee adds or takes."""

    seat: int
    points: int
    reason: str


class MalformedError(SlovoError):
    """A setup or a move that cannot be read at all."""


class RefusalError(SlovoError):
    """A move that can be read but not made. `clause` is the place in the rulebook, if any."""

    def __init__(self, key: str, /, *, clause: str | Message = "", **params: object) -> None:
        super().__init__(key, clause=clause, **params)
        self.clause = clause

    @property
    def cited(self) -> Message:
        """The reason with its clause."""
        if not self.clause:
            return self.message
        return Message("games.refused", reason=self.message, clause=self.clause)

    def text(self, language: Language, surface: Surface = "page") -> str:
        return self.cited.text(language, surface)


class Referee(ABC, Generic[State]):
    """A game's rules. It never changes a state in place, and reads no clock, file or word list."""

    @abstractmethod
    def start(self, setup: Json) -> State:
        """The state before the first event. Raises MalformedError."""

    @abstractmethod
    def apply(self, state: State, event: Json) -> State:
        """The state after an event. Raises MalformedError or RefusalError."""

    def is_step(self, event: Json) -> bool:
        """Whether undo takes this event back on its own. If not, it goes with the step before."""
        return True

    def restore(self, earlier: State, current: State, undo: Json) -> State:
        """The state that an undo leads to. A game with a clock resets it here."""
        return earlier

    def resume(self, state: State, current: State, event: Json) -> State:
        """The state that a redo or a correction leads to. A game with a clock sets it here."""
        return state

    def mover(self, state: State, event: Json) -> int | None:
        """The seat whose move this would be, or None if it is the referee's."""
        return None

    def adjust(self, state: State, adjustment: Adjustment) -> State:
        """The state with points added or taken, even after the end."""
        raise NotImplementedError

    def is_mid_turn(self, state: State) -> bool:
        """Whether a turn that takes several moves has begun, and is not finished."""
        return False

    def continues(self, began: str, state: State, event: Json) -> bool:
        """Whether this move belongs to the turn before it, which a move of type `began` began."""
        return self.is_mid_turn(state) and event["type"] != "end"

    def restated(self, state: State, event: Json, first: State) -> Json:
        """What a move that was made in `first` means in `state`, after a correction before it."""
        return event

    def in_turn(self, state: State, event: Json) -> Json:
        """The move without its player, if it names them only because they had the turn."""
        return event

    def reapply(self, state: State, event: Json, first: State) -> State:
        """`apply`, for an event that follows a corrected one. It was first made in `first`."""
        return self.apply(state, event)
