"""Prints the sheets of the workbook on standard input as JSON. `workbook.py` runs it.

calamine lays a sheet out whole, so a tiny file can ask for all memory and end the process.
It tells of no hidden rows, and of merged cells only in .xlsx, so both are read from the XML here.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from io import BytesIO
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MAX_MEMORY = 1_000_000_000
_BLOCK = 65_536


class Layout(NamedTuple):
    """Rows and columns count from 0."""

    hidden: list[range]  # rows
    merged: list[tuple[range, int]]  # the rows that a cell spans, and its column


def _text(cell: object) -> str:
    if isinstance(cell, bool):  # what a Czech spreadsheet makes of these two words
        return "pravda" if cell else "nepravda"
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return cell.isoformat() if isinstance(cell, date) else " ".join(str(cell).split())


def _sheets(content: bytes, cells: int, characters: int, as_shown: int) -> dict[str, object] | None:
    """None if there are more cells or characters than allowed."""
    book, archive = CalamineWorkbook.from_filelike(BytesIO(content)), ZipFile(BytesIO(content))
    layouts = _ods_layouts(archive) if as_shown and "content.xml" in archive.namelist() else {}
    sheets: dict[str, object] = {}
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
        if not any(map(any, rows)):
            continue
        hidden_rows: list[int] = []
        if as_shown:
            before = _length(rows)
            hidden_rows = _lay_out(rows, layouts.get(about.name) or _xlsx_layout(archive, sheet))
            if (characters := characters - (_length(rows) - before)) < 0:
                return None
        is_hidden = about.visible != SheetVisibleEnum.Visible
        sheets[about.name] = {"rows": rows, "is_hidden": is_hidden, "hidden_rows": hidden_rows}
    return sheets


def _length(rows: list[list[str]]) -> int:
    return sum(len(cell) for row in rows for cell in row)


def _lay_out(rows: list[list[str]], layout: Layout) -> list[int]:
    """Repeats merged cells downwards and empties the hidden rows, whose lines it gives."""
    for spanned, column in layout.merged:
        for row in rows[spanned.start + 1 : spanned.stop]:
            if any(row) and column < len(row):  # a row with nothing of its own stays empty
                row[column] = rows[spanned.start][column]
    lines = []
    for hidden in layout.hidden:
        for at in range(hidden.start, min(hidden.stop, len(rows))):
            if any(rows[at]):
                lines.append(at + 1)
                rows[at] = [""]
    return lines


def _xlsx_layout(archive: ZipFile, sheet: CalamineSheet) -> Layout:
    if "xl/workbook.xml" not in archive.namelist():  # the binary .xlsb
        return Layout([], [])
    listed = _elements(archive, "xl/workbook.xml")
    id = next(one["id"] for tag, one in listed if tag == "sheet" and one["name"] == sheet.name)
    related = _elements(archive, "xl/_rels/workbook.xml.rels")
    target = next(one["Target"] for _, one in related if one.get("Id") == id)
    hidden, line = [], 0
    for tag, one in _elements(archive, target[1:] if target.startswith("/") else f"xl/{target}"):
        if tag == "row":
            line = int(one.get("r", line + 1))
            if one.get("hidden") in ("1", "true"):
                hidden.append(range(line - 1, line))
    ranges = sheet.merged_cell_ranges or ()
    return Layout(hidden, [(range(top, bottom + 1), left) for (top, left), (bottom, _) in ranges])


def _ods_layouts(archive: ZipFile) -> dict[str, Layout]:
    layouts, layout, rows, column = {}, Layout([], []), range(0), 0
    for tag, one in _elements(archive, "content.xml"):
        if tag == "table":
            layouts[one.get("name", "")] = layout = Layout([], [])
            rows = range(0)
        elif tag == "table-row":
            rows, column = range(rows.stop, rows.stop + int(one.get("number-rows-repeated", 1))), 0
            if one.get("visibility") in ("collapse", "filter"):
                layout.hidden.append(rows)
        elif tag in ("table-cell", "covered-table-cell"):
            if (height := int(one.get("number-rows-spanned", 1))) > 1:
                layout.merged.append((range(rows.start, rows.start + height), column))
            column += int(one.get("number-columns-repeated", 1))
    return layouts


def _elements(archive: ZipFile, part: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each element's name and attributes, without their prefixes."""
    found: list[tuple[str, dict[str, str]]] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: found.append((tag, attributes))
    with archive.open(part) as file:
        while block := file.read(_BLOCK):
            parser.Parse(block)
            for tag, given in found:
                yield tag.split(":")[-1], {key.split(":")[-1]: given[key] for key in given}
            found.clear()


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS sets no such limit
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
    print(json.dumps(_sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))))
