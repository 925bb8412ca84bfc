"""The computer's moves at the terminal."""

from lexicon.support.errors import SlovoError
from service.cli.game import terminal
from service.cli.terminal import console
from service.games.computer import after_computer
from service.games.games import Game, Games


def answered(games: Games, game: Game, *, quietly: bool = False) -> Game:
    """The game after the computer's move, if it waits for one. A person's move stands anyway."""
    if not game.kind.computer_search(game.state):
        return game
    try:
        with terminal.explaining_a_wait():
            after = after_computer(games, game)
    except SlovoError as error:
        console.report(error.message)
        return games.get(game.id)
    if not quietly:
        terminal.terminal_of(game.game).report(game, after)
    return after
