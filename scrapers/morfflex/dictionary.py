"""MorfFlex as a MorphoDiTa dictionary: lemmas, their roots, and classes of tagged endings.

MorphoDiTa's own library cannot list the lemmas, so we read the file. It is a derivation table,
which we skip, and the dictionary: each an LZMA block. A record is decoded only when asked for.
"""

import lzma
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scrapers.source_files import Rejected, damaged, read_source

SOURCE, NAME = "morfflex", "MorfFlex"
WITH_DERIVATIONS, CZECH = 7, 0
TAG_LENGTH = 15
ABBREVIATION, PLACE = "_:B", "_;G"
MAX_UNPACKED = 256 * 2**20  # the real dictionary has 42 MB
CUT_START, CUT_END, ADD_START, ADD_END = 1, 2, 4, 8


class Record(NamedTuple):
    """Some forms of one lemma. Forms in another style make a record of their own."""

    number: int  # tells homonyms apart
    notes: str  # style, kind of name and origin: `_;G_,h_^(*2t)`
    roots: tuple[tuple[str, int], ...]  # each without diacritics, with its class of endings


class Dictionary:
    def __init__(self, path: Path, rejected: list[Rejected]) -> None:
        self._path = path
        self._starts: dict[bytes, int] = {}  # where the first record of each lemma begins
        # For each lemma its notes and its class of endings, or nothing if it has several records.
        self._shapes: dict[bytes, bytes] = {}
        self._marked: dict[bytes, list[bytes]] = {ABBREVIATION.encode(): [], PLACE.encode(): []}
        try:
            self._data = _unpack(read_source(NAME, path), path)
            self._end = self._index()
            self.endings = _endings(self._data, self._end)
        except (IndexError, ValueError, EOFError, struct.error, lzma.LZMAError) as error:
            raise damaged(NAME, path, "broken") from error
        sound = b"" not in self._starts and _is_text(b" ".join(self._starts))
        for lemma in () if sound else [lemma for lemma in self._starts if not _is_text(lemma)]:
            rejected.append(Rejected(SOURCE, lemma.decode(errors="replace"), "not text"))
            del self._starts[lemma], self._shapes[lemma]

    def lemmas(self) -> Iterator[str]:
        return map(bytes.decode, self._starts)

    def shapes(self) -> Iterator[tuple[str, bytes]]:
        """Each lemma with its notes and class of endings, undecoded. Empty if it has several."""
        return zip(self.lemmas(), self._shapes.values(), strict=True)

    def marked(self, mark: str) -> Iterator[str]:
        """The lemmas that have a record with the mark ABBREVIATION or PLACE."""
        return (lemma.decode(errors="replace") for lemma in self._marked[mark.encode()])

    def records(self, lemma: str) -> list[Record]:
        spelled = lemma.encode()
        data, at = self._data, self._starts.get(spelled)
        records: list[Record] = []
        while at is not None:
            notes = data[at + 1 : at + 1 + data[at]]
            at, roots = self._roots(at + 1 + data[at], spelled)
            number = notes[0] % 255 if notes else 0
            records.append(Record(number, notes[1:].decode(errors="replace"), roots))
            at = at + 2 if at < self._end and data[at : at + 2] == b"\0\0" else None
        return records

    def _roots(self, at: int, root: bytes) -> tuple[int, tuple[tuple[str, int], ...]]:
        """Each root is an edit of the one before it, and the first of the lemma."""
        data = self._data
        roots = []
        count, at = data[at], at + 1
        for _ in range(count):
            edits, at = data[at], at + 1
            if edits & CUT_START:
                root, at = root[data[at] :], at + 1
            if edits & CUT_END:
                root, at = root[: len(root) - data[at]], at + 1
            if edits & ADD_START:
                root, at = data[at + 1 : at + 1 + data[at]] + root, at + 1 + data[at]
            if edits & ADD_END:
                root, at = root + data[at + 1 : at + 1 + data[at]], at + 1 + data[at]
            roots.append((root.decode(errors="replace"), data[at] | data[at + 1] << 8))
            at += 2
        return at, tuple(roots)

    def _index(self) -> int:
        """Note where each lemma starts, and give the end of the records."""
        data, starts, shapes = self._data, self._starts, self._shapes
        if data[0] != TAG_LENGTH:
            raise damaged(NAME, self._path, "wrong_format")
        at = 2 + 4 * data[1]  # two tables of sizes, which we do not need
        at += 1 + 4 * data[at]
        (count,) = struct.unpack_from("<I", data, at)
        at += 4
        fixed = [3 + (edits & 3).bit_count() for edits in range(256)]
        lemma, find_mark = b"", re.compile(b"|".join(self._marked)).search
        for _ in range(count):
            end = at + 2 + data[at + 1]
            lemma = lemma[: len(lemma) - data[at]] + data[at + 2 : end]
            if len(lemma) > 255:
                raise ValueError("a lemma without end")
            at = end + 2 + data[end]
            notes = data[end + 1 : at - 1]
            if notes and (mark := find_mark(notes)):
                self._marked[mark[0]].append(lemma)
            for _ in range(data[at - 1]):
                edits = data[at]
                at += fixed[edits] - 2
                if edits & ADD_START:
                    at += 1 + data[at]
                if edits & ADD_END:
                    at += 1 + data[at]
                at += 2
            is_first = starts.setdefault(lemma, end) == end
            shapes[lemma] = notes + data[at - 2 : at] if is_first else b""
        return at


