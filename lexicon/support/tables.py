"""A table as users hold it: typed, saved as CSV, or in a workbook."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from lexicon.support.errors import SlovoError
from lexicon.support.textfile import MEGABYTE, Decoder, opened, read_bytes

_ZIP = b"PK\x03\x04"


def table_text(
    content: bytes,
    name: str,
    *,
    limit: int = MEGABYTE,
    decoder: Decoder | None = None,
    sheet: str | None = None,
) -> str:
    """A text file's text, or a workbook's rows as lines with semicolons.

    `sheet` is the value of --sheet, and None where there is no such option.
    """
    if len(content) > limit:
        raise SlovoError("files.too_large", path=name, limit=f"{limit / MEGABYTE:g}")
    if content.startswith(_ZIP):
        from lexicon.support.workbook import workbook_text  # slow to import

        return workbook_text(content, name, limit, sheet)
    return (decoder or Decoder()).text(content, name)


def table_rows(
    content: bytes,
    name: str,
    *,
    limit: int = MEGABYTE,
    decoder: Decoder | None = None,
    sheet: str | None = None,
) -> Iterator[tuple[int, list[str]]]:
    """The rows of a CSV file or a workbook, as `split_rows` gives them."""
    return split_rows(table_text(content, name, limit=limit, decoder=decoder, sheet=sheet), name)


def read_table(
    path: Path, *, limit: int = MEGABYTE, decoder: Decoder | None = None, sheet: str | None = None
) -> str:
    """`table_text` of a file. `-` is standard input."""
    content = read_bytes(path, limit=limit)
    return table_text(content, str(path), limit=limit, decoder=decoder, sheet=sheet)


def read_blocks(path: Path, limit: int, decoder: Decoder, sheet: str | None) -> Iterator[str]:
    """`read_table` in runs of whole lines, for a text file too long to hold."""
    with opened(path, limit) as file:
        yield from table_blocks(file, str(path), limit, decoder, sheet)


def table_blocks(
    file: IO[bytes], name: str, limit: int, decoder: Decoder, sheet: str | None
) -> Iterable[str]:
    """`read_blocks` of a file that is open, and known to be within the limit."""
    is_workbook = file.read(len(_ZIP)) == _ZIP
    file.seek(0)
    if is_workbook:
        return [table_text(file.read(), name, limit=limit, sheet=sheet)]
    return decoder.blocks(file, name)


def split_rows(content: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """A spreadsheet's rows with their line numbers: trimmed cells, and no empty rows."""
    hint = re.match(r"sep=(.)\n", content)
    delimiter = hint[1] if hint else _delimiter(content)
    # Strict, or a quote that is never closed would swallow the rows after it.
    padded = re.compile(rf'(?<=[^\s"{re.escape(delimiter)}]") +(?={re.escape(delimiter)}|$)', re.M)
    lines = io.StringIO(padded.sub("", content))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells) and not (hint and line == 1):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        key = "files.open_quote" if '"' in content.split("\n")[line - 1] else "files.bad_csv"
        raise SlovoError(key, path=name, line=line, cause=error) from None


def _delimiter(content: str) -> str:
    """The separator found on the most lines, so that a title or a comma in a cell is outvoted."""
    lines = re.sub(r'"[^"]*"', "", content[:20_000]).splitlines()
    return max("\t;,|", key=lambda delimiter: sum(delimiter in line for line in lines))
