"""`slovo check`: its options and help. `checking` does the work."""

from pathlib import Path
from typing import Annotated

import typer

from rules.words import DEFAULT
from service.cli.terminal.options import Decide, Encoding, Rules, Sheet, WordLayout
from service.cli.words.checking import check


def command(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD...", show_default=False)
    ] = None,
    rules: Rules = DEFAULT,
    decide: Decide = False,
    file: Annotated[
        Path | None,
        typer.Option(help="Check the words in a text file or a workbook. - is standard input."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print an object a line.")] = False,
    online: Annotated[
        bool,
        typer.Option(
            "--online", help="Ask SSJČ and Příručka (12 s a word at most), and keep their answers."
        ),
    ] = False,
    encoding: Encoding = None,
    layout: WordLayout = None,
    sheet: Sheet = "",
) -> None:
    """Say whether words can be played, and why.

    Case never matters; diacritics always do. Exits with 1 if any word is not valid.
    """
    raise typer.Exit(
        check(
            words or [],
            rules,
            file,
            as_json=as_json,
            decide=decide,
            online=online,
            encoding=encoding,
            layout=layout,
            sheet=sheet,
        )
    )
