"""On Board's track: coloured numbers, each with its bonus. The start is not one of them."""

from typing import NamedTuple

from lexicon.alphabet import strip_accents
from lexicon.support.errors import SlovoError
from rules.games.components import component_lines, number_in
from rules.games.qwixx.sheet import COLOUR_WORDS, NUMBERS

FINISH = 5  # the last squares, any of which begins the last round
LENGTHS = range(FINISH + 1, 201)
BONUSES = range(21)


class Square(NamedTuple):
    colour: str
    number: int
    bonus: int


def parse_track(content: str, name: str) -> tuple[Square, ...]:
    """A square a line, from the start: `green 10 3`. Headings above the first are passed over."""
    track: list[Square] = []
    for line, words in component_lines(strip_accents(content)):
        if not track and _is_heading(words):
            continue
        square = _square(words)
        if square is None:
            found = repr(" ".join(words)[:60])
            raise SlovoError("qwixx.bad_square", path=name, line=line, found=found)
        if track and square.bonus < track[-1].bonus:
            raise SlovoError("qwixx.bonus_falls", path=name, line=line)
        track.append(square)
    if len(track) not in LENGTHS:
        raise SlovoError(
            "qwixx.track_length", path=name, count=len(track), low=LENGTHS[0], high=LENGTHS[-1]
        )
    return tuple(track)


def _is_heading(words: list[str]) -> bool:
    """A first square with a slip in it must not pass for one, or every square would shift."""
    ends_like_one = _square(["red", *words[-2:]]) is not None
    return not ends_like_one and not any(word in COLOUR_WORDS for word in words)


def _square(words: list[str]) -> Square | None:
    if len(words) != 3 or words[0] not in COLOUR_WORDS:
        return None
    number, bonus = number_in(words[1], NUMBERS), number_in(words[2], BONUSES)
    if number is None or bonus is None:
        return None
    return Square(COLOUR_WORDS[words[0]], number, bonus)
