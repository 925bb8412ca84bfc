"""The bag and the racks. At a real table their tiles are unknown, and only counted."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lexicon.alphabet import sort_key
from rules.games.board.placement import full_set
from rules.games.board.plays import BLANK
from rules.games.board.table import Table
from rules.games.chance import pick, shuffled
from rules.games.seats import put

UNKNOWN = ""
Pieces = tuple[str, ...]
Lots = tuple[tuple[tuple[int, str], ...], ...]  # for each round of the draw, seats and their tiles


class Stock(NamedTuple):
    """Every tile that is not on the board."""

    bag: Pieces
    racks: tuple[Pieces, ...]
    shakes: int = 0

    def shaken(self, table: Table) -> "Stock":
        bag = shuffled(self.bag, table.seed, "bag", self.shakes) if table.dealt else self.bag
        return Stock(bag, self.racks, self.shakes + 1)

    def drawn(self, seat: int, count: int) -> "Stock":
        rack = in_order((*self.racks[seat], *self.bag[:count]))
        return self._with(seat, rack)._replace(bag=self.bag[count:])

    def without(self, seat: int, pieces: Sequence[str]) -> "Stock":
        return self._with(
            seat, in_order(list((Counter(self.racks[seat]) - Counter(pieces)).elements()))
        )

    def exchanged(self, table: Table, seat: int, pieces: Sequence[str]) -> "Stock":
        stock = self.without(seat, pieces)
        if table.rules.exchange_returns_first:
            return stock._returned(table, pieces).drawn(seat, len(pieces))
        return stock.drawn(seat, len(pieces))._returned(table, pieces)

    def _returned(self, table: Table, pieces: Sequence[str]) -> "Stock":
        return self._replace(bag=(*self.bag, *pieces)).shaken(table)

    def _with(self, seat: int, rack: Pieces) -> "Stock":
        return self._replace(racks=put(self.racks, seat, rack))


def in_order(pieces: Sequence[str]) -> Pieces:
    """Alphabetical, with blanks last."""
    return tuple(sorted(pieces, key=lambda piece: (piece == BLANK, sort_key(piece))))


def deal(table: Table, first: int, shakes: int = 0) -> Stock:
    pieces = _all_pieces(table)
    seats = len(table.players)
    bag = pieces if table.dealt else (UNKNOWN,) * len(pieces)
    stock = Stock(bag, ((),) * seats, shakes).shaken(table)
    for offset in range(seats):
        stock = stock.drawn((first + offset) % seats, table.rules.rack)
    return stock


def draw_for_first(table: Table) -> tuple[int, Lots]:
    """Who starts, and the tiles that decided it."""
    seats = list(range(len(table.players)))
    if table.first is not None:
        return table.first, ()
    if table.rules.first_player == "lot":
        return pick(len(seats), table.seed, "lot"), ()
    bag = list(shuffled(_all_pieces(table), table.seed, "lot"))
    lots = []
    while 1 < len(seats) <= len(bag):
        drawn = tuple((seat, bag.pop()) for seat in seats)
        lots.append(drawn)
        nearest = min((piece != BLANK, sort_key(piece), piece) for _, piece in drawn)[2]
        seats = [seat for seat, piece in drawn if piece == nearest]
    return seats[0], tuple(lots)


def _all_pieces(table: Table) -> Pieces:
    # By code point, so that a stored deal does not hang on the order of a file or of the alphabet.
    return tuple(sorted(full_set(table).elements()))
