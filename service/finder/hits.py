"""Running a search over matrices, and putting what it finds in order."""

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from lexicon.alphabet import sort_key
from lexicon.search import matching
from lexicon.search.matching import ANY_TILE, Points, Side
from lexicon.search.matrices import Rows, WordMatrix, code_of, spell
from service.finder.query import Order, Search

_SPELT_AT_ONCE = 5_000


class Hit(NamedTuple):
    word: str
    length: int  # in tiles
    points: int


class Matches(NamedTuple):
    """The matches on one matrix."""

    matrix: WordMatrix
    rows: Rows
    points: Points


def search_matrix(
    matrix: WordMatrix,
    search: Search,
    worth: Mapping[str, int],
    longer: Callable[[int], Sequence[WordMatrix]],
) -> Matches:
    """`longer` gives the matrices of a length, for hooks."""
    rows = None
    if search.rack:
        rows = matching.fit_rack(matrix, search.rack)
    if search.anagram:
        held = matching.hold_rack(matrix, search.anagram)
        rows = held if rows is None else np.intersect1d(rows, held, assume_unique=True)
    rows = matching.fit_pattern(matrix, rows, search.pattern)
    sides: dict[Side, list[str]] = {"front": search.front_hooks, "back": search.back_hooks}
    for side, wanted in sides.items():
        if wanted and len(rows):
            rows = _hooked(matrix, rows, longer(matrix.length + 1), side, wanted)
    tiles = matrix.tiles.take(rows, 0)
    if search.scoring:
        return Matches(matrix, rows, matching.laid_from(tiles, search.scoring, worth))
    return Matches(matrix, rows, matching.face_value(tiles, worth))


def in_order(bands: Sequence[Sequence[Matches]], order: Order) -> Iterator[Hit]:
    """Longest or highest first, and otherwise in Czech order. Words are spelt only when reached."""
    keys: dict[Order, Callable[[Hit], str | tuple[int, str]]] = {
        "czech": lambda hit: sort_key(hit.word),
        "length": lambda hit: (-hit.length, sort_key(hit.word)),
        "points": lambda hit: (-hit.points, sort_key(hit.word)),
    }
    return heapq.merge(*(_band_in_order(band, order) for band in bands if band), key=keys[order])


def _band_in_order(matches: Sequence[Matches], order: Order) -> Iterator[Hit]:
    rows = np.concatenate([found.rows for found in matches])
    points = np.concatenate([found.points for found in matches])
    lengths = np.concatenate([np.full(len(f.rows), f.matrix.length, np.int32) for f in matches])
    keys = np.concatenate([found.matrix.places[found.rows] for found in matches]).astype(np.int64)
    if order != "czech":
        keys -= (points if order == "points" else lengths).astype(np.int64) << 32
    ordered = np.argsort(keys, kind="stable")
    for start in range(0, len(ordered), _SPELT_AT_ONCE):
        chunk = ordered[start : start + _SPELT_AT_ONCE]
        words = np.empty(len(chunk), object)
        for matrix, _, _ in matches:
            here = lengths[chunk] == matrix.length
            words[here] = spell(matrix.tiles.take(rows[chunk[here]], 0))
        yield from map(Hit, words.tolist(), lengths[chunk].tolist(), points[chunk].tolist())


def _hooked(
    matrix: WordMatrix, rows: Rows, longer: Sequence[WordMatrix], side: Side, wanted: Sequence[str]
) -> Rows:
    tiles = matrix.tiles.take(rows, 0)
    hooked = np.zeros(len(rows), bool)
    for other in longer:
        found, added = matching.hooks(tiles, other, side)
        if ANY_TILE not in wanted:
            found = found[np.isin(added, [code_of(tile) for tile in wanted])]
        hooked[found] = True
    return rows[hooked]
