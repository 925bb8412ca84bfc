"""`slovo build`."""

from pathlib import Path
from typing import Annotated

import typer

from service.cli import console
from service.home import default_home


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
) -> None:
    """Make an edition from the open data and the fetched pages, and put it in use.

    Prints the edition's id. The last edition keeps working until the new one is whole.
    """
    from service.build import build

    print(build(default_home(), console.report, manifest=sources, without=without or ()))
