"""A workbook (.xlsx or .ods) as the CSV text that its program would save."""

import csv
import io
import json
import re
import subprocess
import sys
import unicodedata
import zipfile
from pathlib import Path
from typing import TypedDict

from lexicon.support.errors import SlovoError
from lexicon.support.fields import first_few, quoted
from lexicon.support.messages import Message

ALL_SHEETS = "all"
MAX_CELLS = 2_000_000
_MAX_UNPACKED = 200_000_000
_MAX_SECONDS = 30
_PROCESS = Path(__file__).with_name("workbook_process.py")


class _Sheet(TypedDict):
    rows: list[list[str]]
    is_hidden: bool
    hidden_rows: list[int]  # the lines that were emptied


def is_workbook(content: bytes) -> bool:
    return zipfile.is_zipfile(io.BytesIO(content))


def workbook_text(content: bytes, name: str, limit: int, sheet: str | None = None) -> str:
    """A line a row, with semicolons, in `limit` characters at most.

    Of several filled sheets, `sheet` must name one or all. It is None where the user has no way to.
    """
    return _text(_chosen(_sheets(content, name, limit, as_shown=False), name, sheet))


def shown_text(
    content: bytes, name: str, limit: int, sheet: str | None = None
) -> tuple[str, list[Message]]:
    """`workbook_text` of what the screen shows, with notes on what it hides.

    A cell merged down several rows is in each of them. A hidden sheet is read only by its name.
    """
    sheets = _sheets(content, name, limit, as_shown=True)
    hidden = [title for title, one in sheets.items() if one["is_hidden"] and title != sheet]
    chosen = _chosen({title: sheets[title] for title in sheets if title not in hidden}, name, sheet)
    notes = []
    if hidden:
        notes.append(Message("files.hidden_sheets", sheets=first_few([*map(quoted, hidden)], 20)))
    if lines := [str(line) for one in chosen for line in one["hidden_rows"]]:
        notes.append(Message("files.hidden_rows", lines=first_few(lines, 20)))
    return _text(chosen), notes


def _chosen(sheets: dict[str, _Sheet], name: str, sheet: str | None) -> list[_Sheet]:
    names = ", ".join(map(quoted, list(sheets)[:20]))
    if sheet in sheets:
        return [sheets[sheet]]
    if sheet and sheet != ALL_SHEETS:
        raise SlovoError("files.no_sheet", path=name, sheet=quoted(sheet), sheets=names)
    if len(sheets) > 1 and not sheet:
        key = "files.several_sheets" if sheet is None else "files.which_sheet"
        raise SlovoError(key, path=name, sheets=names)
    return list(sheets.values())


def _text(sheets: list[_Sheet]) -> str:
    text = io.StringIO()
    for sheet in sheets:
        csv.writer(text, delimiter=";", lineterminator="\n").writerows(
            [] if row == [""] else row for row in sheet["rows"]
        )
    return unicodedata.normalize("NFC", text.getvalue())


def _sheets(content: bytes, name: str, limit: int, *, as_shown: bool) -> dict[str, _Sheet]:
    cells = min(MAX_CELLS, limit)
    too_large = SlovoError("files.large_workbook", path=name, cells=cells, characters=limit)
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise SlovoError("files.bad_workbook", path=name) from None
    if sum(part.file_size for part in parts) > min(_MAX_UNPACKED, 50 * limit):
        raise too_large
    command = [sys.executable, "-P", str(_PROCESS), str(cells), str(limit), str(int(as_shown))]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode == 1 and not re.search(b"MemoryError|limit exceeded", done.stderr):
        raise SlovoError("files.bad_workbook", path=name)
    sheets: dict[str, _Sheet] | None = None if done.returncode else json.loads(done.stdout)
    if sheets is None:
        raise too_large
    return sheets
