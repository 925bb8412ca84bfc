"""A tournament of 200 on one server: what a result costs by round, and a move beside a burst.

In each round every table has a game, and all 100 phones report at once.
"""

import asyncio
import statistics
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks._measure import scratch_home
from benchmarks._server import Connection, Device, serving
from benchmarks.games import script
from service.games.games import Games
from service.tournaments import links
from service.tournaments.tournaments import Tournaments

PLAYERS, ROUNDS = 200, 8
_SCORES = b"score0=300&score1=200"
_MOVE_PAUSE = 0.02


def run() -> None:
    with scratch_home() as home, serving(home) as port:
        asyncio.run(_play(home, port))


async def _play(home: Path, port: int) -> None:
    tournaments = Tournaments(Games(home))
    players = [{"name": str(number), "school": str(number % 20)} for number in range(PLAYERS)]
    id = tournaments.start("x", {"game": "kriskros", "seed": 0}, players).heading.id
    bursts = {}
    for round in range(1, ROUNDS + 1):
        tournament = tournaments.change(id, {"type": "round"})
        tables = list(enumerate(tournament.state.rounds[-1].tables, 1))
        paths = [links.table_path(tournament.heading, round, n, one.players) for n, one in tables]
        for place, _ in tables:
            tournaments.table_game(id, round, place)
        phones = [await Connection.open(port) for _ in paths]
        await phones[0].get(paths[0])  # the first look compiles the page
        started = time.perf_counter()
        burst = asyncio.gather(*map(_report, phones, paths))
        if round == ROUNDS - 1:
            beside = await _moves(port, burst)
        await burst
        bursts[round] = time.perf_counter() - started
    alone = await _moves(port, asyncio.ensure_future(asyncio.sleep(1)))
    if tournaments.get(id).state.rounds[-1].unfinished:
        sys.exit("results were lost")
    each = {round: seconds / len(paths) * 1000 for round, seconds in bursts.items()}
    print(
        "a result and its page, by round:", *(f"{ms:.1f}" for ms in each.values()), "ms;", end=" "
    )
    print(f"round {ROUNDS} costs {each[ROUNDS] / each[1]:.2f}× round 1")
    usual, during = statistics.median(alone), statistics.median(beside)
    print(f"a move: {usual * 1000:.1f} ms alone, {during * 1000:.1f} ms beside a burst", end=" ")
    print(f"({during / usual:.1f}×); the slowest {max(beside) * 1000:.0f} ms,", end=" ")
    print(f"{max(beside) / bursts[ROUNDS - 1]:.2f} of the burst")


async def _report(phone: Connection, path: str) -> None:
    await phone.post(path, _SCORES)
    await phone.get(path)
    phone.close()


async def _moves(port: int, until: asyncio.Future[Any]) -> list[float]:
    """The seconds that each took, in games outside the tournament."""
    device, seconds = await Device.open(port), []
    while not until.done():
        _, made = await device.send("/api/games", {"game": "kriskros", "players": ["A", "B"]})
        for seq, move in enumerate(script(0)):
            started, path = time.perf_counter(), f"/api/games/{made['game']['id']}/moves"
            await device.send(path, {"seq": seq, "move": move}, made["key"])
            seconds.append(time.perf_counter() - started)
            await asyncio.sleep(_MOVE_PAUSE)
            if until.done():
                break
    device.close()
    return seconds
