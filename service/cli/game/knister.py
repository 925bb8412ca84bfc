"""Knister at the terminal."""

from rules.games.knister.referee import CELL_NAMES, Knister
from rules.games.knister.scoring import SIDE
from rules.games.referee import Json
from rules.games.seating import PIPS
from service.cli.game.terminal import Dealt, Players, Seed, begin
from service.cli.game.typed import (
    print_adjustments,
    print_status,
    print_totals,
    prompt_for,
    public_view,
    read_line,
)
from service.cli.terminal import display
from service.games.games import Game
from service.games.kinds import Viewer

HELP = "knister.help"
_VERBS = {"throw": "throw hod", "write": "write zapis"}


def start(players: Players, dealt: Dealt = False, seed: Seed = None) -> None:
    begin({"game": "knister", "players": players, "dealt": dealt, "seed": seed})


def parse(game: Game, line: str) -> Json:
    typed = read_line(game, line, _VERBS)
    cell = "".join(typed.words).upper()
    if typed.verb == "end" and not typed.words:
        return typed.move("end")
    if typed.verb in ("write", "") and cell in CELL_NAMES:
        return typed.move("write", cell=cell)
    numbers = typed.numbers(1, 2)
    two_dice = len(numbers) == 1 or all(1 <= die <= PIPS for die in numbers)
    if typed.verb not in ("throw", "") or not two_dice:
        raise typed.unreadable()
    return typed.move("throw", sum=sum(numbers))


def prompt(game: Game) -> str:
    state: Knister = game.state
    if state.waiting:
        return f"{prompt_for(game, state.waiting[0])} ({state.throws[-1]})"
    return prompt_for(game, state.thrower)


def show(game: Game, viewer: Viewer) -> None:
    view = game.view(viewer)
    for seat in range(len(view["players"])):
        _print_grid(view, seat)
    print_adjustments(view)
    print_status(view)


def report(before: Game, after: Game) -> None:
    """The grid that is written in next, or at the end all of them."""
    view = public_view(after)
    waiting = view["state"]["waiting"]
    for seat in range(len(view["players"])) if view["over"] else waiting[:1]:
        _print_grid(view, seat)
    if before.state.scores != after.state.scores or view["over"]:
        print_totals(view)
    print_status(view)


def _print_grid(view: Json, seat: int) -> None:
    sheet = view["state"]["sheets"][seat]
    points = ["" if line["points"] is None else line["points"] for line in sheet["lines"]]
    rows, columns, (falling, rising) = points[:SIDE], points[SIDE:-2], points[-2:]
    print(display.paint(f"{view['players'][seat]}: {view['scores'][seat]}", "bold"))
    print(_line("", [name[0] for name in CELL_NAMES[:SIDE]], rising))
    for row, earned in enumerate(rows):
        numbers = sheet["grid"][row * SIDE : (row + 1) * SIDE]
        print(_line(row + 1, [number or "." for number in numbers], earned))
    print("  " + "-" * (3 * SIDE + 1) + "+")
    print(_line("", columns, falling), end="\n\n")


def _line(label: object, cells: list[object], earned: object) -> str:
    return f"{label:2}{''.join(f'{cell:>3}' for cell in cells)} |{earned:>3}".rstrip()
