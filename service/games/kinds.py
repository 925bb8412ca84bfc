"""The kinds of game, and what each must supply beside its referee."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, NamedTuple

from lexicon.support.messages import Language, Message
from rules.games.history import Step
from rules.games.referee import Json, MalformedError, Referee, State
from service.games.worker import Result, Search, Worker
from service.judge import Judge
from service.stores.games.games import Summary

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
    worker: Worker | None = None  # a server's

    def run(self, search: Search[Result]) -> Result:
        return self.worker.submit(search).result() if self.worker else search(self.judge())


class ComputerMove(dict[str, Any]):
    """A move that the computer chose. No JSON from a user can be one."""


class Viewer(NamedTuple):
    language: Language
    controls: bool = False
    seat: int | None = None  # the player who asked for their hidden hand; needs `controls`
    own: int | None = None  # at a seat's link: the only seat that this viewer plays and sees


class Kind(ABC, Generic[State]):
    referee: Referee[State]
    previews_out_of_turn = False  # its `preview` makes any move the viewer's own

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

    def describe(self, step: Step[State]) -> Message:
        """The move in words that anyone may read, without its player's name."""
        return Message("games.move_unnamed")

    def step_details(self, step: Step[State]) -> Json:
        """What the game's own page needs to find a move in the list of them."""
        return {}

    def warning(self, step: Step[State]) -> Message | None:
        """What a costly move brings about. Pages and the prompt ask before they make it."""
        return None

    def seat_warning(self, step: Step[State]) -> Message | None:
        """`warning`, only at a seat's link, where the other players are out of sight."""
        return None

    def own_move(self, state: State, move: Json, seat: int) -> Json | None:
        """The move as this seat's link makes it, or None if it may not."""
        return move if self.referee.mover(state, move) == seat else None

    def moment(self, state: State) -> Hashable | None:
        """While several players move at once, a value that stays the same. Otherwise None."""
        return None

    def is_simultaneous(self, move: Json) -> bool:
        """Whether the move means the same whatever others have done in this moment."""
        return False

    def is_throw(self, step: Step[State]) -> bool:
        """Whether the move enters a real table's dice."""
        return False

    def touches_others(self, step: Step[State], later: Sequence[Step[State]]) -> bool:
        """Whether taking back one of a moment's moves would change anything of another player's."""
        return False

    def clock_waits_for(self, state: State) -> frozenset[int]:
        """The seats whose players must be there before a server starts the clock."""
        return frozenset()

    def paused(self, state: State) -> State:
        """The state as it is shown while the clock waits for them."""
        return state

    def clock_runs(self, state: State, now: float) -> bool:
        """Whether some program should run the game's clock."""
        return False

    def overdue(self, state: State, now: float) -> Json | None:
        """The move that makes itself when the time has run out, if any."""
        return None

    def computer_search(self, state: State) -> Search[Json] | None:
        """What finds the computer's move, if the game waits for one."""
        return None

    def preparation(self, state: State) -> Search[None] | None:
        """What a server can do as the game starts, so that its first search is quick."""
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
