"""One player's sheet: four rows of crosses, and the misthrows."""

from typing import NamedTuple

from lexicon.support.messages import Message
from rules.games.referee import RefusalError
from rules.games.seating import refusal
from rules.games.seats import put

COLOURS = ("red", "yellow", "green", "blue")
NUMBERS = range(2, 13)
ROWS = {
    "red": tuple(NUMBERS),
    "yellow": tuple(NUMBERS),
    "green": tuple(reversed(NUMBERS)),
    "blue": tuple(reversed(NUMBERS)),
}
CROSSES_TO_LOCK = 5
MISTHROW_POINTS = -5
MOST_MISTHROWS = 4
LOCKING = "Uzamčení řady"

# As people write them, without accents: in English, and in Czech by the adjective's stem.
_CZECH_STEMS = {"cerven": "red", "zlut": "yellow", "zelen": "green", "modr": "blue"}
_CZECH_ENDINGS = ("a", "e", "y", "ou")
COLOUR_WORDS = {colour: colour for colour in COLOURS} | {
    stem + ending: colour for stem, colour in _CZECH_STEMS.items() for ending in _CZECH_ENDINGS
}


class Sheet(NamedTuple):
    rows: tuple[tuple[int, ...], ...] = ((),) * len(COLOURS)  # the numbers crossed in each
    misthrows: int = 0

    def crossed(self, colour: str) -> tuple[int, ...]:
        return self.rows[COLOURS.index(colour)]

    def has_lock(self, colour: str) -> bool:
        return ROWS[colour][-1] in self.crossed(colour)

    def crosses(self, colour: str) -> int:
        """The lock is a cross too."""
        return len(self.crossed(colour)) + self.has_lock(colour)

    def points(self, colour: str) -> int:
        crosses = self.crosses(colour)
        return crosses * (crosses + 1) // 2

    @property
    def total(self) -> int:
        return sum(map(self.points, COLOURS)) + self.misthrows * MISTHROW_POINTS

    def ahead(self, colour: str) -> tuple[int, ...]:
        """The numbers to the right of the row's last cross."""
        row, crossed = ROWS[colour], self.crossed(colour)
        return row[row.index(crossed[-1]) + 1 :] if crossed else row

    def objection(self, colour: str, number: int) -> RefusalError | None:
        """Why this sheet cannot take the cross, if it cannot."""
        crossed = self.crossed(colour)
        if number not in self.ahead(colour):
            key = "qwixx.crossed" if number in crossed else "qwixx.left_to_right"
            last = square_name(colour, crossed[-1])
            return refusal(key, "Křížkování čísel", square=square_name(colour, number), last=last)
        if number == ROWS[colour][-1] and len(crossed) < CROSSES_TO_LOCK:
            square = square_name(colour, number)
            return refusal("qwixx.too_few_to_lock", LOCKING, square=square, count=len(crossed))
        return None

    def with_cross(self, colour: str, number: int) -> "Sheet":
        row = (*self.crossed(colour), number)
        return self._replace(rows=put(self.rows, COLOURS.index(colour), row))


def square_name(colour: str, number: int) -> Message:
    return Message("qwixx.square", colour=Message(f"qwixx.{colour}"), number=number)
