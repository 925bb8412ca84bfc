"""Whether tiles may be laid. Words are not judged here."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from lexicon.messages import Message
from rules.games.board.plays import BLANK, Board, capitals, run_through, runs_through, spell
from rules.games.board.table import Table, is_letter


def check_placement(table: Table, board: Board, tiles: Board) -> None:
    """Raises RefusalError for the first clause that the play breaks."""
    if not tiles:
        raise table.refusal("no_tiles", "rack")
    if len(tiles) > table.rules.rack:
        raise table.refusal("too_many_tiles", "rack", count=table.rules.rack)
    _check_letters(table, tiles)
    _check_line(table, board, tiles)
    if table.rules.connected:
        _check_connection(table, board, tiles)
    _check_words(table, {**board, **tiles}, tiles)
    check_supply(table, unseen(table, board), (tile.piece for tile in tiles.values()))


def full_set(table: Table) -> Counter[str]:
    return Counter({**table.tiles.counts, BLANK: table.tiles.blanks})


def unseen(table: Table, board: Board) -> Counter[str]:
    """The tiles in the bag and the racks together."""
    return full_set(table) - Counter(tile.piece for tile in board.values())


def check_supply(table: Table, supply: Counter[str], pieces: Iterable[str]) -> None:
    """Catches a third X even where the racks are unknown."""
    for piece in Counter(pieces) - supply:
        count = full_set(table)[piece]
        if not count:
            raise table.refusal("no_such_tile", "tiles", tile=capitals(piece))
        raise table.refusal("tile_used_up", "tiles", tile=piece_name(piece), count=count)


def piece_name(piece: str) -> str | Message:
    return Message("board.blank") if piece == BLANK else capitals(piece)


def _check_letters(table: Table, tiles: Board) -> None:
    for letter, blank in tiles.values():
        if letter in table.tiles.points:
            continue
        if not blank:
            raise table.refusal("no_such_tile", "tiles", tile=capitals(letter))
        if not (table.tiles.any_letter and is_letter(letter)):
            raise table.refusal("bad_blank", "blank", tile=capitals(letter))


def _check_line(table: Table, board: Board, tiles: Board) -> None:
    for square in tiles:
        if not table.layout.holds(square):
            raise table.refusal("off_board", "line")
        if square in board:
            tile = capitals(board[square].letter)
            raise table.refusal("occupied", "fixed", square=square, tile=tile)
    across = len({square.row for square in tiles}) == 1
    if not across and len({square.column for square in tiles}) > 1:
        raise table.refusal("not_in_line", "line")
    run = run_through({**board, **tiles}, min(tiles), across)
    if max(tiles) not in run:
        raise table.refusal("gap", "line", square=run[-1].step(across))


def _check_connection(table: Table, board: Board, tiles: Board) -> None:
    if not board:
        if table.layout.centre not in tiles:
            raise table.refusal("not_on_centre", "centre", square=table.layout.centre)
        return
    sides = [(across, by) for across in (True, False) for by in (-1, 1)]
    if not any(square.step(*side) in board for square in tiles for side in sides):
        raise table.refusal("not_connected", "connected")


def _check_words(table: Table, after: Board, tiles: Board) -> None:
    formed = list(runs_through(after, sorted(tiles), True))
    if not formed:
        raise table.refusal("one_letter", "length")
    if "ch" in table.tiles.points:
        for first, second in (pair for run in formed for pair in pairwise(run)):
            if (after[first].letter, after[second].letter) == ("c", "h"):
                raise table.refusal("split_ch", "ch", first=first, second=second)
    if not table.rules.repeated_words:
        standing = Counter(spell(after, run) for run in runs_through(after, after, True))
        for word in (spell(after, run) for run in formed):
            if standing[word] > 1:
                raise table.refusal("repeated_word", "repeat", word=capitals(word))
