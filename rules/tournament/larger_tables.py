"""Tables of three or four, by repeated matching.

No quick method is sure to find the best. One player leaves each table, and a matching gives
them the cheapest seats again; that never makes the whole worse, and is repeated.
"""

import numpy as np

from rules.games.chance import pick, shuffled
from rules.tournament.matching import Costs, cheapest_pairs

_WORK = 6_000  # seats given out, so that a small field gets several fresh starts
_STEPS = 60  # for each start
_MOST_STARTS = 30


def seat_tables(costs: Costs, count: int, seed: int) -> list[list[int]]:
    """`count` tables, as even in size as can be. `costs` is for each two players who share one."""
    players = len(costs)
    costs = np.pad(costs * (1 - np.eye(players, dtype=np.int64)), (0, 1))  # an empty seat is free
    starts = range(min(max(_WORK // (_STEPS * count), 1), _MOST_STARTS))
    tries = [_improved(costs, count, seed, start) for start in starts]
    best = min(tries, key=lambda seats: costs[seats[:, :, None], seats[:, None, :]].sum())
    return [[player for player in table if player < players] for table in best.tolist()]


def _improved(costs: Costs, count: int, seed: int, start: int) -> Costs:
    """A row for each table. The first start seats players of like scores together."""
    players = len(costs) - 1
    order = shuffled(range(players), seed, start) if start else range(players)
    sizes = [(players + table) // count for table in range(count)]
    seats = np.full((count, max(sizes)), players)
    seats[np.arange(max(sizes)) < np.array(sizes)[:, None]] = order
    tables = np.arange(count)
    leaver, table = np.divmod(np.arange(count**2), count)
    for step in range(_STEPS):
        places = [pick(size, seed, start, step, number) for number, size in enumerate(sizes)]
        leaving = seats[tables, places]
        seats[tables, places] = players
        joining = costs[leaving[:, None, None], seats].sum(axis=2)
        for one, other in cheapest_pairs(leaver, table + count, joining.ravel()):
            seats[other - count, places[other - count]] = leaving[one]
    return seats
