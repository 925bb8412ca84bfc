"""Starting, setting and ending a tournament."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from rules.games.referee import Json
from rules.tournament.schedule import planned_rounds
from rules.tournament.settings import TIE_BREAKS
from service.cli.terminal import console, display
from service.cli.terminal.confirming import Yes, confirm
from service.cli.terminal.options import Encoding
from service.cli.tournament.roster import Columns, Sheet, confirm_players, roster_in
from service.cli.tournament.shared import (
    AsJson,
    Name,
    change,
    find,
    open_tournaments,
    print_objects,
    report_all,
)
from service.tournaments import links
from service.tournaments.notices import disputes
from service.tournaments.reports import fixed_settings, shown
from service.tournaments.stored import StoredTournament
from service.tournaments.typed import read_points

Rules = Annotated[
    str | None,
    typer.Option(metavar="R", help="The ruleset's name. By default the host's or the game's."),
]
Rounds = Annotated[
    int | None, typer.Option(metavar="N", help="Of a Swiss tournament. By default by its players.")
]
ByePoints = Annotated[
    str | None,
    typer.Option(metavar="X", help="What a Swiss bye is worth, such as 0.5. By default 1."),
]
TieBreaks = Annotated[
    str | None,
    typer.Option(
        metavar="LIST",
        help=f"In your order. By default {','.join(TIE_BREAKS)}; a round robin has no buchholz.",
    ),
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
    cycles: Annotated[int, typer.Option(metavar="1-2", help="2 is a double round robin.")] = 1,
    rounds: Rounds = None,
    seats: Annotated[int, typer.Option(metavar="2-4", help="At a table of Kris Kros.")] = 2,
    rules: Rules = None,
    board: Annotated[str | None, typer.Option(metavar="NAME", help="A kept board.")] = None,
    clock: Annotated[int | None, typer.Option(metavar="SECONDS", help="For a turn.")] = None,
    crosses: Annotated[bool, typer.Option("--crosses", help="ČAS's crosses.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="For the draws.")] = None,
    tie_breaks: TieBreaks = None,
    minutes: Minutes = None,
    bye_points: ByePoints = None,
    bye_spread: ByeSpread = None,
    school_players: SchoolPlayers = None,
    close_finder: CloseFinder = None,
    sheet: Sheet = "",
    encoding: Encoding = None,
    columns: Columns = None,
    yes: Yes = False,
) -> None:
    """Start a tournament.

    Example: slovo tournament new jaro --game kriskros --players pupils.xlsx --seats 4
    """
    options = _settings(
        rules, rounds, tie_breaks, minutes, bye_points, bye_spread, school_players, close_finder
    )
    options |= {"game": game.lower(), "system": "round-robin" if round_robin else "swiss"}
    options |= {"cycles": cycles, "seats": seats, "seed": seed, "board": board}
    options |= {"turn_seconds": clock, "crosses": crosses or None}
    tournaments = open_tournaments()
    tournaments.new_setup(options)  # a wrong option is refused before any question
    roster = roster_in(players, sheet, encoding, columns) if players else None
    entered = roster.players() if roster else []
    confirm_players(entered, roster, players, yes=yes)
    tournament = tournaments.start(name, options, entered)
    console.say("tournament.started", name=tournament.heading.name, count=len(entered))
    _warn_if_unused(tournament, options)
    console.warn("tournament.keep_link")


def change_settings(
    name: Name,
    rules: Rules = None,
    rounds: Rounds = None,
    tie_breaks: TieBreaks = None,
    minutes: Minutes = None,
    bye_points: ByePoints = None,
    bye_spread: ByeSpread = None,
    school_players: SchoolPlayers = None,
    close_finder: CloseFinder = None,
) -> None:
    """Show the settings, or change some. The pairings stay."""
    given = _settings(
        rules, rounds, tie_breaks, minutes, bye_points, bye_spread, school_players, close_finder
    )
    tournament = find(name)
    if any(value is not None for value in given.values()):
        tournament = change(tournament, "settings", **given)
        console.say("tournament.saved")
        _warn_if_unused(tournament, given)
    _print_settings(tournament)


def _settings(
    rules: str | None,
    rounds: int | None,
    tie_breaks: str | None,
    minutes: int | None,
    bye_points: str | None,
    bye_spread: int | None,
    school_players: int | None,
    close_finder: bool | None,
) -> Json:
    return {
        "ruleset": rules,
        "rounds": rounds,
        "tie_breaks": tie_breaks.lower().replace(",", " ").split() if tie_breaks else None,
        "round_minutes": minutes,
        "bye_points": read_points(bye_points),
        "bye_spread": bye_spread,
        "school_players": school_players,
        "closes_aids": close_finder,
    }


def _warn_if_unused(tournament: StoredTournament, given: Json) -> None:
    if tournament.state.settings.is_round_robin and (given["bye_points"] or given["rounds"]):
        console.warn("tournament.only_swiss")


def _print_settings(tournament: StoredTournament) -> None:
    settings = tournament.state.settings
    values = {
        "ruleset": settings.ruleset or "-",
        "rounds": planned_rounds(tournament.state),
        "tie_breaks": ", ".join(settings.tie_breaks),
        "round_minutes": settings.round_minutes,
        "bye_points": 0 if settings.is_round_robin else settings.bye_points,
        "bye_spread": settings.bye_spread,
        "school_players": settings.school_players,
    }
    display.print_table(
        [
            (console.words(f"page_tournament.{name}"), shown(value, console.language()))
            for name, value in values.items()
        ]
    )
    if fixed := fixed_settings(tournament):
        print(console.worded(fixed))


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
    yes: Yes = False,
) -> None:
    """Print the paths at which `slovo serve` has the director's page and the hall's."""
    tournament = find(name)
    if renew:
        confirm("tournament.ask_renew", "tournament.not_confirmed", yes=yes, harmless=True)
        tournament = open_tournaments().renew_key(tournament.heading.id)
    console.say("tournament.director_link", path=links.director_path(tournament.heading))
    console.say("tournament.hall_link", path=links.hall_path(tournament.heading))


def finish(
    name: Name, reopen: Annotated[bool, typer.Option("--reopen", help="Go on after all.")] = False
) -> None:
    """Declare the standings final."""
    report_all(*disputes(change(find(name), "finish", finished=not reopen).state))
    console.say("tournament.reopened" if reopen else "tournament.finished")


def delete(name: Name, yes: Annotated[bool, typer.Option("--yes", help="Do it.")] = False) -> None:
    """Delete a tournament with its games, for good."""
    tournament = find(name)
    if not yes:
        games = open_tournaments().games_of(tournament.heading.id)
        raise SlovoError("tournament.needs_yes", name=tournament.heading.name, count=len(games))
    open_tournaments().delete(tournament.heading.id)
    console.say("tournament.deleted", name=tournament.heading.name)
