"""A line of a word file, in cells and in tokens."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexicon.alphabet import normalise
from lexicon.support.errors import SlovoError

_SEPARATOR = re.compile(r"[,;|\t]")
_SEPARATOR_HINT = re.compile(r"sep=\W*")
_AROUND = " \xa0\"„“”'‘’•="
_NUMBERING = re.compile(r"^\d+[.)](?=[^\W\d])")
_LETTER = re.compile(r"[^\W\d_]")
_OPEN_QUOTE = re.compile(r'(?:^(?=.*[,;\t])|[,;\t])"(?:[^"]|"")*$')
_LINES_IN_A_CELL = 20
_MAX_GLOSS = 200


class Line(NamedTuple):
    number: int
    content: str
    cells: list[list[str]]  # the tokens of each cell that has any
    tokens: list[str]  # all that has a letter in it, so no numbering and no points

    @property
    def gloss(self) -> str:
        """What follows the first token."""
        return tidy_gloss(self.content.partition(self.tokens[0])[2]) if self.tokens[1:] else ""

    @property
    def separator(self) -> str:
        return next((mark for mark in "\t;|" if mark in self.content), ",")

    def columns(self, separator: str = "") -> list[str]:
        """The cells by their place in a table, empty ones too."""
        separator = separator or self.separator
        try:
            row = next(csv.reader([self.content], delimiter=separator, skipinitialspace=True), [])
        except csv.Error:  # a cell of over 128 kB
            row = self.content.split(separator)
        return [cell.strip(_AROUND) for cell in row]


def split_lines(texts: Iterable[str], first: int, name: str) -> Iterator[Line]:
    """The lines that are not empty. A quoted cell may run over several."""
    numbered = enumerate(texts, first)
    for number, content in numbered:
        if content.isalpha():
            yield Line(number, content, [[content]], [content])
            continue
        while content.count('"') % 2 and _OPEN_QUOTE.search(content):
            last, more = next(numbered, (0, ""))
            if not last or last - number > _LINES_IN_A_CELL:
                raise SlovoError("files.open_quote", path=name, line=number)
            content += f"\n{more}"
        if any(map(str.isalnum, content)) and not _SEPARATOR_HINT.fullmatch(content):
            cells = list(filter(None, map(tokens_of, _SEPARATOR.split(content))))
            yield Line(number, content, cells, [token for cell in cells for token in cell])


def with_whole_cells(blocks: Iterable[str]) -> Iterator[str]:
    """Runs of lines, joined where a quoted cell may lie across two."""
    rest = iter(blocks)
    for block in rest:
        yield block + next(rest, "") if block.count('"') % 2 else block


def tokens_of(cell: str) -> list[str]:
    parts = re.sub(r"(?<=\w)\s+:", ":", cell).split()
    return [_NUMBERING.sub("", part.strip(_AROUND)) for part in parts if _LETTER.search(part)]


def tidy_gloss(rest: str) -> str:
    gloss = " ".join("".join(char if char.isprintable() else " " for char in rest).split())
    gloss = gloss.strip(f"{_AROUND},;|").lstrip("-–—:# ").replace('""', '"')
    return gloss if len(gloss) <= _MAX_GLOSS else f"{gloss[: _MAX_GLOSS - 1]}…"


def is_word(token: str) -> bool:
    return token.isalpha() or normalise(token).isalpha()


def case_of(token: str) -> str:
    return "lower" if token.islower() else "upper" if token.isupper() else "mixed"
