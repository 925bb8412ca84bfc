"""Plays and racks in writing: `8H [CH]AtA` in a record, and `8h cha?ta` at a prompt."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.games.board.layout import COLUMNS, Square
from rules.games.board.plays import BLANK, Board, Play, Tile, capitals
from rules.games.board.settings import CAS, BoardSettings
from rules.games.referee import MalformedError

POSITION = re.compile(r"([0-9]{1,2})([A-Za-z])|([A-Za-z])([0-9]{1,2})")
CAS_POSITION = re.compile(r"([A-Z]) ?([0-9]{1,2}) ?([VS])", re.ASCII | re.IGNORECASE)
_LETTER = r"[^\W\d_]"
_MARK = re.compile(rf"\??(?:\[{_LETTER}{{1,2}}\]|{_LETTER})|[.()]")
_PIECE = re.compile(rf"\[{_LETTER}{{1,2}}\]|{_LETTER}|\?")


class AmbiguousPlayError(MalformedError):
    """The word can be laid with different tiles."""


class Mark(NamedTuple):
    """One square of a written word."""

    letter: str  # empty for a dot
    blank: bool = False
    through: bool = False  # written as already on the board
    form: str = ""  # "?" or "[" if so written; only a bare H can join a C before it


def read_position(text: str) -> tuple[Square, bool]:
    """The first square, and whether the word runs across: 8H does, H8 runs down."""
    found = POSITION.fullmatch(text)
    if not found:
        raise MalformedError("board.bad_position", text=repr(text[:20]))
    row, column = found[1] or found[4], found[2] or found[3]
    return Square(int(row) - 1, COLUMNS.index(column.upper())), bool(found[1])


def write_position(square: Square, across: bool) -> str:
    return f"{square.row + 1}{COLUMNS[square.column]}" if across else str(square)


def read_position_in(settings: BoardSettings, text: str) -> tuple[Square, bool]:
    """In the game's own notation only, since the other one would swap rows and columns."""
    if settings.notation != CAS:
        return read_position(text)
    found = CAS_POSITION.fullmatch(text.upper())
    if not found:
        raise MalformedError("board.bad_cas_position", text=repr(text[:20]))
    return Square(COLUMNS.index(found[1]), int(found[2]) - 1), found[3] == "V"


def position_in(settings: BoardSettings, square: Square, across: bool) -> str:
    if settings.notation != CAS:
        return write_position(square, across)
    return settings.square_name(square) + ("V" if across else "S")


def read_word(text: str, *, typed: bool = False) -> list[Mark]:
    """A small letter is a blank, unless the word is `typed` with no capitals. So is `?x`."""
    parts = _MARK.findall(text)
    if not parts or "".join(parts) != text or text.count("(") != text.count(")"):
        raise MalformedError("board.bad_word", text=repr(text[:40]))
    by_case = not typed or (text != text.lower() and "?" not in text)
    if typed and text.isalpha() and text.istitle() and len(text) > 1:
        raise AmbiguousPlayError("board.capitalised", text=text, capitals=capitals(text))
    marks, through = [], False
    for part in parts:
        letter = part.strip("?[].")
        if part in "()":
            through = part == "("
            continue
        blank = part[0] == "?" or (by_case and letter.islower())
        form = "[" if "[" in part else "?" if "?" in part else ""
        marks.append(Mark(letter.lower(), blank, through or not letter, form))
    return marks


def lay(
    settings: BoardSettings, board: Board, square: Square, across: bool, marks: Sequence[Mark]
) -> Board:
    """The new tiles of a written word. Raises RefusalError where it does not fit the board."""
    tiles = {}
    rest = list(marks)
    while rest:
        mark = rest.pop(0)
        if rest and _is_ch(settings, board, square, across, mark, rest[0]):
            mark = mark._replace(letter=mark.letter + rest.pop(0).letter)
        if not settings.layout.holds(square):
            raise settings.refusal("off_board", "line")
        if square not in board:
            if mark.through:
                raise settings.refusal("gap", "line", square=square)
            tiles[square] = Tile(mark.letter, mark.blank)
        elif mark.letter not in ("", board[square].letter):
            tile = capitals(board[square].letter)
            raise settings.refusal("occupied", "fixed", square=square, tile=tile)
        square = square.step(across)
    return tiles


def _is_ch(
    settings: BoardSettings, board: Board, square: Square, across: bool, c: Mark, h: Mark
) -> bool:
    if "ch" not in settings.tiles.points or (c.letter, h.letter) != ("c", "h"):
        return False
    if square in board:
        return board[square].letter == "ch"
    following = board.get(square.step(across))
    one_tile = c.form == "?" or (not c.form and c.blank == h.blank)
    alike = one_tile and not h.form and c.through == h.through
    return alike and not (following and following.letter == "h")


def with_blanks(tiles: Board, rack: Sequence[str]) -> Board:
    """Use the rack's blanks for letters that it lacks, where that can be done in one way only."""
    lacking = Counter(tile.piece for tile in tiles.values()) - Counter(rack)
    if lacking.total() > rack.count(BLANK) - sum(tile.blank for tile in tiles.values()):
        return tiles
    for letter in lacking:
        if letter in rack:
            raise AmbiguousPlayError("board.which_blank", tile=capitals(letter), letter=letter)
    return {
        square: Tile(tile.letter, tile.piece in lacking or tile.blank)
        for square, tile in tiles.items()
    }


def write_play(play: Play) -> tuple[str, str]:
    """The position and the word, with a dot for each tile that was already there."""
    word = play.words[0]
    squares = (word.start.step(word.across, index) for index in range(len(word.letters)))
    tiles = (play.tiles.get(square) for square in squares)
    written = (_bracketed(t.letter if t.blank else capitals(t.letter)) if t else "." for t in tiles)
    return write_position(word.start, word.across), "".join(written)


def type_play(play: Play, board: Board) -> str:
    """The whole word as a player would type it, with `?` before each new blank."""
    word = play.words[0]
    squares = (word.start.step(word.across, index) for index in range(len(word.letters)))
    tiles = (play.tiles.get(square) or Tile(board[square].letter) for square in squares)
    return "".join(BLANK * tile.blank + capitals(tile.letter) for tile in tiles)


def read_pieces(text: str, *, ch: bool) -> list[str]:
    """Tiles off the board, as in `AB[CH]?`. Spaces and commas keep a C apart from an H."""
    pieces = []
    for group in re.split(r"[\s,]+", text.lower()):
        if ch:
            group = re.sub(r"(?<!\[)ch(?!\])", "[ch]", group)
        found = _PIECE.findall(group)
        if "".join(found) != group:
            raise MalformedError("board.bad_tiles", text=repr(text[:40]))
        pieces += [piece.strip("[]") for piece in found]
    return pieces


def write_pieces(pieces: Iterable[str], *, ch: bool) -> str:
    written = "".join(_bracketed(capitals(piece)) for piece in pieces)
    return re.sub(r"(?<!\[)CH", "C[H]", written) if ch else written


def _bracketed(letter: str) -> str:
    return f"[{letter}]" if len(letter) > 1 else letter
