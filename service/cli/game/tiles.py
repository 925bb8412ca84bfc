"""slovo game tiles"""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.textfile import MEGABYTE, Decoder, read_bytes
from rules.games.board.tile_file import tile_rows
from rules.tiles import TileSet
from service.cli.game.boards import Name, Replace, advising_replace
from service.cli.terminal import console
from service.cli.terminal.options import Encoding
from service.stores.games.tile_sets import TileSets, read_tiles_file, saved
from service.stores.home import default_home

command = typer.Typer(
    help="Keep tile sets of your own.", no_args_is_help=True, rich_markup_mode=None
)


@command.command("list")
def list_sets() -> None:
    """List the tile sets."""
    for name in TileSets(default_home()).names():
        print(console.printable(name))


@command.command()
def show(name: Annotated[str, typer.Argument(metavar="[NAME]")] = "kriskros") -> None:
    """Print a tile set as a file that you can edit and add."""
    _print(TileSets(default_home()).load(name))


@command.command()
def add(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A table of letter, count and points.")
    ],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="By default, the name of the file."),
    ] = None,
    game: Annotated[
        str,
        typer.Option(
            "--game",
            metavar="GAME",
            help="kriskros or scrabble: whose rule for blanks a ruleset with this set follows.",
        ),
    ] = "kriskros",
    replace: Replace = False,
    encoding: Encoding = None,
) -> None:
    """Keep the tile set from your box, for `start --tiles NAME` or a club's ruleset."""
    tiles = read_tiles_file(read_bytes(file, limit=MEGABYTE), str(file), game, Decoder(encoding))
    with advising_replace():
        kept = TileSets(default_home()).save(name or file.stem, tiles, replace=replace)
    _print(tiles)
    print(saved(kept, tiles).text(console.language()))


@command.command()
def remove(name: Name) -> None:
    """Remove a tile set. Games played with it stay as they are."""
    console.say("tiles.removed", name=TileSets(default_home()).remove(name))


def _print(tiles: TileSet) -> None:
    for row in [console.words("tiles.header").split(), *tile_rows(tiles)]:
        print("{:<8}{:>6}{:>8}".format(*row))
