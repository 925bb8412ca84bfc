"""Starting, setting and ending a tournament."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from rules.games.referee import Json
from rules.tournament.state import TIE_BREAKS
from service.cli.terminal import console
from service.cli.terminal.options import Encoding
from service.cli.tournament.players import Sheet, players_in
from service.cli.tournament.shared import (
    AsJson,
    Name,
    change,
    find,
    open_tournaments,
    print_objects,
)
from service.tournaments import links

TieBreaks = Annotated[
    str | None,
    typer.Option(metavar="LIST", help=f"In your order. By default {','.join(TIE_BREAKS)}."),
]
Minutes = Annotated[int | None, typer.Option(metavar="N", help="A round's length. By default 45.")]
ByeSpread = Annotated[
    int | None, typer.Option(metavar="N", help="The spread of a bye or a forfeit. By default 0.")
]
SchoolPlayers = Annotated[
    int | None, typer.Option(metavar="N", help="How many count for a school. By default 3.")
]
CloseFinder = Annotated[
    bool | None,
    typer.Option(
        "--close-finder/--open-finder",
        help="Keep the finder and game analysis from visitors while it runs.",
    ),
]


def new(
    name: Name,
    game: Annotated[str, typer.Option(metavar="G", help="kriskros or scrabble.")] = "kriskros",
    players: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A player a row: name, school, category and rating."),
    ] = None,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Everyone meets everyone. Otherwise it is Swiss.")
    ] = False,
    seats: Annotated[int, typer.Option(metavar="2-4", help="At a table of Kris Kros.")] = 2,
    rules: Annotated[
        str | None, typer.Option(metavar="R", help="The ruleset's name, if not the game's own.")
    ] = None,
    board: Annotated[str | None, typer.Option(metavar="NAME", help="A kept board.")] = None,
    clock: Annotated[int | None, typer.Option(metavar="SECONDS", help="For a turn.")] = None,
    crosses: Annotated[bool, typer.Option("--crosses", help="ČAS's crosses.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="For the draws.")] = None,
    tie_breaks: TieBreaks = None,
    minutes: Minutes = None,
    bye_spread: ByeSpread = None,
    school_players: SchoolPlayers = None,
    close_finder: CloseFinder = None,
    sheet: Sheet = "",
    encoding: Encoding = None,
) -> None:
    """Start a tournament.

    Example: slovo tournament new jaro --game kriskros --players pupils.xlsx --seats 4
    """
    options = _settings(tie_breaks, minutes, bye_spread, school_players, close_finder)
    options |= {"game": game.lower(), "system": "round-robin" if round_robin else "swiss"}
    options |= {"seats": seats, "seed": seed, "ruleset": rules, "board": board}
    options |= {"turn_seconds": clock, "crosses": crosses or None}
    entered = players_in(players, sheet, encoding) if players else []
    tournament = open_tournaments().start(name, options, entered)
    console.say("tournament.started", name=tournament.heading.name, count=len(entered))


def change_settings(
    name: Name,
    tie_breaks: TieBreaks = None,
    minutes: Minutes = None,
    bye_spread: ByeSpread = None,
    school_players: SchoolPlayers = None,
    close_finder: CloseFinder = None,
) -> None:
    """Change the tie-breaks or another setting. The pairings stay."""
    given = _settings(tie_breaks, minutes, bye_spread, school_players, close_finder)
    change(find(name), "settings", **given)
    console.say("tournament.saved")


def _settings(tie_breaks: str | None, *others: int | None) -> Json:
    keys = "round_minutes", "bye_spread", "school_players", "closes_aids"
    order = tie_breaks.lower().replace(",", " ").split() if tie_breaks else None
    return {"tie_breaks": order, **dict(zip(keys, others, strict=True))}


def list_tournaments(as_json: AsJson = False) -> None:
    """List the tournaments, the latest first."""
    headings = open_tournaments().log.headings()
    rows = [{"name": h.name, "game": h.setup["game"], "date": h.started_at[:10]} for h in headings]
    print_objects(rows, as_json)
    if not rows:
        console.warn("tournament.none")


def show_links(
    name: Name,
    renew: Annotated[bool, typer.Option("--renew", help="End all links handed out.")] = False,
) -> None:
    """Print the paths at which `slovo serve` has the director's page and the hall's."""
    tournament = open_tournaments().renew_key(find(name).heading.id) if renew else find(name)
    console.say("tournament.director_link", path=links.director_path(tournament.heading))
    console.say("tournament.hall_link", path=links.hall_path(tournament.heading))


def finish(
    name: Name, reopen: Annotated[bool, typer.Option("--reopen", help="Go on after all.")] = False
) -> None:
    """Declare the standings final."""
    change(find(name), "finish", finished=not reopen)
    console.say("tournament.reopened" if reopen else "tournament.finished")


def delete(name: Name, yes: Annotated[bool, typer.Option("--yes", help="Do it.")] = False) -> None:
    """Delete a tournament with its games, for good."""
    tournament = find(name)
    if not yes:
        raise SlovoError(
            "tournament.needs_yes", name=tournament.heading.name, count=len(tournament.games)
        )
    open_tournaments().delete(tournament.heading.id)
    console.say("tournament.deleted", name=tournament.heading.name)
