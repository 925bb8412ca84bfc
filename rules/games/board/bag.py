"""The bag and the racks. At a real table their tiles are unknown, and only counted."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lexicon.alphabet import sort_key
from rules.games.board.placement import full_set
from rules.games.board.plays import BLANK
from rules.games.board.settings import BoardSettings
from rules.games.chance import pick, shuffled
from rules.games.seats import put

UNKNOWN = ""
Pieces = tuple[str, ...]
Lots = tuple[tuple[tuple[int, str], ...], ...]  # for each round of the draw, seats and their tiles


class TileSupply(NamedTuple):
    """Every tile that is not on the board."""

    bag: Pieces
    racks: tuple[Pieces, ...]
    shakes: int = 0

    def shaken(self, settings: BoardSettings) -> "TileSupply":
        bag = shuffled(self.bag, settings.seed, "bag", self.shakes) if settings.dealt else self.bag
        return TileSupply(bag, self.racks, self.shakes + 1)

    def drawn(self, seat: int, count: int) -> "TileSupply":
        rack = in_order((*self.racks[seat], *self.bag[:count]))
        return self._with(seat, rack)._replace(bag=self.bag[count:])

    def without(self, seat: int, pieces: Sequence[str]) -> "TileSupply":
        return self._with(
            seat, in_order(list((Counter(self.racks[seat]) - Counter(pieces)).elements()))
        )

    def exchanged(self, settings: BoardSettings, seat: int, pieces: Sequence[str]) -> "TileSupply":
        supply = self.without(seat, pieces)
        if settings.rules.exchange_returns_first:
            return supply._returned(settings, pieces).drawn(seat, len(pieces))
        return supply.drawn(seat, len(pieces))._returned(settings, pieces)

    def _returned(self, settings: BoardSettings, pieces: Sequence[str]) -> "TileSupply":
        return self._replace(bag=(*self.bag, *pieces)).shaken(settings)

    def _with(self, seat: int, rack: Pieces) -> "TileSupply":
        return self._replace(racks=put(self.racks, seat, rack))


def in_order(pieces: Sequence[str]) -> Pieces:
    """Alphabetical, with blanks last."""
    return tuple(sorted(pieces, key=lambda piece: (piece == BLANK, sort_key(piece))))


def deal(settings: BoardSettings, first: int, shakes: int = 0) -> TileSupply:
    pieces = _all_pieces(settings)
    seats = len(settings.players)
    bag = pieces if settings.dealt else (UNKNOWN,) * len(pieces)
    supply = TileSupply(bag, ((),) * seats, shakes).shaken(settings)
    for offset in range(seats):
        supply = supply.drawn((first + offset) % seats, settings.rules.rack)
    return supply


def draw_for_first(settings: BoardSettings) -> tuple[int, Lots]:
    """Who starts, and the tiles that decided it."""
    seats = list(range(len(settings.players)))
    if settings.first is not None:
        return settings.first, ()
    if settings.rules.first_player == "lot":
        return pick(len(seats), settings.seed, "lot"), ()
    bag = list(shuffled(_all_pieces(settings), settings.seed, "lot"))
    lots = []
    while 1 < len(seats) <= len(bag):
        drawn = tuple((seat, bag.pop()) for seat in seats)
        lots.append(drawn)
        nearest = min((piece != BLANK, sort_key(piece), piece) for _, piece in drawn)[2]
        seats = [seat for seat, piece in drawn if piece == nearest]
    return seats[0], tuple(lots)


def _all_pieces(settings: BoardSettings) -> Pieces:
    # By code point, so that a stored deal does not hang on the order of a file or of the alphabet.
    return tuple(sorted(full_set(settings).elements()))
