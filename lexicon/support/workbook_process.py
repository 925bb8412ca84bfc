"""Prints the sheets of the workbook on standard input as JSON. `workbook.py` runs it.

calamine lays a sheet out whole, so a tiny file can ask for all memory and end the process.
"""

import json
import sys
from contextlib import suppress
from datetime import date
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetTypeEnum

_MAX_MEMORY = 1_000_000_000


def _text(cell: object) -> str:
    if isinstance(cell, bool):  # what a Czech spreadsheet makes of these two words
        return "pravda" if cell else "nepravda"
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return cell.isoformat() if isinstance(cell, date) else " ".join(str(cell).split())


def _sheets(content: bytes, cells: int, characters: int) -> dict[str, list[list[str]]] | None:
    """None if there are more cells or characters than allowed."""
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    sheets = {}
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        if (cells := cells - (last_row + 1) * (last_column + 1)) < 0:
            return None
        rows = []
        for row in sheet.to_python(skip_empty_area=False):
            rows.append(list(map(_text, row)))
            if (characters := characters - sum(map(len, rows[-1]))) < 0:
                return None
        if any(map(any, rows)):
            sheets[about.name] = rows
    return sheets


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS sets no such limit
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
    print(json.dumps(_sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))))
