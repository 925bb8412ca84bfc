"""Drawing a round, changing it, and entering its results."""

from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from rules.games.referee import REDO, UNDO, Json
from service.cli.terminal import console, display
from service.cli.tournament.shared import Name, Who, change, find
from service.tournaments.reports import describe, round_object
from service.tournaments.tournaments import StoredTournament
from service.tournaments.typed import find_player, read_score

OneObject = Annotated[bool, typer.Option("--json", help="Print one object.")]
Round = Annotated[int | None, typer.Option(metavar="N", help="An earlier round.")]


def pair(name: Name, as_json: OneObject = False) -> None:
    """Draw the next round. At each table, the first player starts."""
    _print_round(change(find(name), "round"), None, as_json)


def show(name: Name, round: Round = None, as_json: OneObject = False) -> None:
    """Show the current round's tables and results."""
    _print_round(find(name), round, as_json)


def result(
    name: Name,
    table: Annotated[int, typer.Argument(metavar="TABLE")],
    scores: Annotated[
        list[str],
        typer.Argument(metavar="SCORE...", help="In the table's order. F is a forfeit."),
    ],
    round: Round = None,
) -> None:
    """Enter or correct a table's final scores. `clear` in their place takes them away.

    Example: slovo tournament result jaro 3 312 287
    """
    typed = None if scores in (["clear"], ["smazat"]) else list(map(read_score, scores))
    tournament = change(find(name), "result", round=round, table=table, scores=typed)
    number = round or len(tournament.state.rounds)
    display.print_table([_line(round_object(tournament.state, number)["tables"][table - 1])])
    if not tournament.state.rounds[number - 1].unfinished:
        console.warn("tournament.round_complete", round=number)


def swap(name: Name, player: Who, other: Who) -> None:
    """Let two players change places in the current round."""
    tournament = find(name)
    one, two = (find_player(tournament.state, typed) for typed in (player, other))
    _print_round(change(tournament, "swap", player=one, other=two))


def seat(name: Name, players: Annotated[list[str], typer.Argument(metavar="PLAYER...")]) -> None:
    """Add a table to the current round, for latecomers or the player with the bye."""
    tournament = find(name)
    seated = [find_player(tournament.state, typed) for typed in players]
    _print_round(change(tournament, "add-table", players=seated))


def take_back(name: Name) -> None:
    """Take back the current round, if it has no results."""
    console.say(
        "tournament.taken_back", round=len(change(find(name), "take-back").state.rounds) + 1
    )


def clock(
    name: Name,
    minutes: Annotated[int | None, typer.Option(metavar="N", help="0 stops it.")] = None,
) -> None:
    """Start the round's clock on the hall's page."""
    change(find(name), "clock", minutes=minutes)
    console.say("tournament.saved")


def undo(name: Name) -> None:
    """Take back the last change."""
    tournament = find(name)
    if not (step := tournament.history.last):
        raise SlovoError("tournament.nothing_to_undo")
    change(tournament, UNDO)
    console.say("tournament.undone", what=describe(step))


def redo(name: Name) -> None:
    """Make again the change that was last taken back."""
    if step := change(find(name), REDO).history.last:
        console.say("tournament.redone", what=describe(step))


def _print_round(
    tournament: StoredTournament, number: int | None = None, as_json: bool = False
) -> None:
    count = len(tournament.state.rounds)
    if not 1 <= (number := count if number is None else number) <= count:
        raise SlovoError(
            "tournament.no_such_round" if count else "tournament.no_round", count=count
        )
    round = round_object(tournament.state, number)
    if as_json:
        console.print_json(round)
        return
    print(display.paint(console.words("tournament.round", round=number), "bold"))
    display.print_table([_line(table) for table in round["tables"]])
    if round["byes"]:
        console.say("tournament.bye", names=", ".join(round["byes"]))


def _line(table: Json) -> list[str]:
    forfeit = console.words("tournament.column_forfeit")
    scores = (forfeit if score is None else str(score) for score in table["scores"] or ())
    heading = console.words("tournament.table", table=table["table"])
    return [heading, " – ".join(table["players"]), " : ".join(scores)]