def _is_text(lemma: bytes) -> bool:
    return bool(lemma) and (lemma.isascii() or "\ufffd" not in lemma.decode(errors="replace"))


def _unpack(content: bytes, path: Path) -> bytes:
    at = 0
    if content[:1] == bytes([WITH_DERIVATIONS]):
        at = 1 + 17 + _sizes(content, 1, path)[1]
    if content[at : at + 1] != bytes([CZECH]):
        raise damaged(NAME, path, "broken" if at else "wrong_format")
    size, packed = _sizes(content, at + 1, path)
    if size > MAX_UNPACKED:
        raise damaged(NAME, path, "too_large")
    header = content[at + 13 : at + 18] + struct.pack("<Q", size)
    decoder = lzma.LZMADecompressor(lzma.FORMAT_ALONE, memlimit=MAX_UNPACKED)
    data = decoder.decompress(header + content[at + 18 : at + 18 + packed], size)
    if len(data) < size:
        raise EOFError
    return data


def _sizes(content: bytes, at: int, path: Path) -> tuple[int, int]:
    size, packed, check = struct.unpack_from("<III", content, at)
    if check != (size * 19991 + packed * 199999991 + 1234567890) % 2**32:
        raise damaged(NAME, path, "wrong_format")
    return size, packed


def _endings(data: bytes, at: int) -> dict[int, list[tuple[str, str]]]:
    """The endings of each class, with their tags. The file has a hash table for each length."""

    def numbers(code: str, count: int = 1) -> tuple[int, ...]:
        nonlocal at
        layout = struct.Struct(f"<{count}{code}")
        at += layout.size
        return layout.unpack_from(data, at - layout.size)

    def text(length: int) -> str:
        return bytes(numbers("B", length)).decode()

    tags = [text(numbers("B")[0]).ljust(TAG_LENGTH, "-") for _ in range(numbers("H")[0])]
    endings: dict[int, list[tuple[str, str]]] = {}
    for length in range(numbers("B")[0]):
        numbers("I", numbers("I")[0])
        end = numbers("I")[0] + at
        while at < end:
            ending = text(length)
            classes = numbers("H", numbers("H")[0])
            bounds = numbers("H", len(classes) + 1)
            used = numbers("H", bounds[-1])
            for number, start, stop in zip(classes, bounds, bounds[1:], strict=False):
                endings.setdefault(number, []).extend((ending, tags[i]) for i in used[start:stop])
    return endings
