"""How long a live move takes while eight devices upload game records without a pause."""

import asyncio
import statistics
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks._measure import scratch_home
from benchmarks._server import Device, serving
from benchmarks.games import script
from service.games.board.records import export_game
from service.games.games import Games

UPLOADERS = 8
_START = {"game": "kriskros", "players": ["A", "B"], "turn_seconds": 0}
_PAUSE = 0.02


def run() -> None:
    with scratch_home() as home:
        records = {
            "a whole game": (_record(home, 0), 6),
            "a game with 400 undos": (_record(home, 400), 1),
        }
        with serving(home) as port:
            asyncio.run(_compare(port, records))


def _record(home: Path, undos: int) -> bytes:
    games, plays = Games(home), script(0)
    events = plays + [{"type": "undo"}, plays[-1]] * undos
    return export_game(games.add("kriskros", games.start(_START).setup, events), "en").encode()


async def _compare(port: int, records: dict[str, tuple[bytes, int]]) -> None:
    device = await Device.open(port)
    for name, (record, times) in records.items():
        alone = statistics.median(await _moves(device, asyncio.create_task(asyncio.sleep(3))))
        started = time.perf_counter()
        uploads = asyncio.gather(*(_upload(port, record, times) for _ in range(UPLOADERS)))
        beside = await _moves(device, uploads)
        each = (time.perf_counter() - started) / (UPLOADERS * times)
        median = statistics.median(beside)
        print(
            f"{UPLOADERS} imports at once of {name} ({len(record) // 1000} kB, {each:.2f} s each):"
        )
        print(
            f"  a move takes {median * 1e3:.1f} ms, {median / alone:.1f}× its time alone;", end=" "
        )
        print(f"the slowest of {len(beside)} took {max(beside) * 1e3:.0f} ms")
    device.close()


async def _moves(device: Device, until: asyncio.Future[Any]) -> list[float]:
    """The time of each move of a game in which one play is made and undone by turns."""
    _, made = await device.send("/api/games", _START)
    path, moves = f"/api/games/{made['game']['id']}/moves", (script(1)[0], {"type": "undo"})
    seconds: list[float] = []
    while not until.done():
        started, seq = time.perf_counter(), len(seconds)
        status, answer = await device.send(path, {"seq": seq, "move": moves[seq % 2]}, made["key"])
        if status != 200:
            sys.exit(f"a move was refused: {answer}")
        seconds.append(time.perf_counter() - started)
        await asyncio.sleep(_PAUSE)
    await until
    return seconds


async def _upload(port: int, record: bytes, times: int) -> None:
    device = await Device.open(port)
    for _ in range(times):
        status, answer = await device.send("/api/games/import", record)
        if status != 201:
            sys.exit(f"an import was refused: {answer}")
    device.close()
