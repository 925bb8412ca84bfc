"""slovo game board"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.textfile import Decoder
from rules.games.board.settings import STANDARD_BOARD
from service.cli.terminal import console
from service.cli.terminal.options import Encoding
from service.stores.games.boards import Boards, read_board
from service.stores.home import default_home
from service.stores.named_files import NameTakenError

Name = Annotated[str, typer.Argument(metavar="NAME")]
Replace = Annotated[bool, typer.Option("--replace", help="Replace what has that name.")]

command = typer.Typer(help="Keep boards of your own.", no_args_is_help=True, rich_markup_mode=None)


@command.command("list")
def list_boards() -> None:
    """List the boards."""
    for name in Boards(default_home()).names():
        print(console.printable(name))


@command.command()
def show(name: Annotated[str, typer.Argument(metavar="[NAME]")] = STANDARD_BOARD) -> None:
    """Print a board as a file that you can edit and add."""
    print("\n".join(Boards(default_home()).load(name).lines()))


@command.command()
def add(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Rows of . 2P 3P 2S 3S.")],
    name: Annotated[
        str,
        typer.Option(
            "--name", metavar="NAME", help="A game starts on the board that has its name."
        ),
    ] = "kriskros",
    replace: Replace = False,
    encoding: Encoding = None,
) -> None:
    """Keep a board, such as the one in your Kris Kros box."""
    layout = read_board(file, Decoder(encoding))
    with advising_replace():
        kept = Boards(default_home()).save(name, layout, replace=replace)
    print("\n".join(layout.lines()))
    console.say("boards.saved", name=kept)


@command.command()
def remove(name: Name) -> None:
    """Remove a board. Games played on it stay as they are."""
    console.say("boards.removed", name=Boards(default_home()).remove(name))


@contextmanager
def advising_replace() -> Iterator[None]:
    """The store names no option, as pages show its errors too."""
    try:
        yield
    except NameTakenError as error:
        raise SlovoError("boards.how_to_replace", cause=error.message) from None
