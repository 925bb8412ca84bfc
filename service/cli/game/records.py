"""slovo game export, import and replay"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.files import output_file
from lexicon.support.textfile import Decoder, read_bytes
from rules.games.board.settings import GAMES
from rules.games.gcg.audit import Audit, Checked
from rules.games.gcg.reader import MAX_BYTES, Record
from rules.games.gcg.remarks import Remark
from rules.games.referee import Json
from service.cli.game import terminal
from service.cli.game.terminal import Number, open_games
from service.cli.terminal import console, display
from service.cli.terminal.home import rules_to_keep
from service.cli.terminal.options import Encoding
from service.games.board.records import (
    Source,
    WhichGameError,
    export_game,
    import_game,
    judge_words,
    replay_record,
)
from service.games.board.view import play_view
from service.stores.games.boards import Boards, read_board
from service.stores.home import default_home

File = Annotated[Path, typer.Argument(metavar="FILE", help="A GCG record; - is standard input.")]
Kind = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="GAME",
        help="kriskros, scrabble or scrabble-en. Without it, the scores tell where they can.",
    ),
]
Board = Annotated[
    str | None, typer.Option("--board", metavar="BOARD", help="A kept board's name, or a file.")
]


def export(
    id: Number,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A new file to write.")
    ] = None,
) -> None:
    """Write a game of Kris Kros or Scrabble as a GCG record, in UTF-8."""
    content = export_game(open_games().get(id), console.language()).encode()
    if output is None:
        sys.stdout.buffer.write(content)
        return
    if output.exists():
        raise SlovoError("gcg.exists", path=output)
    with output_file(output) as file:
        file.write(content)


def import_(file: File, game: Kind = None, board: Board = None, encoding: Encoding = None) -> None:
    """Store a GCG record as a game, to look through or to go on with."""
    decoder = Decoder(encoding)
    with _naming_the_option():
        stored, remarks = import_game(open_games(), _source(file, game, board, decoder))
    console.name_encoding(decoder.used)
    for remark in remarks:
        print(_worded(remark), file=sys.stderr)
    console.say("gcg.imported", id=stored.id)
    terminal.show(stored)


def replay(
    file: File,
    game: Kind = None,
    board: Board = None,
    words: Annotated[bool, typer.Option("--words", help="Judge the words too.")] = False,
    rules: Annotated[
        str | None, typer.Option(metavar="RULESET", help="For --words, if not the game's own.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    encoding: Encoding = None,
) -> None:
    """Recompute a GCG record, and report each wrong score or illegal placement by line.

    Exit status 1 means that the record is wrong. Nothing is stored.
    """
    context = open_games().context
    with _naming_the_option():
        record, audit = replay_record(_source(file, game, board, Decoder(encoding)), context)
    ruleset = rules_to_keep(rules) if rules else audit.settings.ruleset
    verdicts = judge_words(audit, ruleset, context) if words else {}
    faults = [remark for remark in audit.remarks if remark.kind != "note"]
    if as_json:
        console.print_json(_replay_object(record, audit, verdicts))
    else:
        _print_replay(record, audit, len(faults))
    if faults:
        raise typer.Exit(1)


@contextmanager
def _naming_the_option() -> Iterator[None]:
    try:
        yield
    except WhichGameError as error:
        raise SlovoError("gcg.use_option", cause=error.message, known=", ".join(GAMES)) from None


def _source(file: Path, game: str | None, board: str | None, decoder: Decoder) -> Source:
    source = Source(read_bytes(file, limit=MAX_BYTES), str(file), game, decoder=decoder)
    if board is None:
        return source
    boards = Boards(default_home())
    if board not in boards.names() and Path(board).is_file():
        return source._replace(board=(Path(board).stem, read_board(Path(board))))
    return source._replace(board=(board, boards.load(board)))


def _print_replay(record: Record, audit: Audit, faults: int) -> None:
    display.print_table(
        [
            (
                f"{checked.move.line:>4}",
                checked.move.nick,
                f"{checked.move.position} {checked.move.tiles}",
                f"{checked.play.score if checked.play else '?':>4}",
                console.words("gcg.withdrawn") if checked.withdrawn else "",
            )
            for checked in audit.plays
        ]
    )
    for remark in audit.remarks:
        print(display.paint(_worded(remark), "yellow" if remark.kind == "note" else "red"))
    names = (player.name for player in record.players)
    print(console.printable(terminal.standings(names, audit.scores)))
    if audit.settings.stand_in:
        console.say("board.stand_in")
    console.say("gcg.faults" if faults else "gcg.correct", count=faults)


def _replay_object(record: Record, audit: Audit, verdicts: dict[str, Json]) -> Json:
    remarks = [remark.to_dict(console.language()) for remark in audit.remarks]
    problems = [remark for remark in remarks if remark["kind"] != "note"]
    return {
        "game": audit.settings.game,
        "ok": not problems,
        "stand_in": audit.settings.stand_in,
        "players": [player.name for player in record.players],
        "scores": audit.scores,
        "plays": [_play_object(audit, checked, verdicts) for checked in audit.plays],
        "problems": problems,
        "notes": [remark for remark in remarks if remark["kind"] == "note"],
    }


def _play_object(audit: Audit, checked: Checked, verdicts: dict[str, Json]) -> Json:
    move = checked.move
    play = play_view(audit.settings, checked.play) if checked.play else {"score": None, "words": []}
    for word in play["words"] if verdicts else ():
        word |= {name: verdicts[word["word"]][name] for name in ("verdict", "rule", "basis")}
    return {
        "line": move.line,
        "seat": checked.seat,
        "position": move.position,
        "word": move.tiles,
        "score": play["score"],
        "recorded": move.points,
        "withdrawn": checked.withdrawn,
        "bonus": play.get("bonus", 0),
        "words": play["words"],
    }


def _worded(remark: Remark) -> str:
    key = "gcg.note_line" if remark.kind == "note" else "gcg.fault_line"
    return console.printable(console.words(key, line=remark.line, message=remark.message))
