"""Scracker at the terminal: starting a game, and reading a typed move."""

from typing import Annotated

import typer

from rules.games.referee import Json
from rules.games.scracker.box import split_pieces
from service.cli.game.scracker_sheet import report, show
from service.cli.game.terminal import Dealt, Players, Seed, begin
from service.cli.game.typed import Typed, prompt_for, read_line
from service.games.games import Game

__all__ = ["HELP", "parse", "prompt", "report", "show", "start"]

HELP = "scracker.help"
_VERBS = {
    "throw": "throw hod",
    "exchange": "exchange x vymena",
    "keep": "keep nechat",
    "words": "word words w slovo slova",
    "none": "none nic",
    "vote": "vote hlasy",
    "score": "score secist",
    "deal": "deal rozdat",
    "check": "check mlcim",
    "call": "call dorovnat",
    "raise": "raise bet prihodit vsadit",
    "fold": "fold polozit",
    "pass": "pass dal",
}


def start(
    players: Players,
    dealt: Dealt = False,
    seed: Seed = None,
    variant: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="basic (five wins), notebook (to a total), chips, or six (Na Šest).",
        ),
    ] = "basic",
    target: Annotated[
        int | None, typer.Option(metavar="N", help="notebook: the total to reach; 30 if not given.")
    ] = None,
    chips: Annotated[
        int | None, typer.Option(metavar="N", help="chips: each player's stack; 100 if not given.")
    ] = None,
    ante: Annotated[
        int | None, typer.Option(metavar="N", help="chips: the first ante; 1 if not given.")
    ] = None,
    speed: Annotated[
        bool, typer.Option("--speed", help="six: no turns; the first word found is laid.")
    ] = False,
    exchange: Annotated[
        str | None,
        typer.Option(
            metavar="deck|open|secret",
            help="six: exchanged cards go under the deck, face up, or to the next player.",
        ),
    ] = None,
    dice_points: Annotated[
        bool, typer.Option("--dice-points", help="six: the dice score too.")
    ] = False,
) -> None:
    begin(
        {"game": "scracker", "players": players, "dealt": dealt, "seed": seed, "variant": variant}
        | {"target": target, "chips": chips, "ante": ante}
        | {"speed": speed, "exchange": exchange, "dice_points": dice_points}
    )


def parse(game: Game, line: str) -> Json:
    typed = read_line(game, line, _VERBS)
    # A slash parts words from the hand, and the cards given up from those taken.
    first, _, second = " ".join(typed.words).partition("/")
    match typed.verb:
        case "throw":
            return typed.move("throw", dice=split_pieces(" ".join(typed.words)))
        case "exchange":
            return typed.move("exchange", cards=split_pieces(first), take=split_pieces(second))
        case "words" if first.strip():
            return typed.move("words", words=first.split(), cards=split_pieces(second))
        case "none":
            return typed.move("words", words=[], cards=split_pieces(first + second))
        case "vote":
            return _vote(typed)
        case "raise":
            return typed.move("raise", chips=typed.numbers(1, 1)[0])
        case "deal":
            return typed.move("deal", ante=next(iter(typed.numbers(0, 1)), None))
    if typed.words or typed.verb in ("", "words"):
        raise typed.unreadable()
    return typed.move("exchange" if typed.verb == "keep" else typed.verb)


def prompt(game: Game) -> str:
    return prompt_for(game, game.state.turn)


def _vote(typed: Typed) -> Json:
    ayes, noes = typed._replace(words=typed.words[-2:]).numbers(2, 2)
    named = {"word": " ".join(typed.words[:-2])} if typed.words[:-2] else {}
    return typed.move("vote", **named, **{"for": ayes, "against": noes})
