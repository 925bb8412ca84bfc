"""The interactive prompt: one process for a whole game, so that a move takes no time."""

import sys
from contextlib import closing, suppress

from lexicon.support.errors import SlovoError
from service.cli.game import computer, moves, terminal
from service.cli.terminal import console
from service.games.clocks import GameClocks
from service.games.games import Game, Games

_QUIT = ("quit", "exit", "odejít", "odejit")
_SHOW = ("show", "ukaž", "ukaz")
_HAND = ("hand", "rack", "ruka")


def run_prompt(games: Games, id: int) -> bool:
    """Play until `quit` or the end of input. Says whether every line was accepted."""
    with suppress(ImportError):  # Windows has no readline, and edits lines by itself
        import readline  # noqa: F401
    accepted = True
    with closing(GameClocks(games)) as clocks:
        game = computer.answered(games, clocks.get(id), quietly=True)
        terminal.show(game)
        console.say("games.prompt_hint")
        while (line := _next_line(game)) is not None and line.lower() not in _QUIT:
            try:
                game = clocks.run_for(computer.answered(games, _obey(clocks, game, line)))
            except SlovoError as error:
                accepted = False
                sys.stdout.flush()
                print(error.text(console.language(), "terminal"), file=sys.stderr)
                game = _caught_up(clocks, game)
    console.say("games.saved", id=id)
    return accepted


def _next_line(game: Game) -> str | None:
    try:
        return input(f"{terminal.terminal_of(game.game).prompt(game)}> ").strip()
    except EOFError:
        print()
        return None
    except UnicodeDecodeError:
        raise SlovoError("games.bad_input", encoding=sys.stdin.encoding) from None


def _obey(clocks: GameClocks, game: Game, line: str) -> Game:
    first, _, rest = line.partition(" ")
    if moves.print_asked(game, line):
        if moves.asks_for_help(line):
            console.say("games.prompt_help")
    elif line.lower() in _SHOW:
        game = clocks.get(game.id)
        terminal.show(game)
    elif first.lower() in _HAND:
        game = clocks.get(game.id)
        terminal.show(game, rest or str((getattr(game.state, "turn", 0) or 0) + 1))
    elif line:
        after = moves.make_confirmed(
            lambda move, careful: clocks.move(game.id, move, game.seq, careful=careful),
            moves.read_move(game, line),
        )
        moves.report(game, after)
        return after
    return _caught_up(clocks, game)


def _caught_up(clocks: GameClocks, seen: Game) -> Game:
    """The game now, shown again if a time-out or another device has moved it on."""
    game = clocks.get(seen.id)
    if game.seq != seen.seq:
        terminal.show(game)
    return game
