"""`slovo import glosses`, and `slovo lists --glosses`."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.tables import read_blocks
from lexicon.support.textfile import Decoder
from service.cli.terminal import console, display
from service.cli.terminal.options import DryRun, Encoding, Sheet
from service.committee.gloss_file import MAX_FILE, parse_glosses
from service.stores.home import default_home
from service.stores.sources.glosses import Glosses


def command(
    file: Annotated[Path, typer.Argument(help="The glosses, up to 10 MB; - is standard input.")],
    encoding: Encoding = None,
    sheet: Sheet = "",
    dry_run: DryRun = False,
) -> None:
    """Import the meanings of words, as Přehled has them. They decide no verdict.

    Each line has a word and then its gloss, which shows with the word under every ruleset.

    Example: slovo import glosses prehled.txt
    """
    decoder = Decoder(encoding)
    found = parse_glosses(read_blocks(file, MAX_FILE, decoder, sheet), str(file))
    console.name_encoding(decoder.used)
    if not dry_run:
        name = "stdin" if str(file) == "-" else file.stem
        added = Glosses(default_home()).add(name, found.glosses, origin=file.name)
        console.say("glosses.imported", name=added.name, words=console.count(added.word_count))
    print(*map(console.worded, found.preview() if dry_run else found.contents()), sep="\n")


def show_sets(*, as_json: bool) -> None:
    sets = Glosses(default_home()).sets()
    if as_json:
        for each in sets:
            console.print_json(each._asdict())
    elif sets:
        rows = (
            [each.id, each.name, console.count(each.word_count), each.imported_at[:10], each.origin]
            for each in sets
        )
        display.print_table([console.words("glosses.columns").split("|"), *rows])
    else:
        console.warn("glosses.none")


def remove_set(number: int) -> None:
    console.say("glosses.removed", name=Glosses(default_home()).remove(number).name)
