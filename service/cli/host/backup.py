"""`slovo backup`."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from service.cli.terminal import console
from service.stores.backups.backup import back_up
from service.stores.home import default_home


def command(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Copy what cannot be rebuilt: rulings, lists, games, members, pages and your own files.

    It is safe while a server runs. A damaged store is named and the rest are copied; the exit
    status is then 2.
    """
    backup = back_up(default_home(), folder)
    for name in backup.names:
        print(console.printable(name))
    for error in backup.damaged.values():
        console.report(error.message)
    if backup.damaged:
        raise SlovoError("backup.partial", path=folder, names=", ".join(backup.damaged))
    console.warn("backup.done", path=folder)
