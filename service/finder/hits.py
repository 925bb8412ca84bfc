"""Running a search over matrices, and putting what it finds in order."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.alphabet import sort_key
from lexicon.search import matching
from lexicon.search.draws import Bag
from lexicon.search.matching import ANY_TILE, Points, Side
from lexicon.search.matrices import Rows, WordMatrix, code_of, spell
from rules.tiles import TileSet
from service.finder.query import Order, Search

_SPELT_AT_ONCE = 5_000


class Hit(NamedTuple):
    word: str
    length: int  # in tiles
    points: int
    probability: float = 0.0  # worked out only to sort by it


class Matches(NamedTuple):
    """The matches on one matrix."""

    matrix: WordMatrix
    rows: Rows
    points: Points
    probabilities: NDArray[np.float64]


def search_matrix(
    matrix: WordMatrix,
    search: Search,
    tile_set: TileSet,
    longer: Callable[[int], Sequence[WordMatrix]],
    common: Callable[[WordMatrix, Rows], Rows],
) -> Matches:
    """`longer` gives the matrices of a length, for hooks. `common` keeps the common words' rows."""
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
    if search.common:
        rows = common(matrix, rows)
    tiles = matrix.tiles.take(rows, 0)
    if search.scoring:
        points = matching.laid_from(tiles, search.scoring, tile_set.points)
    else:
        points = matching.face_value(tiles, tile_set.points)
    if search.order == "probability":
        return Matches(matrix, rows, points, bag_of(tile_set).probabilities(tiles))
    return Matches(matrix, rows, points, np.zeros(len(rows)))


def bag_of(tile_set: TileSet) -> Bag:
    return Bag(tile_set.counts, tile_set.blanks)


def in_order(bands: Sequence[Sequence[Matches]], order: Order) -> Iterator[Hit]:
    """Longest, highest or likeliest first, then in Czech order. Words are spelt when reached."""
    keys: dict[Order, Callable[[Hit], str | tuple[float, str]]] = {
        "czech": lambda hit: sort_key(hit.word),
        "length": lambda hit: (-hit.length, sort_key(hit.word)),
        "points": lambda hit: (-hit.points, sort_key(hit.word)),
        "probability": lambda hit: (-hit.probability, sort_key(hit.word)),
    }
    return heapq.merge(*(_band_in_order(band, order) for band in bands if band), key=keys[order])


def _band_in_order(matches: Sequence[Matches], order: Order) -> Iterator[Hit]:
    rows = np.concatenate([found.rows for found in matches])
    points = np.concatenate([found.points for found in matches])
    lengths = np.concatenate([np.full(len(f.rows), f.matrix.length, np.int32) for f in matches])
    keys = np.concatenate([found.matrix.places[found.rows] for found in matches]).astype(np.int64)
    chances = np.concatenate([found.probabilities for found in matches])
    if order in ("length", "points"):
        keys -= (points if order == "points" else lengths).astype(np.int64) << 32
    ordered = np.lexsort((keys, -chances) if order == "probability" else (keys,))
    for start in range(0, len(ordered), _SPELT_AT_ONCE):
        chunk = ordered[start : start + _SPELT_AT_ONCE]
        words = np.empty(len(chunk), object)
        for matrix, *_ in matches:
            here = lengths[chunk] == matrix.length
            words[here] = spell(matrix.tiles.take(rows[chunk[here]], 0))
        figures = (column[chunk].tolist() for column in (lengths, points, chances))
        yield from map(Hit, words.tolist(), *figures)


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
