"""Drawing the next round. The same tournament and seed give the same draw."""

from collections import Counter
from typing import Any

import numpy as np

from rules.games.chance import pick, shuffled
from rules.games.referee import Json, RefusalError
from rules.tournament.larger_tables import seat_tables
from rules.tournament.matching import Costs, cheapest_pairs, in_priority
from rules.tournament.records import PARTS, points_of
from rules.tournament.referee import check_can_pair
from rules.tournament.schedule import meetings
from rules.tournament.state import Tournament

Draw = tuple[list[list[int]], list[int]]  # the tables, and the byes


def draw_round(state: Tournament) -> Json:
    """The event that adds the next round."""
    check_can_pair(state)
    if state.settings.is_round_robin:
        tables, byes = _round_robin(state)
    else:
        field = Field(state)
        tables, byes = field.in_pairs() if state.settings.seats == 2 else field.at_tables()
    return {"type": "round", "tables": tables, "byes": byes}


class Field:
    """Those who play the next round, best first: by points, by rating, and then by lot."""

    def __init__(self, state: Tournament) -> None:
        self._state = state
        points = points_of(state)
        by_lot = shuffled(state.present(), state.settings.seed, "round", len(state.rounds))
        self._lots = {player: lot for lot, player in enumerate(by_lot)}
        self.players = sorted(by_lot, key=lambda n: (-points[n], -state.players[n].rating))
        self._points = np.array(points)[self.players]
        self._met = _meetings(state)[np.ix_(self.players, self.players)]
        schools = np.array([state.players[n].school.casefold() for n in self.players])
        self._mates = (schools[:, None] == schools) & (schools != "")
        self._surplus = Counter[int]()  # starts beyond a fair share
        self._last_start: dict[int, int] = {}
        for number, table in enumerate(state.tables()):
            self._surplus[table.players[0]] += PARTS
            for player in table.players:
                self._surplus[player] -= PARTS // len(table.players)
            self._last_start[table.players[0]] = number

    def in_pairs(self) -> Draw:
        count = len(self.players)
        pairs = cheapest_pairs(*self.pair_costs())
        tables = [self._seated(pair) for pair in pairs if count not in pair]
        return tables, [self.players[one] for one, other in pairs if other == count]

    def pair_costs(self) -> tuple[Costs, Costs, Costs]:
        """Each possible pair with its cost. In an odd field, the bye is one more player."""
        count = len(self.players)
        one, other = np.triu_indices(count, 1)
        surplus = np.array([self._surplus[player] for player in self.players]) * 2 // PARTS
        alike = (self._points[:, None] == self._points).sum(axis=1)
        gaps = (self._points[one] - self._points[other]) * 2 // PARTS
        playing: list[Any] = [
            self._met[one, other],
            0,
            0,
            gaps**2,
            np.minimum(abs(surplus[one]), abs(surplus[other]))
            * (surplus[one] * surplus[other] > 0),
            self._mates[one, other],
            abs(other - one - alike[one] // 2),  # a group's upper half meets its lower half
        ]
        idle = np.arange(count * (count % 2))
        had = Counter(player for round in self._state.rounds for player in round.byes)
        # A win by forfeit was a free point too, though it bars a bye less than a bye does.
        won = {table.forfeit_winner for table in self._state.tables()}
        resting: list[Any] = [
            0,
            np.array([2 * had[player] + (player in won) for player in self.players[: len(idle)]]),
            idle[::-1],
            0,
            0,
            0,
            0,
        ]
        levels = [
            np.append(np.broadcast_to(pair, len(one)), np.broadcast_to(bye, len(idle)))
            for pair, bye in zip(playing, resting, strict=True)
        ]
        ones, others = np.append(one, idle), np.append(other, np.full(len(idle), count))
        return ones, others, in_priority(levels, count // 2 + 1)

    def at_tables(self) -> Draw:
        settings, count = self._state.settings, len(self.players)
        tables = seat_tables(
            self.table_costs(),
            max(-(-count // 4), count // settings.seats),
            pick(2**32, settings.seed, "tables", len(self._state.rounds)),
        )
        return list(map(self._seated, sorted(map(sorted, tables)))), []

    def table_costs(self) -> Costs:
        """What it costs for any two to share a table."""
        gaps = self._points[:, None] - self._points
        return in_priority([self._met, self._mates, gaps**2], 2 * len(self.players))

    def _seated(self, places: tuple[int, ...] | list[int]) -> list[int]:
        """Whoever has started least starts; of equals, whoever did so longest ago."""
        by_lot = sorted((self.players[n] for n in places), key=self._lots.__getitem__)
        return sorted(by_lot, key=lambda n: (self._surplus[n], self._last_start.get(n, -1)))


def _round_robin(state: Tournament) -> Draw:
    """The circle's pairs, and after a change of players the most games still to be played."""
    seed, cycles = state.settings.seed, state.settings.cycles
    circle = sorted(state.remaining(), key=lambda player: pick(2**32, seed, "circle", player))
    here = np.isin(circle, state.present())
    met = _meetings(state)[np.ix_(circle, circle)]
    to_play = (cycles - met).clip(0) * (here & here[:, None])
    one, other = np.nonzero(np.triu(to_play, 1))
    if not len(one):
        raise RefusalError("tournament.all_have_met")
    odd = len(circle) - 1 | 1  # with an even number, the last stands outside the circle
    is_due = (one + np.where(other == odd, one, other) - len(state.rounds)) % odd == 0
    remaining = to_play.sum(axis=1)
    spare = 2 * remaining.max() - remaining[one] - remaining[other]
    pairs = cheapest_pairs(one, other, in_priority([met[one, other], ~is_due, spare], len(circle)))
    tables = [[circle[n] for n in (pair if sum(pair) % 2 else pair[::-1])] for pair in pairs]
    earlier = {table.players for table in state.tables()}
    tables = [table[::-1] if tuple(table) in earlier else table for table in tables]
    return tables, sorted(set(state.present()).difference(*tables))


def _meetings(state: Tournament) -> Costs:
    met = np.zeros((len(state.players),) * 2, np.int64)
    for (one, other), count in meetings(state.rounds).items():
        met[one, other] = met[other, one] = count
    return met
