"""100 games of Kris Kros at once on one server, each with its clock running and a follower.

Every move is sent by two devices at the same moment, so one of them must be told that it is stale.
Afterwards each stored game is compared with its script. The games first move at a brisk pace, and
then as fast as the server answers.
"""

import asyncio
import random
import statistics
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks._measure import scratch_home
from benchmarks._server import Device, serving
from rules.games.referee import Json
from rules.tiles import load_tile_set
from service.games.games import Games
from service.stores.store import Store

GAMES = 100
MOVES = 24
_PACED_MOVES = 8
_PACE = 3.0  # seconds between a game's moves: some ten times as fast as people play


@dataclass
class _Tally:
    latencies: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)


@dataclass
class _Table:
    port: int
    id: int
    key: str
    script: list[Json]

    async def play(self, moves: range, pace: float, tally: _Tally) -> None:
        await asyncio.sleep(pace * self.id / GAMES)
        devices = [await Device.open(self.port) for _ in range(2)]
        following = asyncio.create_task(self._follow(moves))
        for seq in moves:
            await asyncio.gather(*(self._move(device, seq, tally) for device in devices))
            await asyncio.sleep(pace)
        await following
        for device in devices:
            device.close()

    async def _move(self, device: Device, seq: int, tally: _Tally) -> None:
        started, body = time.perf_counter(), {"seq": seq, "move": self.script[seq]}
        status, _ = await device.send(f"/api/games/{self.id}/moves", body, self.key)
        tally.statuses[status] += 1
        if status == 200:
            tally.latencies.append(time.perf_counter() - started)

    async def _follow(self, moves: range) -> None:
        device, seq = await Device.open(self.port), moves.start
        while seq < moves.stop:
            seq = (await device.send(f"/api/games/{self.id}?after={seq}"))[1]["seq"]
        device.close()


def run() -> None:
    paced, flat_out = _Tally(), _Tally()
    with scratch_home() as home:
        with serving(home) as port:
            tables, seconds = asyncio.run(_play_all(port, paced, flat_out))
        # The server has been killed, so this is what a crash would have left.
        games = Games(home)
        stored = [
            [event["tiles"] for event in games.get(settings.id).events] for settings in tables
        ]
        commit = _bare_commit(home)
    whole = sum(s == [m["tiles"] for m in t.script] for s, t in zip(stored, tables, strict=True))
    statuses = paced.statuses + flat_out.statuses
    print(f"{GAMES} games at once, each move sent twice: {statuses[200]} recorded,", end=" ")
    print(f"{statuses[409]} told stale; {whole} games stored with no move lost or doubled")
    median, slow = (
        statistics.median(paced.latencies),
        statistics.quantiles(paced.latencies, n=20)[-1],
    )
    print(f"a move every {_PACE:g} s in each game: median {median * 1000:.1f} ms,", end=" ")
    print(f"95% within {slow * 1000:.1f} ms; {median / commit:.1f}× a bare durable commit")
    rate, median = len(flat_out.latencies) / seconds, statistics.median(flat_out.latencies)
    print(f"flat out: {rate:.0f} moves/s, median {median * 1000:.0f} ms in the queue and the move")
    if whole < GAMES or statuses != {200: GAMES * MOVES, 409: GAMES * MOVES}:
        sys.exit(f"moves were lost, doubled or refused: {dict(statuses)}")


async def _play_all(port: int, paced: _Tally, flat_out: _Tally) -> tuple[list[_Table], float]:
    device, tables = await Device.open(port), []
    for seed in range(GAMES):
        _, made = await device.send("/api/games", {"game": "kriskros", "players": ["A", "B"]})
        tables.append(_Table(port, made["game"]["id"], made["key"], script(seed)))
    device.close()
    await asyncio.gather(*(settings.play(range(_PACED_MOVES), _PACE, paced) for settings in tables))
    started = time.perf_counter()
    await asyncio.gather(
        *(settings.play(range(_PACED_MOVES, MOVES), 0, flat_out) for settings in tables)
    )
    return tables, time.perf_counter() - started


def script(seed: int) -> list[Json]:
    """Detached words of three tiles, all different."""
    counts = Counter(load_tile_set("kriskros").counts)
    del counts["h"]  # it may not follow a C
    letters, chance = sorted(counts.elements()), random.Random(seed)
    words: list[tuple[str, ...]] = []
    while len(set(words)) < MOVES:
        chance.shuffle(letters)
        words = [tuple(letters[3 * n : 3 * n + 3]) for n in range(MOVES)]
    return [
        {
            "type": "play",
            "tiles": [
                {"row": n // 4 * 2, "column": n % 4 * 4 + offset, "letter": letter, "blank": False}
                for offset, letter in enumerate(word)
            ],
        }
        for n, word in enumerate(words)
    ]


def _bare_commit(home: Path) -> float:
    store, seconds = Store(home / "bare.db", ["CREATE TABLE marks (n)"]), []
    for number in range(200):
        started = time.perf_counter()
        with store.writing() as db:
            db.execute("INSERT INTO marks VALUES (?)", (number,))
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)
