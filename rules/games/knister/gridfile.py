"""A grid as people type it, or as a spreadsheet saves it."""

import re
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from rules.games.components import COMMENT
from rules.games.knister.scoring import SIDE, SUMS, Grid

_SEPARATOR = re.compile(r"[;\t|]")
_WHOLE = re.compile(r"\+?0*(\d{1,9})(?:[.,]0+)?")
_COMMA_DECIMALS = re.compile(r"\s*(\d+,0+(\s+|$))+")
_PADDING = " \xa0\"'="  # a spreadsheet keeps text as '7 or ="7"
_COUNTINGS = [[str(first + step) for step in range(SIDE)] for first in (0, 1)]


class _Row(NamedTuple):
    line: int
    cells: list[str]


def parse_grid(content: str, name: str) -> Grid:
    """Five rows of five numbers. Titles, notes, and row and column labels are passed over."""
    rows = [
        _Row(number, _cells(COMMENT.sub("", line)))
        for number, line in enumerate(content.split("\n"), 1)
    ]
    rows = _without_labels(_block(rows))
    for row in rows:
        _check(row, name)
    if len(rows) != SIDE:
        lines = ", ".join(str(row.line) for row in rows[: 2 * SIDE])
        key = "knister.row_count" if rows else "knister.no_grid"
        raise SlovoError(key, path=name, count=len(rows), lines=lines)
    return tuple(int(cell) for row in rows for cell in row.cells)


def _cells(line: str) -> list[str]:
    """A line's cells, with whole numbers in their plain form and no empty cells at the ends."""
    if _SEPARATOR.search(line):
        parts = _SEPARATOR.split(re.sub(r"(?<=[;|])\t+|\t+(?=[;|])", "", line))
    elif '"' in line and "," in line:
        parts = re.sub(r'"(\d+),(\d+)"', r"\1.\2", line).split(",")
    elif "," in line and not _COMMA_DECIMALS.fullmatch(line):
        parts = line.split(",")
    else:
        parts = [line]
    # A gap between two semicolons is a missing number, but tabs also just line numbers up.
    keep_gaps = bool(re.search("[;,|]", line)) and "\t" not in line
    cells = [
        _plain(word.strip(_PADDING))
        for part in parts
        for word in _words(part.strip(_PADDING), alone=len(parts) == 1)
        if word or keep_gaps
    ]
    filled = [index for index, cell in enumerate(cells) if cell]
    return cells[filled[0] : filled[-1] + 1] if filled else []


def _words(part: str, *, alone: bool) -> list[str]:
    """Spaces part numbers, but not the words of a label in a cell of its own."""
    return part.split() if part and (alone or not re.search(r"[^\W\d]", part)) else [part]


def _plain(cell: str) -> str:
    whole = _WHOLE.fullmatch(cell)
    return str(int(whole[1])) if whole else cell


def _numbers(row: _Row) -> int:
    return sum(cell.isdecimal() for cell in row.cells)


def _block(rows: list[_Row]) -> list[_Row]:
    """The rows that are mostly numbers. A title with a date in it is not one."""
    block = [row for row in rows if _numbers(row) >= 3 and _numbers(row) * 2 > len(row.cells)]
    if len(block) > SIDE:
        whole = [row for row in block if _numbers(row) >= SIDE]
        # No throw is a 1, so a row 1 2 3 4 5 on top can only number the columns.
        if whole and whole[0].cells[-SIDE:] in _COUNTINGS:
            whole = whole[1:]
        if len(whole) == SIDE and not any(
            whole[0].line < row.line < whole[-1].line for row in block if row not in whole
        ):
            return whole
    return block


def _without_labels(rows: list[_Row]) -> list[_Row]:
    """Drop a first column of names, or one that counts the rows."""
    firsts = [row.cells[0] for row in rows]
    if all(len(row.cells) > SIDE for row in rows) and (
        firsts in _COUNTINGS or not any(map(str.isdecimal, firsts))
    ):
        return [_Row(row.line, row.cells[1:]) for row in rows]
    return rows


def _check(row: _Row, name: str) -> None:
    for column, cell in enumerate(row.cells, 1):
        if not cell:
            raise SlovoError("knister.empty_cell", path=name, line=row.line, column=column)
    if len(row.cells) != SIDE:
        found = repr(" ".join(row.cells)[:60])
        raise SlovoError("knister.row_length", path=name, line=row.line, found=found)
    for column, cell in enumerate(row.cells, 1):
        if cell not in map(str, SUMS):
            raise SlovoError(
                "knister.bad_cell", path=name, line=row.line, column=column, value=repr(cell[:20])
            )
