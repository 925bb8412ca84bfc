"""What every game shares: a setup and a list of events give a state, and undo is an event."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Language, Message

Json = dict[str, Any]
State = TypeVar("State")
UNDO = "undo"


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

    def text(self, language: Language) -> str:
        return self.cited.text(language)


class Referee(ABC, Generic[State]):
    """A game's rules. It never changes a state in place, and reads no clock, file or word list."""

    @abstractmethod
    def start(self, setup: Json) -> State:
        """The state before the first event. Raises MalformedError."""

    @abstractmethod
    def apply(self, state: State, event: Json) -> State:
        """The state after an event other than undo. Raises MalformedError or RefusalError."""

    def is_step(self, event: Json) -> bool:
        """Whether undo takes this event back on its own. If not, it goes with the step before."""
        return True

    def restore(self, earlier: State, current: State, undo: Json) -> State:
        """The state that an undo leads to. A game with a clock resets it here."""
        return earlier


@dataclass(frozen=True)
class History(Generic[State]):
    """A state, and the way back from it."""

    referee: Referee[State]
    state: State
    previous: "History[State] | None" = None

    def after(self, event: Json) -> "History[State]":
        referee = self.referee
        if event.get("type") != UNDO:
            state = referee.apply(self.state, event)
            return History(referee, state, self if referee.is_step(event) else self.previous)
        if self.previous is None:
            raise RefusalError("games.nothing_to_undo")
        state = referee.restore(self.previous.state, self.state, event)
        return History(referee, state, self.previous.previous)


def replay(referee: Referee[State], setup: Json, events: Iterable[Json] = ()) -> History[State]:
    history = History(referee, referee.start(setup))
    for event in events:
        history = history.after(event)
    return history
