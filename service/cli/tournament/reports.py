"""Standings, results and challenges."""

from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.games.referee import Json
from rules.tournament.standings import categories
from service.cli.terminal import console
from service.cli.terminal.csv_output import write_csv
from service.cli.tournament.shared import (
    AsJson,
    Name,
    find,
    open_tournaments,
    print_objects,
    report_all,
)
from service.tournaments import reports
from service.tournaments.notices import disputes

AsCsv = Annotated[bool, typer.Option("--csv", help="A table for Excel.")]


def standings(
    name: Name,
    category: Annotated[str | None, typer.Option(metavar="NAME", help="Only this one.")] = None,
    schools: Annotated[bool, typer.Option("--schools", help="Of schools or clubs.")] = False,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """Show the standings, with the figure that puts each player ahead of the next."""
    state = find(name).state
    known = categories(state)
    if category is not None and category.casefold() not in map(str.casefold, known):
        choices = ", ".join(known) or "-"
        raise SlovoError("tournament.unknown_category", name=quoted(category), known=choices)
    rows = reports.school_objects(state) if schools else reports.standing_objects(state, category)
    _print(rows, as_json, as_csv)
    report_all(*disputes(state))


def results(name: Name, as_json: AsJson = False, as_csv: AsCsv = False) -> None:
    """List every player's score in every round."""
    _print(reports.result_objects(find(name).state), as_json, as_csv)


def challenges(name: Name, as_json: AsJson = False, as_csv: AsCsv = False) -> None:
    """List the words that were challenged."""
    _print(reports.challenge_objects(open_tournaments(), find(name)), as_json, as_csv)


def _print(objects: list[Json], as_json: bool, as_csv: bool) -> None:
    if as_csv:
        write_csv(reports.csv_of(objects, console.language()), None)
    else:
        print_objects(objects, as_json)
