"""Drawing a round of 200 players, beside the library's bare matching of the same graph."""

import random
import time
from collections.abc import Callable
from functools import partial

import rustworkx

from rules.tournament.pairing import Field, draw_round
from rules.tournament.referee import REFEREE
from rules.tournament.state import Tournament

PLAYERS, ROUNDS = 200, 7


def run() -> None:
    chance = random.Random(0)
    state = _entered(seats=2)
    ours, bare = [], []
    for _ in range(ROUNDS):
        ones, others, costs = Field(state).pair_costs()
        graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
        weights = (costs.max() + 1 - costs).tolist()
        graph.extend_from_weighted_edge_list(list(zip(ones, others, weights, strict=True)))
        bare.append(_seconds(partial(rustworkx.max_weight_matching, graph, True, int)))
        ours.append(_seconds(partial(draw_round, state)))
        state = _played(state, chance)
    print(f"{ROUNDS} Swiss rounds of {PLAYERS}: {sum(ours) / ROUNDS * 1e3:.0f} ms each,", end=" ")
    print(f"the bare matching {sum(bare) / ROUNDS * 1e3:.0f} ms;", end=" ")
    print(f"ratio {sum(ours) / sum(bare):.2f} (target at most 2),", end=" ")
    print(f"{max(a / b for a, b in zip(ours, bare, strict=True)):.2f} in the worst round")
    state = _played(_played(_entered(seats=4), chance), chance)
    print(f"a third round at tables of four: {_seconds(partial(draw_round, state)) * 1e3:.0f} ms")


def _entered(seats: int) -> Tournament:
    state = REFEREE.start({"game": "kriskros", "seats": seats, "seed": 0})
    players = [{"name": str(number), "school": str(number % 20)} for number in range(PLAYERS)]
    return REFEREE.apply(state, {"type": "enter", "players": players})


def _played(state: Tournament, chance: random.Random) -> Tournament:
    state = REFEREE.apply(state, draw_round(state))
    for number, table in enumerate(state.rounds[-1].tables, 1):
        scores = [chance.randrange(200, 400) for _ in table.players]
        state = REFEREE.apply(state, {"type": "result", "table": number, "scores": scores})
    return state


def _seconds(work: Callable[[], object]) -> float:
    """The best of three."""
    times = []
    for _ in range(3):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)
