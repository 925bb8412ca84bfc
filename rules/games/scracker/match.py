"""Where a match stands: the deal being played, and the results of those before it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.games.referee import Adjustment
from rules.games.scracker.box import Box, Cards
from rules.games.scracker.chips import Chips
from rules.games.scracker.words import Word
from rules.games.seating import Seating, adjusted

HAND = 5
FIRST_DICE = 3
Phase = Literal["throw", "exchange", "bet", "words", "score", "deal", "over"]


class Turn(NamedTuple):
    seat: int
    action: Literal["exchange", "bet", "words"]


class Shown(NamedTuple):
    """A hand laid on the table, with its word if the player found one."""

    hand: Cards
    word: Word | None
    points: int


class Result(NamedTuple):
    dice: tuple[str, ...]
    shown: tuple[Shown | None, ...]  # None for a player who folded or was out
    winners: tuple[int, ...]
    winnings: tuple[int, ...] = ()  # each winner's share of the pot
    best: tuple[Shown | None, ...] = ()  # what each known hand could have made


@dataclass(frozen=True)
class Deal:
    dealer: int
    playing: tuple[int, ...]  # the seats that have not folded, in the order that they act
    hands: tuple[Cards, ...]  # all empty at a real table
    shown: tuple[Shown | None, ...]
    deck: Cards = ()
    discards: Cards = ()  # of this round
    folded: tuple[tuple[int, Cards], ...] = ()  # their cards have joined the discards
    dice: tuple[str, ...] = ()
    turns: tuple[Turn, ...] = ()  # what is left of this round
    last_caller: int | None = None
    rejected: tuple[Word, ...] = ()
    phase: Phase = "throw"  # what comes when no turns are left

    @property
    def closed(self) -> bool:
        return self.phase == "deal"


@dataclass(frozen=True)
class Match:
    seating: Seating
    box: Box
    variant: str  # basic, notebook or chips
    target: int  # wins or points; chips are played until one player has all
    deal: Deal
    chips: Chips | None = None
    results: tuple[Result, ...] = ()
    over: bool = False
    adjustments: tuple[Adjustment, ...] = ()  # those of chips are in the stacks already

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        return self.deal.turns[0].action if self.deal.turns else self.deal.phase

    @property
    def turn(self) -> int | None:
        return self.deal.turns[0].seat if self.deal.turns and not self.over else None

    @property
    def scores(self) -> tuple[int, ...]:
        if self.chips:
            return self.chips.stacks
        earned = (
            sum(self._earned(result, seat) for result in self.results)
            for seat in self.seating.seats
        )
        return adjusted(earned, self.adjustments)

    @property
    def next_dealer(self) -> int:
        seats = self.seating.clockwise(self.deal.dealer + 1)
        return next(seat for seat in seats if not self.chips or self.chips.stacks[seat])

    @property
    def next_antes(self) -> range:
        """The antes that the next dealer may name. They rise when the deal has gone round."""
        if self.chips is None:
            return range(0)
        stacks = [stack for stack in self.chips.stacks if stack]
        rises = self.next_dealer <= self.deal.dealer
        least = min(self.chips.ante * (2 if rises else 1), max(stacks))
        return range(least, max(least, min(stacks) if rises else 0) + 1)

    @property
    def short_of_ante(self) -> list[int]:
        """Those who went out as this deal began, as they had chips but not enough."""
        if self.chips is None:
            return []
        dealt_in = {*self.deal.playing, *dict(self.deal.folded)}
        had = enumerate(self.chips.before_deal)
        return [seat for seat, stack in had if 0 < stack < self.chips.ante and seat not in dealt_in]

    def may_lay(self, seat: int) -> bool:
        """Only with chips does the rulebook fix the order in which words are laid."""
        due = self.deal.turns[:1] if self.chips else self.deal.turns
        return not self.over and Turn(seat, "words") in due

    def _earned(self, result: Result, seat: int) -> int:
        if self.variant == "notebook":
            return shown.points if (shown := result.shown[seat]) else 0
        return seat in result.winners
