"""What Scracker, Qwixx and Knister share: seats round a table, and dice from a seed or a hand."""

from collections.abc import Iterable
from typing import NamedTuple

from lexicon.support.messages import Message
from rules.games import fields
from rules.games.chance import MAX_SEED, pick
from rules.games.referee import Adjustment, Json, RefusalError

PIPS = 6


class Seating(NamedTuple):
    players: tuple[str, ...]
    seed: int | None  # None at a real table, where the players throw and deal

    @classmethod
    def of(cls, setup: Json, fewest: int, most: int) -> "Seating":
        seed = fields.integer(setup, "seed", 0, MAX_SEED) if fields.flag(setup, "dealt") else None
        return cls(fields.players(setup, fewest, most), seed)

    @property
    def dealt(self) -> bool:
        return self.seed is not None

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def clockwise(self, first: int) -> tuple[int, ...]:
        """Every seat once, from `first` to its left. `first` may run past the last seat."""
        return tuple((first + step) % len(self.players) for step in self.seats)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def seat(self, event: Json, default: int | None = None) -> int:
        return fields.integer(event, "player", 0, len(self.players) - 1, default)

    def pips(self, *occasion: int | str) -> int:
        """A throw of an ordinary die, or 0 where the players throw it themselves."""
        return 0 if self.seed is None else 1 + pick(PIPS, self.seed, *occasion)


def refusal(key: str, section: str, /, **params: object) -> RefusalError:
    """These rulebooks number nothing, so a clause is cited by its heading."""
    return RefusalError(key, clause=Message("table.section", section=section), **params)


def adjusted(scores: Iterable[int], adjustments: tuple[Adjustment, ...]) -> tuple[int, ...]:
    return tuple(
        score + sum(one.points for one in adjustments if one.seat == seat)
        for seat, score in enumerate(scores)
    )


def whole_numbers(source: Json, name: str, most: int, low: int, high: int) -> list[int]:
    values = fields.items(source, name, most)
    return [fields.integer({name: value}, name, low, high) for value in values]
