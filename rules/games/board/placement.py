"""Whether tiles may be laid. Words are not judged here."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from lexicon.support.messages import Message
from rules.games.board.plays import BLANK, Board, capitals, run_through, runs_through, spell
from rules.games.board.settings import BoardSettings
from rules.tiles import is_letter


def check_placement(settings: BoardSettings, board: Board, tiles: Board) -> None:
    """Raises RefusalError for the first clause that the play breaks."""
    if not tiles:
        raise settings.refusal("no_tiles", "rack")
    if len(tiles) > settings.rules.rack:
        raise settings.refusal("too_many_tiles", "rack", count=settings.rules.rack)
    _check_letters(settings, tiles)
    _check_line(settings, board, tiles)
    if settings.rules.connected:
        _check_connection(settings, board, tiles)
    _check_words(settings, {**board, **tiles}, tiles)
    check_supply(settings, unseen(settings, board), (tile.piece for tile in tiles.values()))


def full_set(settings: BoardSettings) -> Counter[str]:
    return Counter({**settings.tiles.counts, BLANK: settings.tiles.blanks})


def unseen(settings: BoardSettings, board: Board) -> Counter[str]:
    """The tiles in the bag and the racks together."""
    return full_set(settings) - Counter(tile.piece for tile in board.values())


def check_supply(settings: BoardSettings, supply: Counter[str], pieces: Iterable[str]) -> None:
    """Catches a third X even where the racks are unknown."""
    for piece in Counter(pieces) - supply:
        count = full_set(settings)[piece]
        if not count:
            raise settings.refusal("no_such_tile", "tiles", tile=capitals(piece))
        raise settings.refusal("tile_used_up", "tiles", tile=piece_name(piece), count=count)


def piece_name(piece: str) -> str | Message:
    return Message("board.blank") if piece == BLANK else capitals(piece)


def _check_letters(settings: BoardSettings, tiles: Board) -> None:
    for letter, blank in tiles.values():
        if letter in settings.tiles.points:
            continue
        if not blank:
            raise settings.refusal("no_such_tile", "tiles", tile=capitals(letter))
        if not (settings.tiles.any_letter and is_letter(letter)):
            raise settings.refusal("bad_blank", "blank", tile=capitals(letter))


def _check_line(settings: BoardSettings, board: Board, tiles: Board) -> None:
    for square in tiles:
        if not settings.layout.holds(square):
            raise settings.refusal("off_board", "line")
        if square in board:
            tile = capitals(board[square].letter)
            raise settings.refusal("occupied", "fixed", square=square, tile=tile)
    across = len({square.row for square in tiles}) == 1
    if not across and len({square.column for square in tiles}) > 1:
        raise settings.refusal("not_in_line", "line")
    run = run_through({**board, **tiles}, min(tiles), across)
    if max(tiles) not in run:
        raise settings.refusal("gap", "line", square=run[-1].step(across))


def _check_connection(settings: BoardSettings, board: Board, tiles: Board) -> None:
    if not board:
        if settings.layout.centre not in tiles:
            raise settings.refusal("not_on_centre", "centre", square=settings.layout.centre)
        return
    sides = [(across, by) for across in (True, False) for by in (-1, 1)]
    if not any(square.step(*side) in board for square in tiles for side in sides):
        raise settings.refusal("not_connected", "connected")


def _check_words(settings: BoardSettings, after: Board, tiles: Board) -> None:
    formed = list(runs_through(after, sorted(tiles), True))
    if not formed:
        raise settings.refusal("one_letter", "length")
    if "ch" in settings.tiles.points:
        for first, second in (pair for run in formed for pair in pairwise(run)):
            if (after[first].letter, after[second].letter) == ("c", "h"):
                raise settings.refusal("split_ch", "ch", first=first, second=second)
    if not settings.rules.repeated_words:
        standing = Counter(spell(after, run) for run in runs_through(after, after, True))
        for word in (spell(after, run) for run in formed):
            if standing[word] > 1:
                raise settings.refusal("repeated_word", "repeat", word=capitals(word))
