"""CSV that a Czech Excel opens by a double click, and in which it runs no formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

BOM = "\ufeff"  # without it, Excel reads UTF-8 as Windows-1250

# A leading apostrophe is escaped too, so that `unescape` can undo exactly what was done.
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠']|[\t\r\n]")
# They steer a terminal, or turn text round.
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MONTH = (
    r"(led|[úu]n|b[řr]e|dub|kv[ěe]|[čc][ev][rnc]|srp|z[áa][řr]|[řr][íi]j|lis|pro)\w{0,5}"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w{0,6}|[ivx]{1,4}"
)
_DATE = re.compile(rf"\d+([-./: ]+(\d+|{_MONTH}))+\.?|({_MONTH})[-./ ]+\d+", re.IGNORECASE)


def csv_lines(rows: Iterable[Iterable[object]], *, dates_as_text: bool = False) -> Iterator[str]:
    """The file in pieces, to be encoded as UTF-8 with no change of line ends."""
    yield BOM
    yield from (csv_line(row, dates_as_text=dates_as_text) for row in rows)


def csv_line(row: Iterable[object], *, dates_as_text: bool = False) -> str:
    """With `dates_as_text`, text that Excel would take for a date or a time is escaped too."""
    cells = map(_escape, row)
    line = io.StringIO()
    csv.writer(line, delimiter=";").writerow(map(_escape_date, cells) if dates_as_text else cells)
    return line.getvalue()


def without_formulas(cell: str) -> str:
    """For CSV with commas, which a Czech Excel still splits at semicolons and line ends."""
    if re.fullmatch(r"-[\d.]+", cell):
        return cell
    return "".join(str(_escape(part)) for part in re.split(r"(?<=[;\n])", cell))


def unescape(cell: str) -> str:
    """A cell's text as it was before it was written."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def _escape_date(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _DATE.fullmatch(cell) else cell


def _escape(cell: object) -> object:
    if cell is None or isinstance(cell, int):
        return cell
    if isinstance(cell, float):
        return str(cell).replace(".", ",")  # a Czech Excel takes 1.5 for the first of May
    content = _CONTROLS.sub("?", str(cell))
    return f"'{content}" if _FORMULA.match(content) else content
