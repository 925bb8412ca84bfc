"""A file of words to check: one to a line, or several set apart as a spreadsheet does."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexicon.textfile import MEGABYTE, read_lines

MAX_SIZE = 200 * MEGABYTE
_SEPARATOR = re.compile("[,;\t]")


def read_words(path: Path) -> Iterator[str]:
    """In the file's order. Empty cells and lines that start with # are passed over."""
    for line in read_lines(path, limit=MAX_SIZE):
        if line.isalpha():
            yield line
        elif not line.lstrip().startswith(("#", "sep=")):
            cells = (cell.strip().strip('"').strip() for cell in _SEPARATOR.split(line))
            yield from filter(None, cells)
