"""`slovo backup`."""

from pathlib import Path
from typing import Annotated

import typer

from service.cli import console
from service.stores.backup import back_up
from service.stores.home import default_home


def command(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Copy what cannot be rebuilt: rulings, lists, games, members, pages and your own files.

    It is safe while a server runs.
    """
    home = default_home()
    print(*back_up(home, folder), sep="\n")
    console.warn("cli.backup_done", path=folder, home=home)
