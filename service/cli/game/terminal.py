"""What the terminal does alike for every kind of game."""

import shutil
import sys
import textwrap
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import Annotated, Protocol, cast

import typer

from lexicon.support.errors import SlovoError
from rules.games.referee import Json
from service.cli.terminal import console, display
from service.cli.terminal.confirming import is_yes
from service.cli.terminal.home import open_judge
from service.games.computer import after_computer
from service.games.games import Game, Games
from service.games.kinds import FAMILIES, Viewer
from service.stores.home import default_home

Players = Annotated[
    list[str], typer.Argument(metavar="PLAYER...", help="The names, in the order that they sit.")
]
Dealt = Annotated[
    bool, typer.Option("--dealt", help="Let slovo deal. Without this, you play at a real table.")
]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", help="Deal from this seed; the same seed deals the same game."),
]
Number = Annotated[int, typer.Argument(metavar="GAME", help="The game's number, from `list`.")]
_PATIENCE = 2.0  # seconds; a search that takes longer is making its automaton


class Terminal(Protocol):
    """A family's module, service.cli.game.FAMILY."""

    HELP: str
    start: Callable[..., None]  # the command `slovo game start GAME`

    def parse(self, game: Game, line: str) -> Json: ...
    def show(self, game: Game, viewer: Viewer) -> None: ...
    def report(self, before: Game, after: Game) -> None: ...
    def prompt(self, game: Game) -> str: ...


def terminal_of(game: str) -> Terminal:
    return cast(Terminal, import_module(f"service.cli.game.{FAMILIES[game]}"))


def open_games() -> Games:
    return Games(default_home(), cache(open_judge))


@contextmanager
def explaining_a_wait() -> Iterator[None]:
    notice = threading.Timer(_PATIENCE, console.warn, ["find.preparing"])
    notice.start()
    try:
        yield
    finally:
        notice.cancel()


def begin(options: Json) -> None:
    """Start a game, and show it. A seed asks for a deal."""
    dealt = bool(options.get("dealt")) or options.get("seed") is not None
    games = open_games()
    game = games.start(options | {"dealt": dealt})
    console.say("games.started", id=game.id)
    with explaining_a_wait():
        game = after_computer(games, game)
    show(game)
    console.warn("games.how_to_play", id=game.id)


def show(game: Game, hand: str | None = None) -> None:
    title = console.words(f"games.title_{game.game}")
    print(display.paint(console.words("games.heading", title=title, id=game.id), "bold"))
    terminal_of(game.game).show(game, viewer_of(game, hand))


def standings(players: Iterable[str], scores: Iterable[int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(players, scores, strict=True))


def wrapped(prose: str, indent: str = "") -> str:
    """Broken between words, where a terminal would break it in the middle of one."""
    if not sys.stdout.isatty():
        return indent + prose
    width = max(20, shutil.get_terminal_size().columns - 1)
    return textwrap.fill(prose, width, initial_indent=indent, subsequent_indent=indent)


def viewer_of(game: Game, hand: str | None) -> Viewer:
    """Whoever has the terminal has the database, so they control every game."""
    return Viewer(console.language(), True, None if hand is None else seat_of(game, hand))


def seat_of(game: Game, given: str) -> int:
    """A player by name, by number, or by the start of only their name."""
    players = game.kind.summary(game.state).players
    wanted = given.strip().casefold()
    for seats in (
        [seat for seat, name in enumerate(players) if name.casefold() == wanted],
        [seat for seat in range(len(players)) if str(seat + 1) == wanted],
        [seat for seat, name in enumerate(players) if name.casefold().startswith(wanted)],
    ):
        if len(seats) == 1:
            return seats[0]
    raise SlovoError("games.no_such_player", name=repr(given[:40]), known=", ".join(players))


def agreed(question: str) -> bool:
    answer = typer.prompt(f"{question} {console.words('games.go_on')}", "", show_default=False)
    return is_yes(answer)
