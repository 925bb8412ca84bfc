"""Entering players, and their comings and goings."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.tables import read_table
from lexicon.support.textfile import Decoder
from rules.games.referee import Json
from service.cli.terminal import console
from service.cli.terminal.options import Encoding
from service.cli.tournament.shared import AsJson, Name, Who, change, find, print_objects
from service.tournaments.players_file import read_players
from service.tournaments.typed import find_player

Sheet = Annotated[str, typer.Option(metavar="NAME", help="Which sheet of a workbook.")]
School = Annotated[str | None, typer.Option(metavar="NAME", help="The school or club.")]
Category = Annotated[str | None, typer.Option(metavar="NAME", help="For standings of its own.")]
Rating = Annotated[int | None, typer.Option(metavar="N", help="It seeds the pairings.")]
Back = Annotated[bool, typer.Option("--back", help="They play after all.")]


def players_in(file: Path, sheet: str, encoding: str | None) -> list[Json]:
    decoder = Decoder(encoding)
    players, notes = read_players(read_table(file, decoder=decoder, sheet=sheet), str(file))
    console.name_encoding(decoder.used)
    for note in notes:
        console.report(note)
    return players


def show(name: Name, as_json: AsJson = False) -> None:
    """List the players with their numbers."""
    rows = [
        {"number": number, **player._asdict(), "absent": list(map(str, sorted(player.absent)))}
        for number, player in enumerate(find(name).state.players, 1)
    ]
    print_objects([row | {"rating": row["rating"] or None} for row in rows], as_json)


def add(
    name: Name,
    names: Annotated[list[str] | None, typer.Argument(metavar="PLAYER...")] = None,
    file: Annotated[Path | None, typer.Option(help="As for `new --players`.")] = None,
    school: School = None,
    category: Category = None,
    rating: Rating = None,
    sheet: Sheet = "",
    encoding: Encoding = None,
) -> None:
    """Enter more players. They play from the next round, or from this one with `seat`."""
    details = {"school": school, "category": category, "rating": rating}
    entered: list[Json] = [{"name": each, **details} for each in names or ()]
    entered += players_in(file, sheet, encoding) if file else []
    if not entered:
        raise SlovoError("tournament.no_name")
    change(find(name), "enter", players=entered)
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
    """Leave a player out of all further rounds. Their results stay."""
    _change(name, player, "edit", withdrawn=not back)


def _change(name: str, typed: str, type: str, /, **fields: object) -> None:
    tournament = find(name)
    change(tournament, type, player=find_player(tournament.state, typed), **fields)
    console.say("tournament.saved")
