"""Finding a table's header row, below any titles, and telling what its columns hold."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from lexicon.alphabet import strip_accents


class Header(NamedTuple):
    line: int
    cells: list[str]  # as typed
    columns: list[str]  # the column that each cell names, or ""

    def has(self, *columns: str) -> bool:
        return all(column in self.columns for column in columns)

    def places(self, column: str) -> list[int]:
        return [at for at, named in enumerate(self.columns) if named == column]

    def unknown(self) -> list[str]:
        """The filled cells that name no column."""
        return [self.cells[at] for at in self.places("") if self.cells[at]]


class Headings:
    """What a table may call its columns: a pattern for each, which the whole `plain` cell matches.

    A cell that matches several names the first.
    """

    def __init__(self, patterns: Mapping[str, str]) -> None:
        self._pattern = "|".join(f"(?P<{column}>{ways})" for column, ways in patterns.items())

    def read(self, line: int, cells: list[str]) -> Header:
        """Any row, as if it were the header."""
        matches = (re.fullmatch(self._pattern, plain(cell)) for cell in cells)
        return Header(line, cells, [(found and found.lastgroup) or "" for found in matches])

    def find(
        self,
        rows: Iterable[tuple[int, list[str]]],
        is_header: Callable[[Header], bool],
        is_data: Callable[[list[str]], bool] = lambda cells: False,
    ) -> Header | None:
        """The first header, unless a row of data is above it. An iterator is left just below it."""
        for line, cells in rows:
            if is_header(header := self.read(line, cells)):
                return header
            if is_data(cells):
                break
        return None


def plain(cell: str) -> str:
    """Small letters with no accents, single spaces, and no colon at the end."""
    return " ".join(strip_accents(cell).lower().replace("_", " ").rstrip(": ").split())
