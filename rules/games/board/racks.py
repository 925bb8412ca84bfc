"""Racks at a real table, which a user may add to the score sheet afterwards."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.games import fields
from rules.games.board.bag import Pieces, in_order
from rules.games.board.notation import read_pieces
from rules.games.board.placement import check_supply, piece_name, unseen
from rules.games.board.plays import BLANK, Board
from rules.games.board.settings import BoardSettings
from rules.games.board.state import Row, State
from rules.games.referee import Json, RefusalError
from rules.games.seats import put

TURNS = ("play", "pass", "exchange", "timeout", "forfeit")


def board_before(sheet: Sequence[Row], number: int) -> Board:
    """As it was before a line of the sheet, counted from 0."""
    board: Board = {}
    for row in sheet[:number]:
        if row.play and row.kind == "play":
            board = {**board, **row.play.tiles}
        elif row.play:
            board = {square: tile for square, tile in board.items() if square not in row.play.tiles}
    return board


def read_rack(settings: BoardSettings, typed: str) -> list[str]:
    """`_` is a blank too, as a shell may take `?` for a pattern."""
    text = unicodedata.normalize("NFC", typed).strip().replace("_", BLANK)
    return read_pieces(text, ch="ch" in settings.tiles.points)


def checked_rack(settings: BoardSettings, board: Board, pieces: Sequence[str]) -> Pieces:
    """Raises RefusalError unless a player could hold these tiles beside this board."""
    if len(pieces) > settings.rules.rack:
        raise settings.refusal("too_many_tiles", "rack", count=settings.rules.rack)
    check_supply(settings, unseen(settings, board), pieces)
    return in_order(pieces)


def turn_at(state: State, number: int) -> Row:
    if not (0 <= number < len(state.sheet) and state.sheet[number].kind in TURNS):
        raise RefusalError("analysis.no_such_turn", line=number + 1)
    return state.sheet[number]


def add_rack(state: State, event: Json, now: float) -> State:
    """No tiles make the rack unknown again."""
    if state.settings.dealt:
        raise RefusalError("analysis.racks_known")
    row = turn_at(state, number := fields.integer(event, "row", -1, 10**9))
    given = [piece.lower() for piece in fields.strings(event, "tiles", fields.MAX_TEXT)]
    rack = checked_rack(state.settings, board_before(state.sheet, number), given)
    laid = Counter(tile.piece for tile in row.play.tiles.values()) if row.play else Counter()
    for piece in laid - Counter(rack) if rack else ():
        raise RefusalError("analysis.rack_lacks", tile=piece_name(piece))
    return replace(state, sheet=put(state.sheet, number, row._replace(rack=rack)))


def add_rack_again(state: State, event: Json, first: State) -> State:
    """After a correction a rack follows its move to another line, and goes if the move has gone."""

    def move_of(row: Row) -> object:
        return row.kind, row.play.tiles if row.play else row.seat

    wanted = move_of(first.sheet[event["row"]])
    same = [number for number, row in enumerate(state.sheet) if move_of(row) == wanted]
    number = min(same, key=lambda number: abs(number - event["row"]), default=None)
    return state if number is None else add_rack(state, {**event, "row": number}, 0)
