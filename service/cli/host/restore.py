"""`slovo restore`."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.files import using
from service.cli.terminal import console
from service.cli.terminal.confirming import Yes, confirm
from service.stores.backups.archive import unpacked
from service.stores.backups.restore import Restore
from service.stores.home import default_home
from service.stores.sources.editions import Editions


def command(
    folder: Annotated[
        Path, typer.Argument(help="A folder that slovo backup made, or a downloaded .zip.")
    ],
    yes: Yes = False,
) -> None:
    """Put a backup in place of the rulings, lists, games and all else that it covers.

    The backup is checked first. What it replaces is kept, in the home's folder "replaced".
    """
    if not (folder.is_file() and folder.suffix.lower() == ".zip"):
        return _restore(folder, yes)
    with using(folder):
        content = folder.read_bytes()
    with unpacked(content, folder.name) as backup:
        return _restore(backup, yes)


def _restore(folder: Path, yes: bool) -> None:
    home = default_home()
    restore = Restore(home, folder)
    if restore.replaced and not yes:
        console.warn("backup.will_replace", home=home, names=", ".join(restore.replaced))
        confirm("backup.confirm", "backup.not_confirmed", yes=yes)
    kept = restore.run()
    for name in restore.names:
        print(console.printable(name))
    console.warn("backup.restored", home=home)
    if restore.left:
        console.warn("backup.left", names=", ".join(restore.left))
    if kept:
        console.warn("backup.kept", path=kept)
    if not Editions(home).current_id() or restore.outdates_edition:
        console.warn("backup.build_next")
