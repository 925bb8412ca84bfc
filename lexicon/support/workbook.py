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

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted

ALL_SHEETS = "all"
MAX_CELLS = 2_000_000
_MAX_UNPACKED = 200_000_000
_MAX_SECONDS = 30
_PROCESS = Path(__file__).with_name("workbook_process.py")


def workbook_text(content: bytes, name: str, limit: int, sheet: str | None = None) -> str:
    """A line a row, with semicolons, in `limit` characters at most.

    Of several filled sheets, `sheet` must name one or all. It is None where the user has no way to.
    """
    sheets = _sheets(content, name, limit)
    names = ", ".join(map(quoted, list(sheets)[:20]))
    if sheet in sheets:
        sheets = {sheet: sheets[sheet]}
    elif sheet and sheet != ALL_SHEETS:
        raise SlovoError("files.no_sheet", path=name, sheet=quoted(sheet), sheets=names)
    elif len(sheets) > 1 and not sheet:
        key = "files.several_sheets" if sheet is None else "files.which_sheet"
        raise SlovoError(key, path=name, sheets=names)
    text = io.StringIO()
    for rows in sheets.values():
        csv.writer(text, delimiter=";", lineterminator="\n").writerows(
            [] if row == [""] else row for row in rows
        )
    return unicodedata.normalize("NFC", text.getvalue())


def _sheets(content: bytes, name: str, limit: int) -> dict[str, list[list[str]]]:
    cells = min(MAX_CELLS, limit)
    too_large = SlovoError("files.large_workbook", path=name, cells=cells, characters=limit)
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise SlovoError("files.bad_workbook", path=name) from None
    if sum(part.file_size for part in parts) > min(_MAX_UNPACKED, 50 * limit):
        raise too_large
    command = [sys.executable, "-P", str(_PROCESS), str(cells), str(limit)]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode == 1 and not re.search(b"MemoryError|limit exceeded", done.stderr):
        raise SlovoError("files.bad_workbook", path=name)
    sheets: dict[str, list[list[str]]] | None = None if done.returncode else json.loads(done.stdout)
    if sheets is None:
        raise too_large
    return sheets
