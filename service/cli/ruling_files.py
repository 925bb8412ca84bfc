"""`slovo ruling export` and `import`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.textfile import MEGABYTE, Decoder, read_text
from rules.words.rulings import Ruling
from service.cli import console
from service.cli.csv_output import write_csv
from service.cli.options import Encoding, Only
from service.cli.shared import installed_rulesets, member_name, open_judge, ruleset_id
from service.committee.exchange import Merged, export_csv, merge, parse_csv
from service.committee.headwords import check_headword, check_spelling
from service.stores.home import default_home
from service.stores.rulings import Rulings

MAX_FILE = 20 * MEGABYTE
_MOST_DOUBTS = 10


def export(
    file: Annotated[Path | None, typer.Argument(help="By default, standard output.")] = None,
    rules: Only = "",
) -> None:
    """Write the rulings as CSV. It opens in a Czech Excel, and has the revoked ones too."""
    history = Rulings(default_home()).history(ruleset_id(rules))
    write_csv(export_csv(history), file)
    console.warn("rulings.exported", count=len(history))


def import_rulings(
    file: Annotated[Path, typer.Argument(help="CSV of up to 50,000 rows; - is standard input.")],
    rules: Annotated[
        str, typer.Option("--rules", "-r", metavar="R", help="Put them all in this ruleset.")
    ] = "",
    by: Annotated[str, typer.Option(metavar="NAME", help="For rows that name no member.")] = "",
    encoding: Encoding = None,
) -> None:
    """Add the rulings of a CSV file. Those already here are not doubled.

    One bad row stops the import, and then nothing is stored.
    """
    decoder = Decoder(encoding)
    content = read_text(file, limit=MAX_FILE, decoder=decoder)
    console.name_encoding(decoder.used)
    rows = parse_csv(content, str(file), member=member_name(by), ruleset=ruleset_id(rules))
    merged = merge(Rulings(default_home()), rows)
    _report_import(merged, _doubts([one for one in merged.added if not one.revoked_at]))


def _doubts(added: Sequence[Ruling]) -> list[tuple[Ruling, SlovoError]]:
    """Another club's rulings are stored even where they can do little here."""
    installed = installed_rulesets()
    judge = open_judge() if any(ruling.scope == "headword" for ruling in added) else None
    doubts = []
    for ruling in added:
        try:
            if ruling.ruleset not in installed:
                raise SlovoError("rulings.not_installed", ruleset=ruling.ruleset)
            check_spelling(installed[ruling.ruleset], ruling)
            if judge:
                check_headword(judge, ruling)
        except SlovoError as error:
            doubts.append((ruling, error))
    return doubts


def _report_import(merged: Merged, doubts: Sequence[tuple[Ruling, SlovoError]]) -> None:
    added, revoked, known = merged
    console.say("rulings.imported", added=len(added), revoked=revoked, known=known)
    sys.stdout.flush()
    for ruling, error in doubts[:_MOST_DOUBTS]:
        console.warn("rulings.doubt", id=ruling.id, cause=error.message)
    if doubts[_MOST_DOUBTS:]:
        console.warn("rulings.more_doubts", count=len(doubts) - _MOST_DOUBTS)
