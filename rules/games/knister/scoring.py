"""What a grid is worth: five rows, five columns and two doubled diagonals."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

SIDE = 5
CELLS = SIDE * SIDE
SUMS = range(2, 13)

# The cells row by row; 0 is one that is still empty.
Grid = tuple[int, ...]
EMPTY: Grid = (0,) * CELLS

POINTS = {
    "nothing": 0,
    "pair": 1,
    "three": 3,
    "four": 6,
    "five": 10,
    "two_pairs": 3,
    "full_house": 8,
    "straight_with_7": 8,
    "straight_without_7": 12,
}
_BY_REPEATS: dict[tuple[int, ...], str] = {
    (2,): "pair",
    (3,): "three",
    (4,): "four",
    (5,): "five",
    (2, 2): "two_pairs",
    (2, 3): "full_house",
}
_RATINGS = ((100, "phenomenal"), (80, "excellent"), (50, "good"))


class Line(NamedTuple):
    kind: str  # row, column, falling or rising
    number: int  # of a row or a column, from 1
    cells: range
    factor: int = 1


LINES = (
    *(Line("row", n + 1, range(n * SIDE, (n + 1) * SIDE)) for n in range(SIDE)),
    *(Line("column", n + 1, range(n, CELLS, SIDE)) for n in range(SIDE)),
    Line("falling", 0, range(0, CELLS, SIDE + 1), factor=2),
    Line("rising", 0, range(CELLS - SIDE, 0, 1 - SIDE), factor=2),
)


class LineScore(NamedTuple):
    line: Line
    numbers: tuple[int, ...]
    combination: str | None  # None until the line is full

    @property
    def points(self) -> int:
        return POINTS[self.combination or "nothing"] * self.line.factor


def combination(numbers: Sequence[int]) -> str:
    """The key in POINTS of five numbers, in any order."""
    repeats = tuple(sorted(count for count in Counter(numbers).values() if count > 1))
    if repeats:
        return _BY_REPEATS[repeats]
    if max(numbers) - min(numbers) == SIDE - 1:
        return "straight_with_7" if 7 in numbers else "straight_without_7"
    return "nothing"


def score_lines(grid: Grid) -> list[LineScore]:
    scores = []
    for line in LINES:
        numbers = tuple(grid[cell] for cell in line.cells)
        scores.append(LineScore(line, numbers, combination(numbers) if all(numbers) else None))
    return scores


def total(grid: Grid) -> int:
    return sum(score.points for score in score_lines(grid))


def rating(points: int) -> str | None:
    """The rulebook's word for a solo result. It has none below 50."""
    return next((name for least, name in _RATINGS if points >= least), None)
