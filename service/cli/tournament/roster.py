"""Reading a list of players, and showing it before it is stored."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.fields import first_few
from lexicon.support.textfile import MEGABYTE, Decoder, read_bytes
from rules.games.referee import Json
from service.cli.terminal import console
from service.cli.terminal.confirming import confirm
from service.cli.tournament.shared import print_objects, report_all
from service.tournaments.roster import Roster, read_roster_file, repeated

Sheet = Annotated[str, typer.Option(metavar="NAME", help="Which sheet of a workbook.")]
Columns = Annotated[
    str | None,
    typer.Option(
        metavar="LIST",
        help="The file's columns, out of name,surname,school,category,rating. - skips one.",
    ),
]


def roster_in(file: Path, sheet: str, encoding: str | None, columns: str | None) -> Roster:
    decoder = Decoder(encoding)
    roster = read_roster_file(read_bytes(file, limit=MEGABYTE), str(file), decoder, sheet)
    console.name_encoding(decoder.used)
    report_all(*roster.notes)
    if columns is None:
        return roster
    return roster.with_columns([name.strip(" -") for name in columns.lower().split(",")])


def confirm_players(
    players: list[Json],
    roster: Roster | None,
    file: Path | None,
    *,
    yes: bool,
    entered: Sequence[Json] = (),
) -> None:
    """A script is stopped only by a doubt about the columns, or by a player who is there twice."""
    twice = [players[place]["name"] for place in repeated(players, entered)]
    if not roster and not twice:
        return
    print_objects([player | {"rating": player["rating"] or None} for player in players], False)
    doubt = roster.doubt if roster else None
    report_all(doubt)
    if twice:
        console.warn("tournament.repeated", names=first_few(twice, 20))
    refusal = "tournament.columns_not_confirmed" if doubt else "tournament.not_confirmed"
    confirm("tournament.ask_enter", refusal, yes=yes, file=file, harmless=not (doubt or twice))
