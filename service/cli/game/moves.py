"""A typed move of any game. Undo, redo, corrections and points are read here."""

import re
import sys
import unicodedata
from collections.abc import Callable
from dataclasses import replace

from lexicon.support.errors import SlovoError
from lexicon.support.fields import whole_number
from rules.games.referee import CORRECT, MENDS, POINTS, REDO, UNDO, Json
from service.cli.game import analysis, terminal
from service.cli.game.typed import plain
from service.cli.terminal import console, display
from service.games.conflicts import ShiftError
from service.games.games import Game
from service.games.moves import CostlyMoveError

_VERBS = {
    **dict.fromkeys(("undo", "zpet"), UNDO),
    **dict.fromkeys(("redo", "znovu"), REDO),
    **dict.fromkeys(("points", "body"), POINTS),
    **dict.fromkeys(("correct", "oprav"), CORRECT),
    **dict.fromkeys(("insert", "dopln"), "insert"),
    **dict.fromkeys(("strike", "skrtni"), "strike"),
}
_POINTS = re.compile(r"(.+?):? ([-+]\d{1,9}) (.+)")


def asks_for_help(line: str) -> bool:
    return plain(line) in ("help", "napoveda", "?")


def print_asked(game: Game, line: str) -> bool:
    """Answer a line that asks for help or for the list of moves. Says whether it did."""
    if asks_for_help(line):
        console.say(terminal.terminal_of(game.game).HELP)
        console.say("games.moves_help")
    elif plain(line) in ("moves", "tahy"):
        moves = game.moves(console.language())
        if moves:
            display.print_table([[move["step"], move["text"]] for move in moves])
        else:
            console.say("games.no_moves")
    else:
        return analysis.print_asked(game, line)
    return True


def read_move(game: Game, line: str) -> Json:
    line = unicodedata.normalize("NFC", line.strip())
    first, _, rest = " ".join(line.split()).partition(" ")
    verb = _VERBS.get(plain(first))
    if verb in (UNDO, REDO) and not rest:
        return {"type": verb}
    if verb == POINTS:
        if not (found := _POINTS.fullmatch(rest.replace("−", "-"))):
            raise SlovoError("games.how_to_give_points")
        seat = terminal.seat_of(game, found[1])
        return {"type": POINTS, "player": seat, "points": int(found[2]), "reason": found[3]}
    if verb in (CORRECT, "insert", "strike"):
        return _correction(game, verb, rest)
    return terminal.terminal_of(game.game).parse(game, line)


def make_confirmed(
    make: Callable[[Json, bool], Game], move: Json, *, ask: bool = True, yes: bool = False
) -> Game:
    """`make` is told whether to be careful. Only a person is asked, never a script."""
    asks = ask and not yes and sys.stdin.isatty() and sys.stdout.isatty()
    try:
        return make(move, asks)
    except CostlyMoveError as costly:
        question = costly.message
    except ShiftError as shift:
        if not (asks or yes):
            raise
        question, move = shift.outcome, move | {"shift": True}
    if asks and not terminal.agreed(question.text(console.language())):
        raise SlovoError("games.not_made")
    return make(move, False)


def report(before: Game, after: Game) -> None:
    kind = after.events[-1]["type"]
    if kind not in MENDS:
        terminal.terminal_of(after.game).report(before, after)
        return
    terminal.show(after)
    if kind == UNDO:
        console.say("games.undone", move=after.redoable())
    else:
        console.say("games.recorded", move=after.undoable())


def _turn(game: Game, lines: list[str]) -> list[Json]:
    """Each line is read in the game as those before it have left it."""
    turn = []
    for line in filter(str.strip, lines):
        turn.append(terminal.terminal_of(game.game).parse(game, line.strip()))
        game = game.after(game.kind.events(game.state, turn[-1], game.context))
    return turn


def _correction(game: Game, verb: str, rest: str) -> Json:
    typed, _, line = rest.partition(" ")
    if (number := whole_number(typed)) is None or bool(line) == (verb == "strike"):
        raise SlovoError("games.how_to_correct")
    move: Json = {"type": CORRECT, "step": number, "insert": verb == "insert"}
    if not line:
        return move
    step = game.history.step(number)
    then = replace(game, history=replace(game.history, state=step.before))
    if verb == "insert" and ";" in line and _VERBS.get(plain(line.split()[0])) != POINTS:
        return move | {"moves": _turn(then, line.split(";"))}
    right = read_move(then, line)
    # Where several move at once, a correction that names nobody keeps its player.
    if verb == CORRECT and right["type"] == step.type and "player" in step.events[0]:
        right = {"player": step.events[0]["player"]} | right
    return move | {"move": right}
