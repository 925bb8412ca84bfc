"""Kris Kros and Scrabble at the terminal: starting a game, and reading a typed move."""

from math import ceil
from typing import Annotated

import typer

from lexicon.alphabet import strip_accents
from lexicon.support.fields import whole_number
from lexicon.support.messages import Message
from rules.games.board.challenges import recommendation
from rules.games.board.ending import inferred_leftovers
from rules.games.board.notation import CAS_POSITION, POSITION, read_pieces
from rules.games.board.settings import CAS
from rules.games.board.state import Phase, State
from rules.games.referee import Json, MalformedError
from service.cli.game.board_sheet import report, show
from service.cli.game.terminal import Dealt, Players, Seed, begin, seat_of
from service.cli.terminal import console
from service.cli.terminal.home import rules_to_keep
from service.games.games import Game

__all__ = ["HELP", "parse", "prompt", "report", "show", "start"]

HELP = "sheet.help"
_SPELLINGS = {
    "pass": "pass p - dal",
    "exchange": "exchange x vymena vymen",
    "challenge": "challenge c ? namitka",
    "valid": "valid plati",
    "invalid": "invalid neplati",
    "accept": "accept ok souhlas",
    "miscount": "miscount cross krizek",
    "announce": "announce ! hlasi",
    "pause": "pause pauza",
    "resume": "resume pokracuj",
    "timeout": "timeout t cas",
    "end": "end konec",
    "leftovers": "left leftovers zbytek",
    "hints": "hints rady",
    "rack": "held mel mela",
}
_COMMANDS = {word: name for name, words in _SPELLINGS.items() for word in words.split()}
# While leftovers are asked for, all else is tiles, and so are the short forms such as C and X.
_AT_THE_END = ("challenge", "valid", "invalid", "end", "leftovers", "rack")


def start(
    context: typer.Context,
    players: Players,
    dealt: Dealt = False,
    seed: Seed = None,
    first: Annotated[
        str | None,
        typer.Option(
            metavar="N|lot",
            help="Which player starts. By default the first at a real table, and by lot if dealt.",
        ),
    ] = None,
    clock: Annotated[
        int | None,
        typer.Option(
            metavar="SECONDS", help="Time for a turn; 0 is no clock. Kris Kros has 60 by default."
        ),
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="RULESET", help="Judges the words, if not the game's own.")
    ] = None,
    board: Annotated[
        str | None, typer.Option(metavar="NAME", help="A board from `slovo game board list`.")
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Judge every play, not only challenged ones.")
    ] = False,
    tiles: Annotated[
        str | None, typer.Option(metavar="NAME", help="A set from `slovo game tiles list`.")
    ] = None,
    crosses: Annotated[
        bool,
        typer.Option(
            "--crosses",
            help="Scrabble: a failed challenge earns a cross; from the third, each costs a turn.",
        ),
    ] = False,
    notation: Annotated[
        str | None,
        typer.Option(
            metavar="gcg|cas", help="With cas, rows are letters: H8V runs across and H8S down."
        ),
    ] = None,
    cas: Annotated[
        bool,
        typer.Option(
            "--cas", help="Scrabble as ČAS plays it: --crosses --clock 120 --notation cas."
        ),
    ] = False,
    round: Annotated[
        int | None, typer.Option(metavar="N", help="The round, for the score sheet.")
    ] = None,
    table: Annotated[
        int | None, typer.Option(metavar="N", help="The table, for the score sheet.")
    ] = None,
    computer: Annotated[
        str | None,
        typer.Option(metavar="beginner|greedy|expert", help="Play the computer, in a dealt game."),
    ] = None,
    hints: Annotated[
        bool | None,
        typer.Option(
            "--hints/--no-hints",
            help="Give best plays while the game is under way. By default only at a terminal.",
        ),
    ] = None,
    vulgar: Annotated[
        bool, typer.Option("--vulgar", help="Let hints and the computer use vulgar words.")
    ] = False,
) -> None:
    options: Json = {"game": context.info_name, "players": players, "dealt": dealt, "seed": seed}
    options |= {"computer": computer, "hints": hints, "vulgar": vulgar or None}
    if first is not None:
        seats = {str(seat + 1): seat for seat in range(len(players) + bool(computer))}
        if first != "lot" and first not in seats:
            raise MalformedError("board.bad_first", text=repr(first[:20]), count=len(seats))
        options |= {"lot": first == "lot", "first": seats.get(first)}
    if rules is not None:
        options["ruleset"] = rules_to_keep(rules)
    options |= {"cas": cas, "crosses": crosses or None, "notation": notation, "tiles": tiles}
    options |= {"round": round, "table": table}
    begin(options | {"turn_seconds": clock, "board": board, "check_every_play": check})


