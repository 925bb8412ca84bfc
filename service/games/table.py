"""What the three score-sheet games share outside their referees."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from lexicon.messages import Message
from lexicon.resources import DATA
from lexicon.textfile import MEGABYTE, read_text
from rules.games import fields
from rules.games.referee import Json
from rules.games.seats import leaders
from rules.games.table import Table
from service.games.kinds import Context, Kind, Summary, Viewer


class Seated(Protocol):
    @property
    def table(self) -> Table: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def over(self) -> bool: ...


State = TypeVar("State", bound=Seated)
Component = TypeVar("Component")


class TableKind(Kind[State]):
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
        return Summary(state.table.players, state.scores, state.over, bool(self.stand_in(state)))

    def view(self, state: State, viewer: Viewer, context: Context) -> Json:
        stand_in = self.stand_in(state)
        return {
            "stand_in": stand_in and stand_in.text(viewer.language),
            "dealt": state.table.dealt,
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
    return leaders(state.scores, state.table.seats) if state.over else ()


def result(state: Seated) -> Message:
    seats = winners(state)
    return Message("table.winners", count=len(seats), players=names(state.table, seats))


def names(table: Table, seats: Sequence[int]) -> str:
    return ", ".join(table.players[seat] for seat in seats)


def component_path(home: Path, name: str) -> Path:
    """The user's own file for a component, typed or saved from a spreadsheet. It may not exist."""
    typed, saved = (home / "components" / f"{name}{suffix}" for suffix in (".txt", ".csv"))
    return saved if saved.exists() and not typed.exists() else typed


def load_component(
    own: Path, stand_in: str, parse: Callable[[str, str], Component]
) -> tuple[Component, bool]:
    """The user's component or else ours, and whether it is our stand-in."""
    path = own if own.exists() else DATA / "components" / f"{stand_in}.txt"
    return parse(read_text(path, limit=MEGABYTE), str(path)), path != own
