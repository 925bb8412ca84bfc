"""Drawing a round, changing it, and entering its results."""

from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from rules.games.referee import REDO, UNDO
from rules.tournament.schedule import planned_rounds
from rules.tournament.state import Tournament
from service.cli.terminal import console, display
from service.cli.terminal.confirming import Yes
from service.cli.tournament.shared import Name, Who, change, find, report_all, reseat
from service.tournaments import notices
from service.tournaments.reports import describe, round_object
from service.tournaments.stored import StoredTournament
from service.tournaments.typed import find_player, read_scores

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

    Whoever wins by forfeit needs no score: type - for it.

    Example: slovo tournament result jaro 3 312 287
    """
    typed = None if scores in (["clear"], ["smazat"]) else read_scores(scores)
    state = change(find(name), "result", round=round, table=table, scores=typed).state
    number = round or len(state.rounds)
    display.print_table([_line(state, number, table)])
    played = state.rounds[number - 1].tables[table - 1]
    report_all(*(notices.report_words(report, played) for report in played.differing))
    if not state.rounds[number - 1].unfinished:
        console.warn("tournament.round_complete", round=number)
        if number == planned_rounds(state) and not state.finished:
            console.warn("tournament.last_round_played")


def swap(name: Name, player: Who, other: Who, yes: Yes = False) -> None:
    """Let two players change places in the current round."""
    tournament = find(name)
    one, two = (find_player(tournament.state, typed) for typed in (player, other))
    _print_round(reseat(tournament, "swap", yes, player=one, other=two))


def seat(name: Name, players: Annotated[list[str], typer.Argument(metavar="PLAYER...")]) -> None:
    """Add a table to the current round, for latecomers or the player with the bye."""
    tournament = find(name)
    seated = [find_player(tournament.state, typed) for typed in players]
    _print_round(change(tournament, "add-table", players=seated))


def take_back(name: Name, yes: Yes = False) -> None:
    """Take back the current round, if it has no results."""
    left = reseat(find(name), "take-back", yes).state.rounds
    console.say("tournament.taken_back", round=len(left) + 1)


def clock(
    name: Name,
    minutes: Annotated[int | None, typer.Option(metavar="N", help="0 stops it.")] = None,
) -> None:
    """Start the round's clock on the hall's page."""
    change(find(name), "clock", minutes=minutes)
    console.say("tournament.saved")


def undo(name: Name, yes: Yes = False) -> None:
    """Take back the last change."""
    tournament = find(name)
    if not (step := tournament.history.last):
        raise SlovoError("tournament.nothing_to_undo")
    reseat(tournament, UNDO, yes)
    console.say("tournament.undone", what=describe(step))


def redo(name: Name, yes: Yes = False) -> None:
    """Make again the change that was last taken back."""
    if step := reseat(find(name), REDO, yes).history.last:
        console.say("tournament.redone", what=describe(step))


def _print_round(
    tournament: StoredTournament, number: int | None = None, as_json: bool = False
) -> None:
    count = len(tournament.state.rounds)
    if not 1 <= (number := count if number is None else number) <= count:
        raise SlovoError(
            "tournament.no_such_round" if count else "tournament.no_round", count=count
        )
    state = tournament.state
    if as_json:
        console.print_json(round_object(state, number))
    else:
        title = console.words("tournament.round_of", round=number, count=planned_rounds(state))
        print(display.paint(title, "bold"))
        places = range(1, len(state.rounds[number - 1].tables) + 1)
        display.print_table([_line(state, number, place) for place in places])
        if bye := notices.bye_notice(state, number):
            print(console.worded(bye))
    report_all(
        notices.rematch_notice(state, number),
        notices.latecomer_notice(state),
        *notices.disputes(state),
    )


def _line(state: Tournament, round: int, place: int) -> list[str]:
    table = state.rounds[round - 1].tables[place - 1]
    return [
        console.words("tournament.table", table=place),
        " – ".join(state.labels[player] for player in table.players),
        console.worded(notices.score_line(table.scores)) if table.scores else "",
    ]
