"""`slovo ruling export` and `import`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.fields import first_few
from lexicon.support.tables import read_table
from lexicon.support.textfile import MEGABYTE, Decoder
from rules.words.rulings import Ruling
from service.cli.terminal import console
from service.cli.terminal.committee_tables import prepare_tables
from service.cli.terminal.csv_output import write_csv
from service.cli.terminal.home import installed_rulesets, member_name, open_judge, ruleset_id
from service.cli.terminal.options import DryRun, Encoding, Only, Sheet
from service.committee.exchange import Doubt, export_csv, import_doubts, merge
from service.committee.ruling_table import RulesetNames, parse_rulings
from service.stores.committee.rulings import Rulings
from service.stores.home import default_home

MAX_FILE = 20 * MEGABYTE
_MOST_DOUBTS = 10
_MOST_WORDS = 5  # named in one warning
_MOST_PREVIEWED = 50


def export(
    file: Annotated[Path | None, typer.Argument(help="By default, standard output.")] = None,
    rules: Only = "",
) -> None:
    """Write the rulings as CSV. It opens in a Czech Excel, and has the revoked ones too."""
    history = Rulings(default_home()).history(ruleset_id(rules))
    write_csv(export_csv(history), file)
    console.warn("rulings.exported", count=len(history))


def import_rulings(
    file: Annotated[
        Path, typer.Argument(help="A table of up to 50,000 rows; - is standard input.")
    ],
    rules: Annotated[
        str, typer.Option("--rules", "-r", metavar="R", help="Put them all in this ruleset.")
    ] = "",
    by: Annotated[str, typer.Option(metavar="NAME", help="For rows that name no member.")] = "",
    encoding: Encoding = None,
    sheet: Sheet = "",
    dry_run: DryRun = False,
) -> None:
    """Add the rulings of a CSV file or a workbook. Those already here are not doubled.

    If any row is bad, all bad rows are named and nothing is stored.
    """
    decoder = Decoder(encoding)
    content = read_table(file, limit=MAX_FILE, decoder=decoder, sheet=sheet)
    console.name_encoding(decoder.used)
    installed = installed_rulesets()
    names = RulesetNames(installed.values())
    chosen = _chosen_id(rules, names)
    rows = parse_rulings(content, str(file), member=member_name(by), names=names, ruleset=chosen)
    merged = merge(Rulings(default_home()), rows, dry_run=dry_run)
    if dry_run:
        console.say("rulings.import_previewed")
    added, revoked, known = merged
    console.say("rulings.imported", added=len(added), revoked=revoked, known=known)
    in_force = [ruling for ruling in added if not ruling.revoked_at]
    if dry_run:
        _preview(in_force)
    sys.stdout.flush()
    _warn(import_doubts(in_force, installed, open_judge))
    if not dry_run:
        prepare_tables()


def _chosen_id(rules: str, names: RulesetNames) -> str | None:
    """The option takes whatever the table's column does."""
    try:
        return ruleset_id(rules)
    except SlovoError as error:
        if error.key == "rulesets.unknown" and (titled := names.id_of(rules)):
            return titled
        raise


def _preview(rulings: Sequence[Ruling]) -> None:
    for ruling in rulings[:_MOST_PREVIEWED]:
        console.say(f"rulings.would_{ruling.decision}", **ruling._asdict())
    if rulings[_MOST_PREVIEWED:]:
        print("  …")


def _warn(doubts: Sequence[Doubt]) -> None:
    for cause, words in doubts[:_MOST_DOUBTS]:
        console.warn("rulings.doubt", words=first_few(words, _MOST_WORDS), cause=cause)
    if doubts[_MOST_DOUBTS:]:
        console.warn("rulings.more_doubts", count=len(doubts) - _MOST_DOUBTS)
