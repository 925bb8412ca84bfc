"""A live move and a check beside eight imports of long GCG records, against their time alone."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from statistics import median, quantiles
from typing import Any

from benchmarks._measure import scratch_home
from benchmarks._server import Device, serving
from rules.games.referee import Json
from service.games.board.records import export_game
from service.games.games import Games

IMPORTS = 8
EVENTS = 2000  # of each record: a play and its undo, over and over
_GAME = {"game": "scrabble", "players": ["A", "B"]}
_PLAY = {"type": "play", "position": "8H", "word": "kostel"}
_PAUSE = 0.02


def run() -> None:
    with scratch_home() as home, serving(home) as port:
        asyncio.run(_compare(port, _long_record(Games(home))))


async def _compare(port: int, record: bytes) -> None:
    game = await _send(port, "/api/games", _GAME | {"turn_seconds": 3600})
    path, seq = f"/api/games/{game['game']['id']}/moves", 0

    async def move() -> None:
        nonlocal seq
        # These can be repeated for ever, as a visitor's undos cannot.
        body = {"seq": seq, "move": {"type": "resume" if seq % 2 else "pause"}}
        seq = (await _send(port, path, body, game["key"]))["seq"]

    acts: dict[str, Callable[[], Awaitable[object]]] = {
        "a move": move,
        "a check": lambda: _send(port, "/api/check?word=nesu"),
    }
    alone = await _timed(acts, asyncio.create_task(asyncio.sleep(3)))
    started = time.perf_counter()
    imports = asyncio.gather(*(_send(port, "/api/games/import", record) for _ in range(IMPORTS)))
    timings = await _timed(acts, imports)
    seconds = time.perf_counter() - started
    print(f"{IMPORTS} imports of {len(record) / 1e3:.0f} kB at once took {seconds:.1f} s")
    for name, beside in timings.items():
        slow = quantiles(beside, n=20, method="inclusive")[-1]
        print(f"{name}: {median(beside) * 1e3:.1f} ms, 95% within {slow * 1e3:.0f} ms;", end=" ")
        print(f"{median(beside) / median(alone[name]):.1f} × its time alone")


def _long_record(games: Games) -> bytes:
    game = games.move(games.move(games.start(_GAME).id, _PLAY).id, {"type": "undo"})
    *start, play, undo, last = export_game(game, "en").splitlines(keepends=True)
    return "".join([*start, *[play, undo] * (EVENTS // 2), last]).encode()


async def _timed(
    acts: dict[str, Callable[[], Awaitable[object]]], until: asyncio.Future[Any]
) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {name: [] for name in acts}
    while not until.done():
        for name, act in acts.items():
            started = time.perf_counter()
            await act()
            seconds[name].append(time.perf_counter() - started)
        await asyncio.sleep(_PAUSE)
    await until
    return seconds


async def _send(port: int, path: str, body: Json | bytes | None = None, key: str = "") -> Json:
    with closing(await Device.open(port)) as device:
        status, answer = await device.send(path, body, key)
    if status >= 400:
        sys.exit(f"{path}: {answer}")
    return answer
