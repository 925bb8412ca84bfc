"""A board as arrays: its rows and then its columns, end to end, with a wall after each."""

import numpy as np

from lexicon.search.automaton import Automaton
from rules.games.board.layout import Square
from rules.games.board.plays import Board, Tile, value_of
from rules.games.board.settings import BoardSettings

ANY_LETTER = 2**64 - 1


class Lines:
    """A place is an index into these arrays, so each square has two: across and down."""

    def __init__(self, settings: BoardSettings, board: Board, words: Automaton) -> None:
        size = settings.layout.size
        self._settings, self._words = settings, words
        self.width = width = size + 1
        self.first_down = size * width
        places = np.arange(2 * self.first_down)
        line, step = np.divmod(places % self.first_down, width)
        is_wall = step == size
        # The place of the same square in the other direction.
        crossing = np.where(
            is_wall, places, step * width + line + self.first_down * (places < self.first_down)
        )
        self._tiles: list[Tile | None] = [None] * len(places)
        for (row, column), tile in board.items():
            place = row * width + column
            self._tiles[place] = self._tiles[crossing[place]] = tile
        self.is_tile = np.array([tile is not None for tile in self._tiles])
        is_empty = ~self.is_tile & ~is_wall
        self.adjoins = is_empty & (np.roll(self.is_tile, 1) | np.roll(self.is_tile, -1))
        self.is_crossed = self.adjoins[crossing]
        self.is_anchor = self.adjoins | self.is_crossed  # a play that is not detached covers one
        if settings.rules.connected and not board:
            centre = size // 2 * (width + 1)
            self.is_anchor[[centre, crossing[centre]]] = True
        # How many squares in a row touch no tile, up to and including this one.
        is_free = is_empty & ~self.is_anchor
        self.free_run = places - np.maximum.accumulate(np.where(is_free, -1, places))
        empties = np.flatnonzero(~self.is_tile)
        self.next_empty = empties[np.searchsorted(empties, places + 1).clip(max=len(empties) - 1)]
        self.run_start = np.append(-1, empties)[np.searchsorted(empties, places)] + 1

        premiums = np.ones((2, size, width, 2), np.int32)
        premiums[0, :, :size] = [
            [settings.layout.premium(Square(row, column)) for column in range(size)]
            for row in range(size)
        ]
        premiums[1, :, :size] = premiums[0, :, :size].transpose(1, 0, 2)
        self.letter_times, self.word_times = premiums.reshape(-1, 2).T

        self.allowed = np.where(is_empty, np.uint64(ANY_LETTER), np.uint64(0))  # masks of symbols
        for place, laid in enumerate(self._tiles):
            if laid and laid.letter in words.symbols:
                self.allowed[place] = 1 << words.symbols[laid.letter]
        # The points of the tiles that lie just before an empty square, and just after it.
        self.points_before, self.points_after = np.zeros((2, len(places)), np.int32)
        for place in np.flatnonzero(self.adjoins).tolist():
            self._join(place, crossing[place])
        self.cross_points = (self.points_before + self.points_after)[crossing]

    def square(self, place: int) -> Square:
        line, step = divmod(place % self.first_down, self.width)
        return Square(line, step) if place < self.first_down else Square(step, line)

    def _join(self, place: int, crossing: int) -> None:
        before = list(filter(None, self._tiles[self.run_start[place] : place]))
        after = list(filter(None, self._tiles[place + 1 : self.next_empty[place]]))
        self.points_before[place] = value_of(self._settings, (tile.piece for tile in before))
        self.points_after[place] = value_of(self._settings, (tile.piece for tile in after))
        self.allowed[crossing] = self._words.between(
            [tile.letter for tile in before], [tile.letter for tile in after]
        )
