"""What the three score-sheet games share outside their referees."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Protocol, TypeVar

from lexicon.support.messages import Message
from rules.games import fields
from rules.games.history import Step
from rules.games.referee import Adjustment, Json
from rules.games.seating import Seating
from rules.games.seats import leaders
from service.games.kinds import Context, Kind, Viewer
from service.stores.games.games import Summary


class Seated(Protocol):
    @property
    def seating(self) -> Seating: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def over(self) -> bool: ...
    @property
    def adjustments(self) -> tuple[Adjustment, ...]: ...


State = TypeVar("State", bound=Seated)


class SheetKind(Kind[State]):
    move_fields: tuple[str, ...]

    def setup(self, options: Json, context: Context) -> Json:
        dealt = fields.flag(options, "dealt")
        setup = {"players": options.get("players"), "dealt": dealt}
        return setup | {"seed": options["seed"]} if dealt else setup

    def events(self, state: State, move: Json, context: Context) -> list[Json]:
        # The referee also reads fields that only we may write, such as a verdict.
        known = ("type", "player", *self.move_fields)
        return [{name: move[name] for name in known if move.get(name) is not None}]

    def summary(self, state: State) -> Summary:
        return Summary(state.seating.players, state.scores, state.over, bool(self.stand_in(state)))

    def view(self, state: State, viewer: Viewer, context: Context) -> Json:
        stand_in = self.stand_in(state)
        return {
            "stand_in": stand_in and stand_in.text(viewer.language),
            "dealt": state.seating.dealt,
            "status": self.status(state).text(viewer.language),
            "winners": winners(state),
            "adjustments": [one._asdict() for one in state.adjustments],
            **self.sheet(state, viewer),
        }

    def own_move(self, state: State, move: Json, seat: int) -> Json | None:
        named = move | {"player": seat}
        others = move.get("player") not in (None, seat)
        return None if others else super().own_move(state, named, seat)

    def is_throw(self, step: Step[State]) -> bool:
        return step.type == "throw"

    def describe(self, step: Step[State]) -> Message:
        return Message("table.move_end") if step.type == "end" else self.describe_move(step)

    def warning(self, step: Step[State]) -> Message | None:
        return Message("table.warn_end") if step.type == "end" else None

    @abstractmethod
    def describe_move(self, step: Step[State]) -> Message: ...

    def stand_in(self, state: State) -> Message | None:
        """The label for scores that rest on a component of ours."""
        return None

    @abstractmethod
    def status(self, state: State) -> Message:
        """What the game awaits, or how it ended."""

    @abstractmethod
    def sheet(self, state: State, viewer: Viewer) -> Json:
        """The part of the view that is this game's own."""


def winners(state: Seated) -> tuple[int, ...]:
    return leaders(state.scores, state.seating.seats) if state.over else ()


def result(state: Seated) -> Message:
    seats = winners(state)
    return Message("table.winners", count=len(seats), players=names(state.seating, seats))


def names(seating: Seating, seats: Sequence[int]) -> str:
    return ", ".join(seating.players[seat] for seat in seats)
