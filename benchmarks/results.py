"""A tournament of 200 on one server: what a result costs by round, and a move beside a burst.

In each round a quarter of the tables have a game, and all 100 phones report at once.
The moves are timed in one more round, so that their own cost is not counted as the results'.
"""

import asyncio
import statistics
import sys
import time
from pathlib import Path
from typing import Any

import psutil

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
    costs, (server,) = {}, psutil.Process().children()
    for round in range(1, ROUNDS + 2):
        tournament = tournaments.change(id, {"type": "round"})
        tables = list(enumerate(tournament.state.rounds[-1].tables, 1))
        paths = [links.table_path(tournament.heading, round, n, one.players) for n, one in tables]
        for place, _ in tables[::4]:
            tournaments.table_game(id, round, place)
        phones = [await Connection.open(port) for _ in paths]
        await phones[0].get(paths[0])  # the first look compiles the page
        started, spent = time.perf_counter(), sum(server.cpu_times()[:2])
        burst = asyncio.gather(*map(_report, phones, paths))
        if round <= ROUNDS:
            await burst
            costs[round] = (sum(server.cpu_times()[:2]) - spent) / len(paths)
        else:
            beside, length = await _moves(port, burst), time.perf_counter() - started
    alone = await _moves(port, asyncio.ensure_future(asyncio.sleep(1)))
    if tournaments.get(id).state.rounds[-1].unfinished:
        sys.exit("results were lost")
    print("the server's time for a result and its page, by round:", end=" ")
    print(*(f"{seconds * 1000:.1f}" for seconds in costs.values()), "ms;", end=" ")
    print(f"round {ROUNDS} costs {costs[ROUNDS] / costs[1]:.2f}× round 1")
    usual, during = statistics.median(alone), statistics.median(beside)
    print(f"a move: {usual * 1000:.1f} ms alone, {during * 1000:.1f} ms beside a burst", end=" ")
    print(f"({during / usual:.1f}×); the slowest {max(beside) * 1000:.0f} ms,", end=" ")
    print(f"{max(beside) / length:.2f} of the burst")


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
