"""A line of a word file, in cells and in tokens."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexicon.alphabet import normalise
from lexicon.support.errors import SlovoError

_SEPARATOR = re.compile(r"[,;|\t]")
_SEPARATOR_HINT = re.compile(r"sep=\W*")
_AROUND = ' \xa0"„“”«»•='
_SINGLE_QUOTES = "'‚‘’"
_STOP_AFTER_QUOTE = re.compile(r"(?<=[\"“”«»'‘’])[.!?]+$")
_NUMBERING = re.compile(r"^\d+[.)](?=[^\W\d])")
_LETTERING = re.compile(r"^\W*(?:(?:[^\W\d_]|ch)\)|[a-z]\.(?=\s))(?=\s*\W?[^\W\d_])")  # a) kůň
_MARK = re.compile(r"""["“”]?(?:\s+[-=#]\s|\s*[–—(\[:,;|\t]|\s+s[ei]\b(?!\s+\w))""")
_LEAD_IN = re.compile(r"^[\"“”'‘’]?[\s,;|=:#•–—-]+")  # between a word and its gloss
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
    def is_marked(self) -> bool:
        """Something more than a space sets the first token apart from the rest."""
        first = self.tokens[0].removesuffix(":")
        return len(self.cells[0]) == 1 or bool(_MARK.match(self.content.partition(first)[2]))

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
        # A gloss may end in a quote of its own.
        return [cell.strip() if cell[:1].isalnum() else _unquoted(cell) for cell in row]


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
    parts = re.sub(r"(?<=\w)\s+:", ":", _LETTERING.sub("", cell)).split()
    return [_NUMBERING.sub("", _unquoted(part)) for part in parts if _LETTER.search(part)]


def _unquoted(part: str) -> str:
    """An apostrophe that closes no quote stays, as it may stand for a háček: chut'."""
    part = _STOP_AFTER_QUOTE.sub("", part).strip(_AROUND)
    return part.strip(_SINGLE_QUOTES) if part.startswith(tuple(_SINGLE_QUOTES)) else part


def tidy_gloss(rest: str) -> str:
    gloss = " ".join("".join(char if char.isprintable() else " " for char in rest).split())
    gloss = _LEAD_IN.sub("", gloss).rstrip(" ,;|")
    if len(gloss) > 1 and gloss[0] == gloss[-1] == '"':  # a cell of CSV
        gloss = gloss[1:-1].replace('""', '"').strip()
    return gloss if len(gloss) <= _MAX_GLOSS else f"{gloss[: _MAX_GLOSS - 1]}…"


def is_word(token: str) -> bool:
    return token.isalpha() or normalise(token).isalpha()


def case_of(token: str) -> str:
    return "lower" if token.islower() else "upper" if token.isupper() else "mixed"
