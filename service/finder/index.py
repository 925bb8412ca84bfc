"""The matrices of each ruleset: made from what `export` gives, and kept until that could change.

They are kept in two bands of length, so that a rack or a ruling on a short word does
not wait for the millions of long ones.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from lexicon.features import WordClass
from lexicon.search.matrices import (
    Rows,
    Tiles,
    WordMatrix,
    from_arrays,
    spell,
    to_arrays,
    to_matrices,
)
from lexicon.support.messages import Message
from rules.words import Decider, is_common
from rules.words.valid_words import forms_in_class, valid_words
from service.judge import Judge
from service.judge.caches import Arrays, WordCache

BANDS = (range(1, 10), range(10, 1000))  # of letters, with CH as two
_FEW_WORDS = 1_000  # so many are judged on the spot, with no index


class Index(WordCache[list[WordMatrix]]):
    name, format = "finder", 2  # raise it when `is_common` changes, too

    def __init__(self, judge: Judge, progress: Callable[[Message], None] | None = None) -> None:
        super().__init__(judge)
        self._progress = progress

    def to_arrays(self, value: list[WordMatrix]) -> Arrays:
        return to_arrays(value)

    def from_arrays(self, arrays: Arrays) -> list[WordMatrix]:
        return from_arrays(arrays)

    def matrices(
        self, decider: Decider, band: range, word_class: WordClass | None
    ) -> list[WordMatrix]:
        make = partial(self._make, decider, band, word_class)
        return self.cached(decider, band, f"{band.start}.{word_class or 'all'}", make)

    def common_rows(self, decider: Decider, band: range, matrix: WordMatrix, rows: Rows) -> Rows:
        """Those of the rows that hold common words. Each length is indexed when it is needed."""
        if len(rows) <= _FEW_WORDS:
            return rows[_are_common(decider, matrix.tiles[rows])]
        make = partial(self._make_common, decider, band, matrix.length)
        [common] = self.cached(decider, band, f"{band.start}.common{matrix.length}", make)
        return rows[np.isin(matrix.places[rows], common.places)]

    def _make_common(self, decider: Decider, band: range, length: int) -> list[WordMatrix]:
        self._announce()
        [matrix] = [each for each in self.matrices(decider, band, None) if each.length == length]
        own = _are_common(decider, matrix.tiles)
        return [WordMatrix(matrix.tiles[own], matrix.places[own])]

    def _announce(self) -> None:
        if self._progress:
            self._progress(Message("find.preparing"))
            self._progress = None

    def _make(
        self, decider: Decider, band: range, word_class: WordClass | None
    ) -> list[WordMatrix]:
        self._announce()
        if word_class is None:
            ch_is_one = "ch" in decider.ruleset.tile_set.points
            return to_matrices(valid_words(decider, band), ch_is_one=ch_is_one)
        forms = forms_in_class(decider, word_class, band)
        matrices = []
        for matrix in self.matrices(decider, band, None):
            own = np.fromiter(map(forms.__contains__, spell(matrix.tiles)), bool)
            matrices.append(WordMatrix(matrix.tiles[own], matrix.places[own]))
        return matrices


def _are_common(decider: Decider, tiles: Tiles) -> NDArray[np.bool_]:
    return np.fromiter(map(is_common, decider.decide_all(spell(tiles))), bool)
