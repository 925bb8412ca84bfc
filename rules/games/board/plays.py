"""Tiles on the board: the words that a play forms, and what they score."""

from collections.abc import Iterable, Iterator, Mapping
from math import prod
from typing import NamedTuple

from rules.games.board.layout import Square
from rules.games.board.settings import BoardSettings

BLANK = "?"


class Tile(NamedTuple):
    letter: str
    blank: bool = False

    @property
    def piece(self) -> str:
        """What it is in a rack."""
        return BLANK if self.blank else self.letter


Board = Mapping[Square, Tile]


class Word(NamedTuple):
    text: str
    start: Square
    across: bool
    letters: tuple[tuple[int, int], ...]  # each tile's value, and what its square multiplies it by
    multipliers: tuple[int, ...]

    @property
    def score(self) -> int:
        return sum(value * times for value, times in self.letters) * prod(self.multipliers)

    @property
    def arithmetic(self) -> str:
        """As in `(1 + 2×3 + 0) × 2`."""
        terms = (f"{value}×{times}" if times > 1 else str(value) for value, times in self.letters)
        total = " + ".join(terms)
        return (
            " × ".join([f"({total})", *map(str, self.multipliers)]) if self.multipliers else total
        )


class Play(NamedTuple):
    tiles: Board  # the new ones
    words: tuple[Word, ...]  # the main word first
    bonus: int

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words) + self.bonus


def score_play(settings: BoardSettings, board: Board, tiles: Board) -> Play:
    """What these tiles form and score, whether or not they may be laid."""
    after = {**board, **tiles}
    across = len({square.row for square in tiles}) == 1
    runs = list(runs_through(after, sorted(tiles), across))
    if len(tiles) == 1:
        runs.sort(key=len, reverse=True)
    words = tuple(_word(settings, after, tiles, run) for run in runs)
    return Play(
        tiles, words, settings.rules.full_rack_bonus if len(tiles) == settings.rules.rack else 0
    )


def run_through(board: Board, square: Square, across: bool) -> list[Square]:
    """The unbroken line of tiles that holds a square, in reading order."""
    while square.step(across, -1) in board:
        square = square.step(across, -1)
    run = []
    while square in board:
        run.append(square)
        square = square.step(across)
    return run


def runs_through(board: Board, squares: Iterable[Square], across: bool) -> Iterator[list[Square]]:
    """Each word that holds one of the squares, once; those in the given direction first."""
    squares = list(squares)
    for direction in (across, not across):
        seen: set[Square] = set()
        for square in squares:
            if square not in seen:
                run = run_through(board, square, direction)
                seen.update(run)
                if len(run) > 1:
                    yield run


def spell(board: Board, run: Iterable[Square]) -> str:
    return "".join(board[square].letter for square in run)


def value_of(settings: BoardSettings, pieces: Iterable[str]) -> int:
    return sum(settings.tiles.points.get(piece, 0) for piece in pieces)


def capitals(text: str) -> str:
    """As tiles show it. A letter with no capital of its own, such as ß, stays one letter."""
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in text)


def _word(settings: BoardSettings, board: Board, new: Board, run: list[Square]) -> Word:
    premiums = [settings.layout.premium(square) if square in new else (1, 1) for square in run]
    values = [value_of(settings, [board[square].piece]) for square in run]
    return Word(
        spell(board, run),
        start=run[0],
        across=run[0].row == run[1].row,
        letters=tuple(zip(values, (letter for letter, _ in premiums), strict=True)),
        multipliers=tuple(word for _, word in premiums if word > 1),
    )
