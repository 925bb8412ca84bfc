"""Text files as people really save them. Every reader of a user's file starts here."""

import io
import re
import sys
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.fields import quoted
from lexicon.support.letters import misread_word

MEGABYTE = 1_000_000
MAX_LINE = 1_000_000
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
CZECH = (*UNICODE, "cp1250", "iso-8859-2")


class Decoder:
    """Turns bytes into text, in the encoding that the user named or else the likeliest one."""

    def __init__(self, encoding: str | None = None) -> None:
        try:
            self.named = encoding and io.TextIOWrapper(io.BytesIO(), encoding).encoding
        except (LookupError, ValueError):
            raise SlovoError("files.unknown_encoding", name=ascii(encoding)[:40]) from None
        self.used: dict[str, None] = {}  # the encodings of all that it has read, in order

    def text(self, content: bytes, name: str, among: Sequence[str] = CZECH) -> str:
        """With composed accents and plain line ends."""
        return "".join(self.blocks(io.BytesIO(content), name, among))

    def blocks(self, file: IO[bytes], name: str, among: Sequence[str] = CZECH) -> Iterator[str]:
        """The text in runs of whole lines."""
        encoding = self.named or _likeliest(file.read(), name, among)
        self.used[encoding] = None
        file.seek(0)
        reader = io.TextIOWrapper(file, encoding, errors="replace")
        first, is_guess = 1, not self.named and among == CZECH
        try:
            while block := reader.read(65_536):
                rest = reader.readline(MAX_LINE)
                block += rest
                if len(rest) == MAX_LINE:
                    last = first + block.count("\n")
                    raise SlovoError("files.long_line", path=name, line=last, limit=MAX_LINE)
                if "\ufffd" in block or "\0" in block:
                    line = first + re.split("[\ufffd\0]", block, maxsplit=1)[0].count("\n")
                    raise SlovoError("files.garbled", path=name, line=line, encoding=encoding)
                # Ctrl-Z ends some DOS files, and joined files have a BOM in the middle.
                block = block.replace("\x1a", "").replace("\ufeff", "").removesuffix("\n")
                block = unicodedata.normalize("NFC", block) + "\n"
                if is_guess and not block.isascii():
                    _check_guess(block, name, first, encoding)
                    is_guess = False
                first += block.count("\n")
                yield block
        except UnicodeError:  # UTF-16 was named, and the file has no BOM
            raise SlovoError("files.garbled", path=name, line=first, encoding=encoding) from None


def _likeliest(content: bytes, name: str, among: Sequence[str]) -> str:
    import chardet  # slow to import

    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=among,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    if not found["encoding"]:
        raise SlovoError("files.not_text", path=name)
    return found["encoding"]


def _check_guess(block: str, name: str, first: int, encoding: str) -> None:
    """The one rule for every reader: a guess that makes many words foreign stops the reading."""
    if word := misread_word(block, encoding):
        line = first + block.count("\n", 0, block.index(word))
        raise SlovoError(
            "files.foreign", path=name, line=line, word=quoted(word), encoding=encoding
        )


def read_text(path: Path, *, limit: int = 5 * MEGABYTE, decoder: Decoder | None = None) -> str:
    """A whole file. `-` is standard input."""
    return (decoder or Decoder()).text(read_bytes(path, limit=limit), str(path))


def read_bytes(path: Path, *, limit: int = 5 * MEGABYTE) -> bytes:
    with opened(path, limit) as file:
        return file.read()


@contextmanager
def opened(path: Path, limit: int) -> Iterator[IO[bytes]]:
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
