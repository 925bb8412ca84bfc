"""`slovo import pages`."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.textfile import Decoder
from service.cli.terminal import console
from service.cli.terminal.options import Encoding
from service.stores.home import default_home


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="Saved pages (.html, .mhtml), or folders of them."),
    ],
    encoding: Encoding = None,
) -> None:
    """Import entries of SSJČ or Příručka that were saved from a browser.

    They count at once, and nothing is sent anywhere. A file that is not such a page is named and
    skipped; the exit status is then 2.

    Example: slovo import pages Downloads/matka.html
    """
    from service.dictionaries.saved import import_pages

    decoder = Decoder(encoding)
    tally = import_pages(default_home(), paths, console.report, decoder)
    console.name_encoding(decoder.used)
    console.say(
        "scrape.imported",
        pages=tally.pages,
        entries=tally.entries,
        skipped=tally.empty + tally.failed,
    )
    if tally.failed:
        raise typer.Exit(2)
