"""The kinds of game, and what each must supply beside its referee."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, NamedTuple

from lexicon.support.messages import Language
from rules.games.referee import Json, MalformedError, Referee, State
from service.judge import Judge
from service.stores.games import Summary

# A family NAME is three modules: service.games.NAME has `KIND`, service.cli.game.NAME serves
# the terminal, and service/web/static/games/NAME.js draws the page.
FAMILIES = {
    "kriskros": "board",
    "scrabble": "board",
    "scrabble-en": "board",
    "scracker": "scracker",
    "qwixx": "qwixx",
    "knister": "knister",
}


class Context(NamedTuple):
    """What a pure referee may not reach for."""

    home: Path
    judge: Callable[[], Judge]  # call it only for a verdict: it needs an edition
    now: float = 0.0  # seconds on the game's own clock


class Viewer(NamedTuple):
    language: Language
    controls: bool = False
    seat: int | None = None  # the player who asked for their hidden hand; needs `controls`


class Kind(ABC, Generic[State]):
    referee: Referee[State]

    @abstractmethod
    def setup(self, options: Json, context: Context) -> Json:
        """The setup to store, with a copy of every component that the game is played with.

        `options` is what the user sent. It has `game`, and a `seed` even if they gave none.
        """

    def events(self, state: State, move: Json, context: Context) -> list[Json]:
        """The events that record a user's move, all or none. Verdicts and time are added here."""
        return [move]

    def recorded(self, state: State, events: list[Json], context: Context) -> None:
        """Called once a move is stored, to tell other parts of the program."""

    def preview(self, state: State, move: Json, context: Context, viewer: Viewer) -> Json:
        """What a move would do. Raises as the move would."""
        for event in self.events(state, move, context):
            state = self.referee.apply(state, event)
        return self.view(state, viewer._replace(seat=None), context)

    def clock_runs(self, state: State, now: float) -> bool:
        """Whether some program should run the game's clock."""
        return False

    def overdue(self, state: State, now: float) -> Json | None:
        """The move that makes itself when the time has run out, if any."""
        return None

    @abstractmethod
    def summary(self, state: State) -> Summary: ...

    @abstractmethod
    def view(self, state: State, viewer: Viewer, context: Context) -> Json:
        """All that this viewer may know: never the seed, and no hand but `viewer.seat`'s."""


def kind_of(game: object) -> Kind[Any]:
    if not isinstance(game, str) or game not in FAMILIES:
        raise MalformedError("games.unknown_kind", name=repr(game)[:40], known=", ".join(FAMILIES))
    kind: Kind[Any] = import_module(f"service.games.{FAMILIES[game]}").KIND
    return kind
