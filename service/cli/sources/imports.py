"""`slovo import`: closed lists, and dictionary pages saved from a browser."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.fields import parse_lengths
from lexicon.support.textfile import Decoder
from service.cli.sources import glosses, import_entry, import_pages
from service.cli.sources.lists import preview_list, store_list
from service.cli.terminal import console
from service.cli.terminal.confirming import Yes
from service.cli.terminal.home import open_ruleset
from service.cli.terminal.options import DryRun, Encoding, Rules, Sheet, WordLayout
from service.committee.list_file import read_list

command = typer.Typer(help="Import a closed list, or dictionary pages saved from a browser.")


@command.command("list")
def import_list(
    file: Annotated[Path, typer.Argument(help="The list, up to 60 MB; - is standard input.")],
    rules: Rules,
    lengths: Annotated[
        str,
        typer.Option(metavar="2-5", help="The lengths that the list decides. CH counts as two."),
    ],
    name: Annotated[
        str, typer.Option(help="What verdicts call the list. By default, the file's name.")
    ] = "",
    layout: WordLayout = None,
    encoding: Encoding = None,
    sheet: Sheet = "",
    dry_run: DryRun = False,
    yes: Yes = False,
) -> None:
    """Import Přehled, Blex, Blex Plus, a NOVEX export or a club's own list.

    At the given lengths the list alone then decides: its words are valid and no others are. The
    file may have a word a line, with or without a gloss, or words in running text, or be a
    workbook or the saved Blex page.

    A list that looks cut short, or made for another ruleset, is stored only if you confirm it.

    Example: slovo import list blex.txt --rules cas --lengths 2-5
    """
    ruleset = open_ruleset(rules)
    decoder = Decoder(encoding)
    found = read_list(file, parse_lengths(lengths), layout, decoder, sheet)
    console.name_encoding(decoder.used)
    if dry_run:
        preview_list(ruleset, found)
        return
    name = name or ("stdin" if str(file) == "-" else file.stem)
    store_list(name, ruleset, found, file.name, yes=yes, file=file)


command.command("glosses")(glosses.command)
command.command("entry")(import_entry.command)
command.command("pages")(import_pages.command)
