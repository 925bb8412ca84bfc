"""A file of words to check: one to a line, or several set apart as a spreadsheet does."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from lexicon.support.textfile import MEGABYTE, Decoder, read_lines

MAX_SIZE = 200 * MEGABYTE
_SEPARATOR = re.compile("[,;\t]")


def read_words(path: Path, decoder: Decoder | None = None) -> Iterator[str]:
    """In the file's order. Empty cells and lines that start with # are passed over."""
    return chain.from_iterable(
        lines if all(map(str.isalpha, lines)) else chain.from_iterable(map(_words, lines))
        for lines in read_lines(path, MAX_SIZE, decoder or Decoder())
    )


def _words(line: str) -> Iterator[str]:
    cells = [] if line.lstrip().startswith(("#", "sep=")) else _SEPARATOR.split(line)
    return filter(None, (cell.strip().strip('"').strip() for cell in cells))
