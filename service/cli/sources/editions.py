"""`slovo editions`."""

from contextlib import closing
from datetime import datetime
from typing import Annotated

import typer

from service.cli.terminal import console, display
from service.stores.home import default_home
from service.stores.sources.editions import Editions

command = typer.Typer(help="List, switch and remove editions. Each is kept until you remove it.")
EditionId = Annotated[str, typer.Argument(metavar="ID", help="An edition's id, or its start.")]


@command.command("list")
def list_editions() -> None:
    """List the editions, oldest first."""
    editions = Editions(default_home())
    rows = []
    for edition in editions.ids():
        status = editions.path(edition).stat()
        built = f"{datetime.fromtimestamp(status.st_mtime):%Y-%m-%d %H:%M}"
        mark = console.words("cli.current") if edition == editions.current_id() else ""
        rows.append((edition, built, f"{status.st_size / 1e6:.0f} MB", mark))
    display.print_table(rows)


@command.command()
def use(edition: EditionId) -> None:
    """Judge by this edition from now on."""
    editions = Editions(default_home())
    with closing(editions.open(edition)) as found:
        editions.choose(found.id)
    console.say("cli.edition_used", id=found.id)


@command.command()
def remove(edition: EditionId) -> None:
    """Delete an edition that is not in use."""
    editions = Editions(default_home())
    editions.remove(found := editions.find(edition))
    console.say("cli.edition_removed", id=found)
