"""How likely a word's tiles are to be drawn from a full bag."""

from collections.abc import Mapping
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.search.matrices import Tiles, tile_of


class Bag(NamedTuple):
    counts: Mapping[str, int]
    blanks: int

    def draws(self, size: int) -> int:
        """The number of all draws of so many tiles."""
        return comb(sum(self.counts.values()) + self.blanks, size)

    def probabilities(self, tiles: Tiles) -> NDArray[np.float64]:
        """For each word, the chance that a draw of as many tiles as it has can lay it."""
        return self.ways(tiles) / float(self.draws(tiles.shape[1]) or 1)

    def ways(self, tiles: Tiles) -> NDArray[np.float64]:
        """For each word, the number of such draws, with blanks or without."""
        length = tiles.shape[1]
        most_blanks = min(self.blanks, length)
        columns = np.ascontiguousarray(tiles.T)
        # short[n] counts the ways to draw the letters taken so far, all but n of them.
        short = np.zeros((most_blanks + 1, len(tiles)))
        short[0] = 1
        for code in np.flatnonzero(np.bincount(columns.ravel())).tolist():
            in_bag = self.counts.get(tile_of(code), 0)
            choices = np.array([comb(in_bag, n) for n in range(length + 1)], np.float64)
            needed = (columns == code).sum(axis=0, dtype=np.int16)
            rows = np.flatnonzero(needed)
            before, needed = short[:, rows], needed[rows]
            after = np.zeros_like(before)
            for left_out in range(most_blanks + 1):
                drawn = needed - left_out
                ways = np.where(drawn >= 0, choices[drawn], 0)
                after[left_out:] += before[: len(before) - left_out] * ways
            short[:, rows] = after
        filled = np.array([[comb(self.blanks, n)] for n in range(most_blanks + 1)], np.float64)
        total: NDArray[np.float64] = (short * filled).sum(axis=0)
        return total
