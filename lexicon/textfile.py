"""Text files as people really save them. Every reader of a user's file starts here."""

import codecs
import csv
import io
import re
import sys
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from lexicon.errors import SlovoError, os_cause

MEGABYTE = 1_000_000
MAX_LINE = 1_000_000
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"SQLite format", b"\x1f\x8b")
_CZECH_EIGHT_BIT = ("cp1250", "iso-8859-2", "cp852")
_ACCENTED = "áčďéěíňóřšťúůýžÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ"
_UTF8_ACCENTED = re.compile(b"|".join(re.escape(char.encode()) for char in _ACCENTED))


def read_text(path: Path, *, limit: int = 5 * MEGABYTE) -> str:
    """A whole file, with composed accents and plain line ends. `-` is standard input."""
    return "".join(f"{line}\n" for line in read_lines(path, limit=limit))


def decode(content: bytes, name: str, *, fallback: str | None = None) -> str:
    """`read_text` for bytes. A format with an eight-bit encoding of its own names a `fallback`."""
    return "".join(f"{line}\n" for line in _lines(io.BytesIO(content), name, fallback))


def read_bytes(path: Path, *, limit: int = 5 * MEGABYTE) -> bytes:
    with _open(path, limit) as file:
        return file.read()


def read_lines(path: Path, *, limit: int = 5 * MEGABYTE) -> Iterator[str]:
    """Each line without its end, empty ones too, in flat memory."""
    with _open(path, limit) as file:
        yield from _lines(file, str(path), None)


def split_rows(content: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """A spreadsheet's rows with their line numbers: trimmed cells, and no empty rows."""
    hint = re.match(r"sep=(.)\n", content)
    delimiter = hint[1] if hint else _delimiter(content)
    reader = csv.reader(io.StringIO(content), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells) and not (hint and reader.line_num == 1):
                yield reader.line_num, cells
    except csv.Error as error:
        raise SlovoError("files.bad_csv", path=name, line=reader.line_num, cause=error) from None


def _delimiter(content: str) -> str:
    """The separator found on the most lines, so that a title or a comma in a cell is outvoted."""
    lines = re.sub(r'"[^"]*"', "", content[:20_000]).splitlines()
    return max("\t;,", key=lambda delimiter: sum(delimiter in line for line in lines))


@contextmanager
def _open(path: Path, limit: int) -> Iterator[IO[bytes]]:
    """A file that can be read twice: once for its encoding and once for its text."""
    try:
        file = sys.stdin.buffer if str(path) == "-" else path.open("rb")
    except OSError as error:
        raise SlovoError("files.unreadable", path=path, cause=os_cause(error)) from None
    with file, tempfile.SpooledTemporaryFile(MEGABYTE) as copy:
        while chunk := file.read(65_536):
            copy.write(chunk)
            if copy.tell() > limit:
                raise SlovoError("files.too_large", path=path, limit=f"{limit / MEGABYTE:g}")
        copy.seek(0)
        yield copy


def _lines(file: IO[bytes], name: str, fallback: str | None) -> Iterator[str]:
    encoding = _encoding(file, name, fallback)
    file.seek(0)
    reader = io.TextIOWrapper(file, encoding, errors="replace")
    first = 1
    while block := reader.read(65_536):
        rest = reader.readline(MAX_LINE)
        block += rest
        if len(rest) == MAX_LINE:
            last = first + block.count("\n")
            raise SlovoError("files.long_line", path=name, line=last, limit=MAX_LINE)
        if garbled := re.search("[\ufffd\0]", block):
            line = first + block.count("\n", 0, garbled.start())
            raise SlovoError("files.garbled", path=name, line=line)
        # Ctrl-Z ends some DOS files, and joined files have a BOM in the middle.
        block = unicodedata.normalize("NFC", block.replace("\x1a", "").replace("\ufeff", ""))
        lines = block.removesuffix("\n").split("\n")
        first += len(lines)
        yield from lines


def _encoding(file: IO[bytes], name: str, fallback: str | None) -> str:
    head = file.read(65_536)
    if head.startswith(_NOT_TEXT):
        raise SlovoError("files.not_text", path=name)
    for bom, encoding in _BOMS:
        if head.startswith(bom):
            return encoding
    if head.count(0) * 8 > len(head):
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    decoder = codecs.getincrementaldecoder("utf-8")()
    chunk = head
    try:
        while decoder.decode(chunk, final=not chunk) or chunk:
            chunk = file.read(65_536)
    except UnicodeDecodeError:
        sample = head + chunk
        if len(_UTF8_ACCENTED.findall(sample)) * 4 > sum(byte > 127 for byte in sample):
            return "utf-8"  # mixed encodings: reading then names the line that differs
        return fallback or max(_CZECH_EIGHT_BIT, key=lambda name: _czech_letters(sample, name))
    return "utf-8"


def _czech_letters(sample: bytes, encoding: str) -> int:
    """How Czech it reads. A no-break space counts: CP852 would take each for an á."""
    return sum(map(sample.decode(encoding, "replace").count, f"{_ACCENTED}\xa0"))
