"""Entering players, and their comings and goings."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from rules.tournament.referee import player_object, read_player
from service.cli.terminal import console
from service.cli.terminal.confirming import Yes
from service.cli.terminal.options import Encoding
from service.cli.tournament.roster import Columns, Sheet, confirm_players, roster_in
from service.cli.tournament.shared import AsJson, Name, Who, change, find, print_objects
from service.tournaments.reports import player_objects
from service.tournaments.typed import find_player

School = Annotated[str | None, typer.Option(metavar="NAME", help="The school or club.")]
Category = Annotated[str | None, typer.Option(metavar="NAME", help="For standings of its own.")]
Rating = Annotated[int | None, typer.Option(metavar="N", help="It seeds the pairings.")]
Back = Annotated[bool, typer.Option("--back", help="They play after all.")]


def show(name: Name, as_json: AsJson = False) -> None:
    """List the players with their numbers."""
    print_objects(player_objects(find(name).state), as_json)


def add(
    name: Name,
    names: Annotated[list[str] | None, typer.Argument(metavar="PLAYER...")] = None,
    file: Annotated[Path | None, typer.Option(help="As for `new --players`.")] = None,
    school: School = None,
    category: Category = None,
    rating: Rating = None,
    sheet: Sheet = "",
    encoding: Encoding = None,
    columns: Columns = None,
    yes: Yes = False,
) -> None:
    """Enter more players. They play from the next round, or from this one with `seat`."""
    tournament = find(name)
    details = {"school": school, "category": category, "rating": rating}
    entered = [player_object(read_player({"name": each, **details})) for each in names or ()]
    roster = roster_in(file, sheet, encoding, columns) if file else None
    entered += roster.players() if roster else []
    if not entered:
        raise SlovoError("tournament.no_name")
    confirm_players(entered, roster, file, yes=yes, entered=player_objects(tournament.state))
    change(tournament, "enter", players=entered)
    console.say("tournament.entered", count=len(entered))


def edit(
    name: Name,
    player: Who,
    new_name: Annotated[str | None, typer.Option("--name", help="The right name.")] = None,
    school: School = None,
    category: Category = None,
    rating: Rating = None,
) -> None:
    """Correct a player's details."""
    _change(name, player, "edit", name=new_name, school=school, category=category, rating=rating)


def absent(
    name: Name,
    player: Who,
    round: Annotated[int | None, typer.Option(metavar="N", help="By default the next.")] = None,
    back: Back = False,
) -> None:
    """Leave a player out of one round."""
    _change(name, player, "excuse", round=round, absent=not back)


def withdraw(name: Name, player: Who, back: Back = False) -> None:
    """Leave a player out of all further rounds."""
    _change(name, player, "edit", withdrawn=not back)


def remove(name: Name, player: Who) -> None:
    """Delete a player who has no games."""
    _change(name, player, "remove")


def _change(name: str, typed: str, type: str, /, **fields: object) -> None:
    tournament = find(name)
    change(tournament, type, player=find_player(tournament.state, typed), **fields)
    console.say("tournament.saved")
