"""What the three score-sheet games share outside their referees."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Protocol, TypeVar

from lexicon.support.messages import Message
from rules.games import fields
from rules.games.referee import Json
from rules.games.seating import Seating
from rules.games.seats import leaders
from service.games.kinds import Context, Kind, Viewer
from service.stores.games import Summary


class Seated(Protocol):
    @property
    def seating(self) -> Seating: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def over(self) -> bool: ...


State = TypeVar("State", bound=Seated)


class SheetKind(Kind[State]):
    move_fields: tuple[str, ...]

    def setup(self, options: Json, context: Context) -> Json:
        dealt = fields.flag(options, "dealt")
        setup = {"players": options.get("players"), "dealt": dealt}
        return setup | {"seed": options["seed"]} if dealt else setup

    def events(self, state: State, move: Json, context: Context) -> list[Json]:
        # Nothing else is stored, so a later version can give a new field a meaning.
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
            **self.sheet(state, viewer),
        }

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
