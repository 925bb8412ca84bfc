"""The commands of `slovo game`."""

import sys
from datetime import datetime
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.messages import text
from rules.games.referee import REDO, UNDO, Json
from service.cli.game import analysis, board_form, boards, computer, moves, records, terminal, tiles
from service.cli.game.prompt import run_prompt
from service.cli.game.terminal import Number, open_games
from service.cli.terminal import console, display
from service.games.games import Game, Games
from service.games.kinds import FAMILIES
from service.games.links import control_path
from service.stores.games.games import Listed, NoSuchGameError

AsJson = Annotated[bool, typer.Option("--json", help="Print the game as JSON, as the API does.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]

command = typer.Typer(help="Referee a game, and keep its score.", rich_markup_mode=None)
_start = typer.Typer(help="Start a game.", no_args_is_help=True, rich_markup_mode=None)
command.add_typer(_start, name="start")
for _game in FAMILIES:
    _help = text(f"games.start_{_game}", "en")
    _start.command(_game, help=_help)(terminal.terminal_of(_game).start)


@command.command("list")
def list_games(
    everything: Annotated[bool, typer.Option("--all", help="Finished games too.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="An object a line.")] = False,
) -> None:
    """List the games under way, the latest first."""
    listed = open_games().log.listing(over=None if everything else False)
    if as_json:
        for each in listed:
            console.print_json(each.to_dict())
    elif listed:
        display.print_table([_listed_line(each) for each in listed])
    else:
        console.warn("games.none" if everything else "games.none_under_way")


def _listed_line(listed: Listed) -> list[object]:
    players, scores, over, stand_in = listed.summary
    notes = ["games.over"] * over + ["games.stand_in"] * stand_in
    return [
        listed.id,
        console.words(f"games.title_{listed.game}"),
        f"{datetime.fromisoformat(listed.moved_at).astimezone():%Y-%m-%d %H:%M}",
        terminal.standings(players, scores),
        ", ".join(map(console.words, notes)),
    ]


@command.command()
def show(
    id: Number,
    hand: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="In a dealt game, show this player's hand.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a game's board and score sheet."""
    games = open_games()
    game = computer.answered(games, games.get(id), quietly=True)
    if as_json:
        console.print_json(game.view(terminal.viewer_of(game, hand)))
    else:
        terminal.show(game, hand)


@command.command()
def play(id: Number) -> None:
    """Play at a prompt, where `help` lists the moves. The clock runs while it is open."""
    if not run_prompt(open_games(), id) and not sys.stdin.isatty():
        raise typer.Exit(2)


@command.command()
def resume(id: Number) -> None:
    """Go on with a stored game: the same as `play`."""
    play(id)


@command.command(context_settings={"ignore_unknown_options": True})
def move(
    id: Number,
    words: Annotated[list[str], typer.Argument(metavar="MOVE...", help="As at the prompt.")],
    as_json: AsJson = False,
    yes: Yes = False,
) -> None:
    """Make one move. `slovo game move GAME help` lists the moves of that game.

    \b
    slovo game move 1 8H chata
    slovo game move 1 challenge
    slovo game move 1 correct 3 8H chaty
    slovo game move 1 points Jana -10 late
    """
    games = open_games()
    game = computer.answered(games, games.get(id), quietly=as_json)
    line = " ".join(words)
    if not moves.print_asked(game, line):
        _make(games, game, moves.read_move(game, line), as_json, yes)


@command.command()
def undo(id: Number, as_json: AsJson = False, yes: Yes = False) -> None:
    """Take back the last move, and say what it was."""
    games = open_games()
    _make(games, games.get(id), {"type": UNDO}, as_json, yes)


@command.command()
def redo(id: Number, as_json: AsJson = False) -> None:
    """Make the move again that `undo` took back."""
    games = open_games()
    _make(games, games.get(id), {"type": REDO}, as_json, True)


@command.command()
def link(
    id: Number,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="The link of this player's seat.")
    ] = None,
    renew: Annotated[
        bool, typer.Option("--renew", help="First cancel all of the game's links.")
    ] = False,
) -> None:
    """Print the path at which `slovo serve` gives control of a game."""
    games = open_games()
    game = games.get(id)
    seat = None if player is None else terminal.seat_of(game, player)
    if renew:
        games.log.renew_key(id)
    print(control_path(games.get(id), seat))


@command.command()
def delete(
    ids: Annotated[list[int], typer.Argument(metavar="GAME...", help="The games' numbers.")],
    yes: Yes = False,
) -> None:
    """Delete games for good."""
    games = open_games()
    listed = games.log.listing(ids=ids)
    if missing := set(ids) - {each.id for each in listed}:
        raise NoSuchGameError("games.no_such_game", id=min(missing))
    display.print_table([_listed_line(each) for each in listed])
    if not yes and not sys.stdin.isatty():
        raise SlovoError("games.delete_needs_yes")
    if yes or terminal.agreed(console.words("games.delete_question")):
        games.delete(ids)
        console.say("games.deleted", count=len(listed))


def _make(games: Games, before: Game, move: Json, as_json: bool, yes: bool) -> None:
    after = moves.make_confirmed(
        lambda made, careful: games.make(before, made, careful=careful),
        move,
        ask=not as_json,
        yes=yes,
    )
    if not as_json:
        moves.report(before, after)
    after = computer.answered(games, after, quietly=as_json)
    if as_json:
        console.print_json(after.view(terminal.viewer_of(after, None)))


command.command("best")(analysis.best)
command.command("review")(analysis.review)
command.command("export")(records.export)
command.command("import")(records.import_)
command.command("replay")(records.replay)
command.add_typer(boards.command, name="board")
command.add_typer(tiles.command, name="tiles")
command.command("sheet")(board_form.sheet)
