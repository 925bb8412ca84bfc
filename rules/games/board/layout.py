"""A board's premium squares, and the text file that describes them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lexicon.support.tables import split_rows
from rules.games.referee import MalformedError

SMALLEST, LARGEST = 5, 21
COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
PLAIN = "."
# What each square multiplies by: the letter, and the word.
PREMIUMS = {PLAIN: (1, 1), "2P": (2, 1), "3P": (3, 1), "2S": (1, 2), "3S": (1, 3)}
_SPELLINGS = {
    spelling: code
    for code, spellings in {
        PLAIN: (".", "", "-", "_", "·"),
        "2P": ("2P", "2L", "DL", "d"),
        "3P": ("3P", "3L", "TL", "t"),
        "2S": ("2S", "2W", "DW", "D", "*"),
        "3S": ("3S", "3W", "TW", "T"),
    }.items()
    for spelling in spellings
}


class Square(NamedTuple):
    """Counted from 0, from the top left."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"

    def step(self, across: bool, by: int = 1) -> "Square":
        row, column = self
        return Square(row, column + by) if across else Square(row + by, column)


class Layout(NamedTuple):
    rows: tuple[tuple[str, ...], ...]

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def centre(self) -> Square:
        return Square(self.size // 2, self.size // 2)

    def holds(self, square: Square) -> bool:
        return 0 <= square.row < self.size and 0 <= square.column < self.size

    def premium(self, square: Square) -> tuple[int, int]:
        return PREMIUMS[self.rows[square.row][square.column]]

    def lines(self) -> list[str]:
        return [" ".join(f"{code:2}" for code in row).rstrip() for row in self.rows]


def read_layout(content: str, name: str) -> Layout:
    """A board typed with spaces or saved from a spreadsheet, with or without its coordinates."""
    content = re.sub(r'(?m)^[ \t";,]*(#|```).*$', "", content)
    rows = _without_headings(_cells(content, name))
    if not SMALLEST <= len(rows) <= LARGEST:
        raise MalformedError(
            "board.board_size", name=name, rows=len(rows), low=SMALLEST, high=LARGEST
        )
    return Layout(tuple(_row(cells, len(rows), name, line) for line, cells in rows))


def _cells(content: str, name: str) -> list[tuple[int, list[str]]]:
    lines = content.split("\n")
    if sum(bool(re.search(r"[;,\t].*[;,\t].*[;,\t]", line)) for line in lines) >= SMALLEST:
        rows = list(split_rows(content, name))
        if whole := _with_plain_rows(rows, lines):
            return whole
        if _has_unsure_edge(rows, lines):
            raise MalformedError("board.board_edge", name=name)
        while rows and _has_margin(rows):
            rows = [(line, cells[1:]) for line, cells in rows]
        return rows
    return [(number, line.split()) for number, line in enumerate(lines, 1) if line.strip()]


def _with_plain_rows(
    rows: list[tuple[int, list[str]]], lines: list[str]
) -> list[tuple[int, list[str]]]:
    """The rows with those of empty cells put back, if that makes the table square."""
    width = max((len(cells) for _, cells in rows), default=0)
    plain = [(line, [""] * width) for line, cells in _empty_rows(lines).items() if cells == width]
    squares = _without_headings(rows)
    titles = [line for line, _ in rows[: len(rows) - len(squares)]]
    whole = sorted(squares + [row for row in plain if row[0] > max(titles, default=0)])
    return whole if len(whole) == width and all(len(row) == width for _, row in whole) else []


def _has_unsure_edge(rows: list[tuple[int, list[str]]], lines: list[str]) -> bool:
    """Empty cells all round are a margin, or plain squares like the empty cells inside."""
    if not (squares := _without_headings(rows)):
        return False
    above, below = squares[0][0] - 1, squares[-1][0] + 1
    has_sides = not any(cells[0] or cells[-1] for _, cells in squares)
    has_dots = any(cell and _code(cell) == PLAIN for _, cells in squares for cell in cells)
    return {above, below} <= _empty_rows(lines).keys() and has_sides and not has_dots


def _empty_rows(lines: list[str]) -> dict[int, int]:
    """The lines that hold only separators, each with its number of cells."""
    return {
        number: len(re.findall(r"[;,\t]", line)) + 1
        for number, line in enumerate(lines, 1)
        if re.fullmatch(r'[ "]*([;,\t][ "]*)+', line)
    }


def _has_margin(rows: list[tuple[int, list[str]]]) -> bool:
    """An empty first column is a margin only if the rows are longer than the board is tall."""
    wide = max(len(cells) for _, cells in rows) > len(_without_headings(rows))
    return wide and not any(cells[0] for _, cells in rows)


def _without_headings(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    while rows and _is_heading([cell for cell in rows[0][1] if cell]):
        rows = rows[1:]
    if all(cells[0] == str(number) for number, (_, cells) in enumerate(rows, 1)):
        return [(line, cells[1:]) for line, cells in rows]
    return rows


def _is_heading(cells: Sequence[str]) -> bool:
    return sum(_code(cell) is None for cell in cells) * 2 > len(cells) + cells.count("1")


def _code(cell: str) -> str | None:
    return _SPELLINGS.get(cell.upper() if len(cell) > 1 else cell)


def _row(cells: list[str], size: int, name: str, line: int) -> tuple[str, ...]:
    while len(cells) > size and not cells[-1]:
        cells = cells[:-1]
    for cell in cells:
        if _code(cell) is None:
            raise MalformedError("board.board_square", name=name, line=line, cell=repr(cell[:20]))
    if len(cells) != size:
        raise MalformedError("board.board_row", name=name, line=line, found=len(cells), size=size)
    return tuple(_code(cell) or PLAIN for cell in cells)
