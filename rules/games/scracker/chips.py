"""Play chips: the stacks, the pot and the ante."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.games.seats import put

BETTING = "Sázení"


class Chips(NamedTuple):
    stacks: tuple[int, ...]
    ante: int
    stakes: tuple[int, ...]  # what each seat has bet in this round of betting
    pot: int = 0  # the stakes included
    before_deal: tuple[int, ...] = ()  # the stacks before the antes

    @property
    def holders(self) -> tuple[int, ...]:
        return tuple(seat for seat, stack in enumerate(self.stacks) if stack)

    def to_call(self, seat: int) -> int:
        return max(self.stakes) - self.stakes[seat]

    def bet(self, seat: int, amount: int) -> "Chips":
        return self._replace(
            stacks=put(self.stacks, seat, self.stacks[seat] - amount),
            stakes=put(self.stakes, seat, self.stakes[seat] + amount),
            pot=self.pot + amount,
        )

    def given(self, seat: int, amount: int) -> "Chips":
        """From the box, or back to it. It holds even if the deal is broken off."""
        return self._replace(
            stacks=put(self.stacks, seat, self.stacks[seat] + amount),
            before_deal=put(self.before_deal, seat, self.before_deal[seat] + amount),
        )

    def new_round(self) -> "Chips":
        return self._replace(stakes=(0,) * len(self.stacks))

    def antes_paid(self) -> tuple["Chips", tuple[int, ...]]:
        """Also gives the seats that could pay. The others' last chips fall to the pot."""
        paying = tuple(seat for seat, stack in enumerate(self.stacks) if stack >= self.ante)
        chips = self._replace(before_deal=self.stacks)
        for seat, stack in enumerate(self.stacks):
            chips = chips.bet(seat, min(stack, self.ante))
        return chips.new_round(), paying

    def refunded(self) -> "Chips":
        """As if a deal that was broken off had not begun."""
        return self._replace(stacks=self.before_deal, pot=0).new_round() if self.pot else self

    def shares(self, winners: Sequence[int]) -> dict[int, int]:
        """The pot split evenly. Odd chips go, one each, to the first of `winners`."""
        share, odd = divmod(self.pot, len(winners))
        return {seat: share + (place < odd) for place, seat in enumerate(winners)}

    def paid_out(self, winners: Sequence[int]) -> "Chips":
        shares = self.shares(winners)
        stacks = tuple(stack + shares.get(seat, 0) for seat, stack in enumerate(self.stacks))
        return self._replace(stacks=stacks, pot=0).new_round()
