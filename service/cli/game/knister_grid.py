"""slovo knister: score a grid that was filled in on paper."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.messages import Message
from lexicon.support.tables import read_table
from lexicon.support.textfile import Decoder
from rules.games.knister.gridfile import parse_grid
from rules.games.knister.scoring import POINTS, LineScore, rating, score_lines, total
from service.cli.terminal import console, display
from service.cli.terminal.options import Encoding

command = typer.Typer(help="Score a Knister grid. To play a whole game, see `slovo game`.")


@command.command()
def score(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="Five rows of five numbers, as text, CSV or a workbook; - is standard input.",
        ),
    ],
    encoding: Encoding = None,
) -> None:
    """Score each row, column and diagonal of a grid. The total is the last number printed."""
    grid = parse_grid(read_table(file, decoder=Decoder(encoding)), console.printable(str(file)))
    display.print_table([_arithmetic(line) for line in score_lines(grid)])
    points = total(grid)
    if earned := rating(points):
        console.say("knister.rating", rating=Message(f"knister.{earned}"))
    console.say("knister.total", points=points)


def _arithmetic(score: LineScore) -> list[str]:
    line = score.line
    doubled = line.factor > 1 and score.points
    return [
        console.words(f"knister.{line.kind}", number=line.number),
        " ".join(f"{number:2}" for number in score.numbers),
        console.words(f"knister.{score.combination}"),
        f"{POINTS[score.combination or 'nothing']} x {line.factor} =" if doubled else "",
        f"{score.points:2}",
    ]
