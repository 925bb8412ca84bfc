"""Which rows of a matrix fit a pattern, a rack or a hook. Each test works on whole columns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.search.matrices import Rows, Tiles, WordMatrix, code_of, letter_bits

ANY_TILE = "?"
ANY_RUN = "*"

Side = Literal["front", "back"]
Points = NDArray[np.int32]


class Rack(NamedTuple):
    tiles: Counter[str]
    blanks: int

    @classmethod
    def of(cls, tiles: Sequence[str]) -> "Rack":
        letters = Counter(tile for tile in tiles if tile not in (ANY_TILE, ANY_RUN))
        return cls(letters, tiles.count(ANY_TILE))

    @property
    def size(self) -> int:
        return self.tiles.total() + self.blanks


def fit_pattern(matrix: WordMatrix, rows: Rows | None, pattern: Sequence[str]) -> Rows:
    """Those of `rows` (None: all) that fit. The pattern must allow the matrix's length."""
    runs: list[list[str]] = [[]]
    for tile in pattern:
        if tile == ANY_RUN:
            runs.append([])
        else:
            runs[-1].append(tile)
    head, tail = runs[0], runs[-1] if runs[1:] else []
    end = matrix.length - len(tail)
    for column, tile in (*enumerate(head), *enumerate(tail, end)):
        if tile == ANY_TILE:
            continue
        if rows is None:
            rows = np.flatnonzero(matrix.tiles[:, column] == code_of(tile))
        else:
            rows = rows[matrix.tiles[rows, column] == code_of(tile)]
    if rows is None:
        rows = np.arange(len(matrix.tiles))
    if middle := [run for run in runs[1:-1] if run]:
        rows = rows[_hold_in_order(matrix.tiles.take(rows, 0)[:, len(head) : end], middle)]
    return rows


def fit_rack(matrix: WordMatrix, rack: Rack) -> Rows:
    """The words that the rack can lay, with or without tiles left over."""
    foreign = matrix.letter_bits & ~letter_bits(map(code_of, rack.tiles))
    rows = np.flatnonzero(np.bitwise_count(foreign) <= min(rack.blanks, matrix.length))
    laid = laid_from(matrix.tiles.take(rows, 0), rack, dict.fromkeys(rack.tiles, 1))
    return rows[laid >= matrix.length - rack.blanks]


def hold_rack(matrix: WordMatrix, rack: Rack) -> Rows:
    """The words that use every letter of the rack, and any others besides."""
    wanted = letter_bits(map(code_of, rack.tiles))
    rows = np.flatnonzero(matrix.letter_bits & wanted == wanted)
    laid = laid_from(matrix.tiles.take(rows, 0), rack, dict.fromkeys(rack.tiles, 1))
    return rows.compress(laid == rack.tiles.total())


def laid_from(tiles: Tiles, rack: Rack, worth: Mapping[str, int]) -> Points:
    """For each word, the worth of the rack's tiles that it uses. Blanks are worth nothing."""
    columns = np.ascontiguousarray(tiles.T)
    total = np.zeros(len(tiles), np.int32)
    for tile, count in rack.tiles.items():
        used = (columns == code_of(tile)).sum(axis=0, dtype=np.int32)
        total += np.minimum(used, count) * worth.get(tile, 0)
    return total


def face_value(tiles: Tiles, worth: Mapping[str, int]) -> Points:
    table = np.zeros(2**16, np.int32)
    table[[code_of(tile) for tile in worth]] = list(worth.values())
    total = np.zeros(len(tiles), np.int32)
    for column in tiles.T:
        total += table.take(column)
    return total


def hooks(tiles: Tiles, longer: WordMatrix, side: Side) -> tuple[Rows, Tiles]:
    """Each word that one more tile turns into a word of `longer`, paired with that tile."""
    stems, added = (
        (longer.tiles[:, 1:], longer.tiles[:, 0])
        if side == "front"
        else (longer.tiles[:, :-1], longer.tiles[:, -1])
    )
    # Comparing whole words is dear, so first drop the stems that begin and end like none.
    near = np.flatnonzero(np.isin(_ends(stems), _ends(tiles), kind="table"))
    keys, sought = _keys(tiles), _keys(stems[near])
    order = np.argsort(keys)
    nearest = order[np.searchsorted(keys[order], sought).clip(max=len(keys) - 1)]
    found = keys[nearest] == sought
    return nearest[found], added[near[found]]


def _hold_in_order(tiles: Tiles, runs: Sequence[Sequence[str]]) -> NDArray[np.bool_]:
    """Each run takes its leftmost place, which is never worse, so nothing is tried twice."""
    columns = np.ascontiguousarray(tiles.T)
    too_far = len(columns) + 1
    earliest = np.zeros(len(tiles), np.int16)
    for run in runs:
        after = np.full_like(earliest, too_far)
        for start in range(len(columns) - len(run), -1, -1):
            fits = earliest <= start
            for column, tile in enumerate(run, start):
                if tile != ANY_TILE:
                    fits &= columns[column] == code_of(tile)
            after[fits] = start + len(run)
        earliest = after
    return earliest < too_far


def _ends(tiles: Tiles) -> Tiles:
    middle = tiles.shape[1] // 2
    return tiles[:, 0] * np.uint16(1021) + tiles[:, middle] * np.uint16(31) + tiles[:, -1]


def _keys(tiles: Tiles) -> NDArray[np.bytes_]:
    return np.ascontiguousarray(tiles).view(f"S{2 * tiles.shape[1]}").ravel()
