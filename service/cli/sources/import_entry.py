"""`slovo import entry`."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.textfile import MEGABYTE, Decoder, read_text
from service.cli.terminal import console
from service.cli.terminal.confirming import Yes, confirm
from service.cli.terminal.home import member_name
from service.cli.terminal.options import By, Encoding
from service.stores.home import default_home


def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The entry's text. - is standard input.")
    ],
    yes: Yes = False,
    by: By = "",
    encoding: Encoding = None,
) -> None:
    """Import an entry of SSJČ that was copied as plain text.

    It shows what it read, and stores the entry once you confirm. The entry counts at once, and
    never proves that a word is missing. Importing it again replaces it.

    Example: slovo import entry lampa.txt
    """
    from service.dictionaries.pasting import Paste

    decoder, language = Decoder(encoding), console.language()
    paste = Paste(default_home(), read_text(file, limit=MEGABYTE, decoder=decoder))
    name = member_name(by)
    console.name_encoding(decoder.used)
    console.say("pasting.read")
    for headword, kind, details in paste.words(language):
        print("\n    ".join(map(console.printable, (f"  {headword}: {kind}", *details))))
    for remark in paste.remarks(language):
        print(console.printable(remark))
    confirm("pasting.confirm", "pasting.not_confirmed", yes=yes, file=file)
    paste.store(name)
    console.say("pasting.stored", title=paste.title)
