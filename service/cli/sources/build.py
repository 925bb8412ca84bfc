"""`slovo build`."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from service.cli.terminal.committee_tables import prepare_tables
from service.cli.terminal.display import progress_bar
from service.cli.terminal.options import Encoding
from service.stores.home import default_home


def command(
    sources: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Another manifest, for a closed network or your own copy."
        ),
    ] = None,
    without: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SOURCE", help="Leave a source out, such as the non-commercial morfflex."
        ),
    ] = None,
    same_sources: Annotated[
        bool, typer.Option("--same-sources", help="Use the sources of the edition in use.")
    ] = False,
    encoding: Encoding = None,
) -> None:
    """Make an edition from the open data and the fetched pages, and put it in use.

    Prints the edition's id. The last edition keeps working until the new one is whole.
    """
    from service.build import build, rebuild

    if same_sources and (sources or without):
        raise SlovoError("upgrade.other_sources")
    home = default_home()
    with progress_bar() as report:
        if same_sources:
            edition = rebuild(home, report)
        else:
            edition = build(
                home, report, manifest=sources, without=without or (), encoding=encoding
            )
    print(edition)
    prepare_tables()
