"""Qwixx at the terminal."""

from typing import Annotated

import typer

from rules.games.qwixx.sheet import COLOUR_WORDS
from rules.games.referee import Json
from service.cli.game.terminal import Dealt, Players, Seed, begin
from service.cli.game.typed import (
    plain,
    print_adjustments,
    print_stand_in,
    print_status,
    print_totals,
    prompt_for,
    public_view,
    read_line,
)
from service.cli.terminal import console, display
from service.games.games import Game
from service.games.kinds import Viewer
from service.games.qwixx import track_path

HELP = "qwixx.help"
_VERBS = {"throw": "throw hod", "cross": "cross krizek", "move": "move tah", "next": "next n dal"}
_PAINTS = {"red": "red", "yellow": "yellow", "green": "green", "blue": "bright_blue"}
_CELLS = {"crossed": "  X ", "fresh": "  X ", "offered": "[{:2}]", "free": " {:2} ", "lost": "  . "}


def start(
    players: Players,
    dealt: Dealt = False,
    seed: Seed = None,
    board: Annotated[
        str | None,
        typer.Option(metavar="a|b", help="Play Qwixx On Board, on this side of the board."),
    ] = None,
) -> None:
    side = board and board.lower()
    begin({"game": "qwixx", "players": players, "dealt": dealt, "seed": seed, "board": side})


def parse(game: Game, line: str) -> Json:
    typed = read_line(game, line, _VERBS)
    if typed.verb in ("next", "end") and not typed.words:
        # Only the active player closes an action. Another speaks for themselves alone.
        other = typed.player.get("player", game.state.active) != game.state.active
        return typed.move("skip" if typed.verb == "next" and other else typed.verb)
    if typed.verb == "move":
        return typed.move("move", steps=typed.numbers(1, 1)[0])
    digits = "".join(typed.words)
    if typed.verb in ("throw", "") and digits.isdecimal():
        return typed.move("throw", dice=[int(digit) for digit in digits])
    colour = COLOUR_WORDS.get(plain("".join(typed.words[:1])))
    if typed.verb not in ("cross", "") or colour is None:
        raise typed.unreadable()
    numbers = typed._replace(words=typed.words[1:]).numbers(0, 1)
    return typed.move("cross", colour=colour, number=numbers[0] if numbers else None)


def prompt(game: Game) -> str:
    return prompt_for(game, game.state.active)


def show(game: Game, viewer: Viewer) -> None:
    view = game.view(viewer)
    for seat in range(len(view["players"])):
        _print_sheet(view, seat)
    print_adjustments(view)
    print_stand_in(view, track_path(game.context.home, game.setup["board"]))
    _print_turn(view)
    print_status(view)


def report(before: Game, after: Game) -> None:
    """The sheets that can take a cross in the new action, or at the end all of them."""
    view = public_view(after)
    for seat, (old, new) in enumerate(zip(before.state.sheets, after.state.sheets, strict=True)):
        if new.misthrows > old.misthrows:
            console.say("qwixx.misthrow", player=view["players"][seat])
    choosing = {cross.seat for cross in after.state.open_crosses()}
    if before.state.phase != after.state.phase:
        for seat in range(len(view["players"])) if view["over"] else sorted(choosing):
            _print_sheet(view, seat)
    print_totals(view)
    _print_turn(view)
    print_status(view)


def _print_sheet(view: Json, seat: int) -> None:
    state = view["state"]
    sheet = state["sheets"][seat]
    print(display.paint(f"{view['players'][seat]}: {view['scores'][seat]}", "bold"))
    for row in sheet["rows"]:
        cells = "".join(_CELLS[mark].format(number) for number, mark in row["cells"])
        lock = "X" if row["lock"] else " " if row["colour"] in state["open_colours"] else "#"
        name = console.words(f"qwixx.{row['colour']}")
        print(_painted(f"  {name:8}{cells}({lock}) {row['points']:3}", row["colour"]))
    notes = [console.words("qwixx.misthrows", **sheet)]
    if state["track"]:
        notes.append(console.words("qwixx.pawn", length=len(state["track"]), **sheet))
    print(f"  {'; '.join(notes)}\n")


def _print_turn(view: Json) -> None:
    state = view["state"]
    if state["white"] and not view["over"]:
        white = f"{console.words('qwixx.white')} {state['white'][0]} + {state['white'][1]}"
        print(", ".join([white, *(_square(*die) for die in state["coloured"].items())]))
    for square in state["track"]:
        if square["steps"]:
            name = _square(square["colour"], square["number"])
            console.say("qwixx.step", steps=square["steps"], square=name, bonus=square["bonus"])


def _square(colour: str, number: int) -> str:
    return _painted(f"{console.words(f'qwixx.{colour}')} {number}", colour)


def _painted(content: str, colour: str) -> str:
    return display.paint(content, _PAINTS[colour])