def parse(game: Game, line: str) -> Json:
    state: State = game.state
    first, *rest = line.split() or [""]
    name = _COMMANDS.get(strip_accents(first.lower()))
    if (state.settings.notation == CAS or name in ("rack", "hints")) and _play([first, *rest]):
        name = None  # in "C 8 V les", C is a row, and in "měl 8H", MĚL is a word
    if _awaits_leftovers(state) and (name not in _AT_THE_END or len(first) == 1):
        name, rest = "leftovers", [first, *rest]
    if name is None:
        if play := _play([first, *rest]):
            return play
    elif name in ("challenge", "miscount") and rest:
        return {
            "type": name,
            "by" if name == "challenge" else "seat": seat_of(game, " ".join(rest)),
        }
    elif name == "rack":
        if not rest or (row := whole_number(rest[0])) is None:
            raise MalformedError("analysis.how_to_add_rack")
        return {"type": name, "row": row - 1, "tiles": " ".join(rest[1:])}
    elif name in ("exchange", "leftovers"):
        return {"type": name, **_tiles(state, name, " ".join(rest))}
    elif name in ("valid", "invalid") and len(rest) <= 1:
        return {
            "type": "decide",
            "word": rest[0] if rest else _in_doubt(state),
            "valid": name == "valid",
        }
    elif not rest:
        return {"type": name}
    example = "H8V" if state.settings.notation == CAS else "8H"
    raise MalformedError("board.bad_move", text=repr(line[:60]), position=example)


def prompt(game: Game) -> str:
    state: State = game.state
    name = state.settings.players[state.turn]
    if _awaits_leftovers(state):
        return console.words("sheet.prompt_leftovers", name=name)
    if likely := recommendation(state):
        return console.words("sheet.prompt_recommended", likely=Message(f"board.likely_{likely}"))
    if not state.in_play:
        return console.words(f"sheet.prompt_{state.phase}")
    if not state.clock.allowed:
        return name
    key = "sheet.prompt_stopped" if state.clock.since is None else "sheet.prompt_running"
    return console.words(key, name=name, seconds=ceil(state.clock.left_at(game.context.now)))


def _play(words: list[str]) -> Json | None:
    """A position and a word, in either order. The game says if the notation is not its own."""
    for parts, word in ((words[:-1], words[-1]), (words[1:], words[0])):
        position = " ".join(parts)
        if POSITION.fullmatch(position) or CAS_POSITION.fullmatch(position):
            return {"type": "play", "position": position, "word": word}
    return None


def _awaits_leftovers(state: State) -> bool:
    return state.phase is Phase.ENDING and not state.settings.dealt


def _tiles(state: State, name: str, text: str) -> Json:
    if name == "exchange" and text.isdecimal() and len(text) < 4:
        return {"count": int(text)}
    if name == "exchange" and not text:
        raise MalformedError("board.exchange_what")
    if text == "=" and (inferred := inferred_leftovers(state)) is not None:
        return {"tiles": list(inferred)}
    return {
        "tiles": [] if text == "-" else read_pieces(text, ch="ch" in state.settings.tiles.points)
    }


def _in_doubt(state: State) -> str:
    """The one word that a bare `valid` or `invalid` can mean."""
    findings = state.findings
    unknown = [finding for finding in findings if finding.outcome == "unknown"]
    words = [finding.word for finding in unknown or findings]
    if len(words) > 1:
        raise MalformedError("board.decide_which", words=", ".join(words))
    return words[0] if words else ""
