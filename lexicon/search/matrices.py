"""A word list as matrices: one for each length, a row for each word, a column for each tile."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexicon.alphabet import LETTERS
from lexicon.support.batches import batches

Tiles = NDArray[np.uint16]
Rows = NDArray[np.intp]

_CH = "\ue000"  # a private character, so that CH fills one cell
_NEWLINE = ord("\n")
_BATCH = 100_000

# Each Czech letter has a bit of its own, and all other letters share the lowest.
_BITS = np.ones(2**16, np.uint64)
_BITS[[ord(tile) for tile in LETTERS + _CH]] = [2 << place for place in range(len(LETTERS) + 1)]


def code_of(tile: str) -> int:
    return ord(_CH) if tile == "ch" else min(ord(tile), 0xFFFF)


def tile_of(code: int) -> str:
    return chr(code).replace(_CH, "ch")


def letter_bits(codes: Iterable[int]) -> np.uint64:
    return np.uint64(sum({int(_BITS[code]) for code in codes}))


def spell(tiles: Tiles) -> list[str]:
    lines = np.full((len(tiles), tiles.shape[1] + 1), _NEWLINE, "<u2")
    lines[:, :-1] = tiles
    return lines.tobytes().decode("utf-16-le").replace(_CH, "ch").splitlines()


class WordMatrix:
    """Words of one length in tiles. `places` number them in the order of the whole list."""

    def __init__(self, tiles: Tiles, places: NDArray[np.uint32]) -> None:
        self.tiles = tiles
        self.places = places
        self.length: int = tiles.shape[1]

    @cached_property
    def letter_bits(self) -> NDArray[np.uint64]:
        """Which letters each word has. It rules out most words before a rack is counted."""
        bits = np.zeros(len(self.tiles), np.uint64)
        for column in self.tiles.T:
            bits |= _BITS.take(column)
        return bits


def to_matrices(words: Iterable[str], *, ch_is_one: bool) -> list[WordMatrix]:
    tiles: dict[int, list[Tiles]] = {}
    places: dict[int, list[Rows]] = {}
    done = 0
    for batch in batches(words, _BATCH):
        lines = "\n".join(batch) + "\n"
        codes = np.frombuffer(
            lines.replace("ch", _CH if ch_is_one else "ch").encode("utf-16-le"), "<u2"
        )
        ends = np.flatnonzero(codes == _NEWLINE)
        lengths = np.diff(ends, prepend=-1) - 1
        for length in np.flatnonzero(np.bincount(lengths)).tolist():
            rows = np.flatnonzero(lengths == length)
            windows = np.lib.stride_tricks.sliding_window_view(codes, length)
            tiles.setdefault(length, []).append(windows[ends[rows] - length])
            places.setdefault(length, []).append(rows + done)
        done += len(batch)
    return [
        WordMatrix(np.concatenate(tiles.pop(n)), np.concatenate(places[n]).astype(np.uint32))
        for n in sorted(tiles)
    ]


def to_arrays(matrices: Iterable[WordMatrix]) -> dict[str, Any]:
    arrays: dict[str, Any] = {}
    for matrix in matrices:
        arrays |= {f"tiles{matrix.length}": matrix.tiles, f"places{matrix.length}": matrix.places}
    return arrays


def from_arrays(arrays: Mapping[str, Any]) -> list[WordMatrix]:
    lengths = [name.removeprefix("tiles") for name in arrays if name.startswith("tiles")]
    return [WordMatrix(arrays[f"tiles{length}"], arrays[f"places{length}"]) for length in lengths]
