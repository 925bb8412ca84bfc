"""Where a game of Qwixx stands, and which crosses and steps are open."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from lexicon.support.messages import Message
from rules.games.qwixx.sheet import COLOURS, LOCKING, Sheet
from rules.games.qwixx.track import FINISH, Square
from rules.games.referee import Adjustment, RefusalError
from rules.games.seating import Seating, adjusted, refusal

MOST_STEPS = 5
Phase = Literal["throw", "white", "colour", "pawn", "over"]
Ending = Literal["", "misthrows", "locks", "finish", "referee"]


class Cross(NamedTuple):
    seat: int
    colour: str
    number: int


@dataclass(frozen=True)
class Qwixx:
    seating: Seating
    sheets: tuple[Sheet, ...]
    active: int
    track: tuple[Square, ...] = ()  # empty in the original game
    stand_in: bool = False
    pawns: tuple[int, ...] = ()  # 0 is the start, and n is `track[n - 1]`
    turn_number: int = 1
    phase: Phase = "throw"
    white: tuple[int, ...] = ()
    coloured: tuple[tuple[str, int], ...] = ()  # the dice that are still in the game
    crosses: tuple[Cross, ...] = ()  # made in this turn
    locked: tuple[str, ...] = ()
    finisher: int | None = None  # the first to reach the last squares
    ending: Ending = ""
    skipped: tuple[int, ...] = ()  # have said that they leave this turn's white dice
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def open_colours(self) -> tuple[str, ...]:
        return tuple(colour for colour in COLOURS if colour not in self.locked)

    @property
    def scores(self) -> tuple[int, ...]:
        earned = (sheet.total + self.bonus(seat) for seat, sheet in enumerate(self.sheets))
        return adjusted(earned, self.adjustments)

    @property
    def undecided(self) -> list[int]:
        """Who could still cross the white dice, and has not said that they will not."""
        offered = self.open_crosses() if self.phase == "white" else []
        return sorted({cross.seat for cross in offered} - set(self.skipped))

    def bonus(self, seat: int) -> int:
        return self.track[self.pawns[seat] - 1].bonus if self.pawns[seat] else 0

    def has_crossed(self, seat: int) -> bool:
        return any(cross.seat == seat for cross in self.crosses)

    def is_finish(self, place: int) -> bool:
        return place > len(self.track) - FINISH

    def sums(self, colour: str) -> tuple[int, ...]:
        """The numbers that the dice offer for a row in the present action."""
        die = dict(self.coloured).get(colour)
        if self.phase == "white":
            return (sum(self.white),)
        if self.phase == "colour" and die:
            return tuple(sorted({white + die for white in self.white}))
        return ()

    def objection(self, cross: Cross) -> RefusalError | None:
        """Why the cross cannot be made, whatever the dice show."""
        if cross.colour in self.locked:
            return refusal("qwixx.locked", LOCKING, colour=Message(f"qwixx.{cross.colour}"))
        return self.sheets[cross.seat].objection(cross.colour, cross.number)

    def open_crosses(self) -> list[Cross]:
        everyone = [seat for seat in self.seating.seats if not self.has_crossed(seat)]
        offered = [
            Cross(seat, colour, number)
            for seat in (everyone if self.phase == "white" else [self.active])
            for colour in COLOURS
            for number in self.sums(colour)
        ]
        return [cross for cross in offered if not self.objection(cross)]

    def reach(self) -> list[int]:
        """The places that 1 to 5 steps lead the active pawn to. Occupied ones do not count."""
        ahead = range(self.pawns[self.active] + 1, len(self.track) + 1)
        return [place for place in ahead if place not in self.pawns][:MOST_STEPS]

    def cross_at(self, place: int) -> Cross | None:
        """The cross that stopping there takes, or None if the active player has it already."""
        colour, number, _ = self.track[place - 1]
        has_it = number in self.sheets[self.active].crossed(colour)
        return None if has_it else Cross(self.active, colour, number)

    def open_steps(self) -> dict[int, int]:
        """Each number of steps that the pawn may take now, and the place where it leads."""
        return {
            steps: place
            for steps, place in enumerate(self.reach() if self.phase == "pawn" else (), 1)
            if (cross := self.cross_at(place)) is None or not self.objection(cross)
        }
