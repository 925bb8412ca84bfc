"""What the tournament's commands have in common."""

from typing import Annotated

import typer

from lexicon.support.messages import Message
from rules.games.referee import Json
from service.cli.terminal import console, display
from service.cli.terminal.confirming import confirm
from service.games.games import Games
from service.stores.home import default_home
from service.tournaments.reports import shown, worded_rows
from service.tournaments.stored import StoredTournament
from service.tournaments.table_games import GameUnderWayError
from service.tournaments.tournaments import Tournaments

Name = Annotated[str, typer.Argument(metavar="NAME", help="The tournament's name.")]
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A name, or a number from `players`.")]
AsJson = Annotated[bool, typer.Option("--json", help="An object a line.")]


def open_tournaments() -> Tournaments:
    return Tournaments(Games(default_home()))


def find(name: str) -> StoredTournament:
    return open_tournaments().find(name)


def change(tournament: StoredTournament, type: str, **fields: object) -> StoredTournament:
    return open_tournaments().change(tournament.heading.id, {"type": type, **fields})


def reseat(
    tournament: StoredTournament, type: str, yes: bool, **fields: object
) -> StoredTournament:
    """`change`, which asks before it cuts off a game under way."""
    try:
        return change(tournament, type, sure=yes, **fields)
    except GameUnderWayError as warning:
        console.report(warning.message)
    confirm("tournament.ask_go_on", "tournament.not_confirmed", yes=False)
    return change(tournament, type, sure=True, **fields)


def report_all(*notices: Message | None) -> None:
    for notice in filter(None, notices):
        console.report(notice)


def print_objects(objects: list[Json], as_json: bool) -> None:
    """As a table, without the columns that are empty."""
    if as_json:
        for each in objects:
            console.print_json(each)
        return
    language = console.language()
    rows = [[shown(cell, language) for cell in row] for row in worded_rows(objects, language)]
    filled = [column for column in zip(*rows, strict=True) if any(column[1:])]
    display.print_table(list(zip(*filled, strict=True)))
