"""`slovo import pages`."""

from pathlib import Path
from typing import Annotated

import typer

from service.cli import console
from service.home import default_home


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="Saved pages (.html, .mhtml), or folders of them."),
    ],
) -> None:
    """Import entries of SSJČ or Příručka that were saved from a browser.

    They count at once, and nothing is sent anywhere. A file that is not such a page is named and
    skipped; the exit status is then 2.

    Example: slovo import pages Downloads/matka.html
    """
    from service.dictionaries.saved import import_pages

    tally = import_pages(default_home(), paths, console.report)
    console.say(
        "scrape.imported",
        pages=tally.pages,
        entries=tally.entries,
        skipped=tally.empty + tally.failed,
    )
    if tally.failed:
        raise typer.Exit(2)
