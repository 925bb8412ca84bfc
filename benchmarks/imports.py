"""A live move and a check beside eight imports of long GCG records, against their time alone."""

import http.client
import json
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median, quantiles
from typing import Any

from benchmarks._measure import scratch_home
from benchmarks._server import serving
from service.games.board.records import export_game
from service.games.games import Games

IMPORTS = 8
EVENTS = 2000  # of each record: a play and its undo, over and over
_GAME = {"game": "scrabble", "players": ["A", "B"]}
_PLAY = {"type": "play", "position": "8H", "word": "kostel"}
_PAUSE = 0.02


def run() -> None:
    with scratch_home() as home, serving(home) as port:
        record, game = _long_record(Games(home)), _send(port, "/api/games", _GAME)
        path, seq = f"/api/games/{game['game']['id']}/moves", 0

        def move() -> None:
            nonlocal seq
            body = {"seq": seq, "move": {"type": "undo"} if seq % 2 else _PLAY}
            seq = _send(port, path, body, game["key"])["seq"]

        acts = {"a move": move, "a check": lambda: _send(port, "/api/check?word=nesu")}
        alone = _timed(acts, threading.Event(), rounds=100)
        started, done = time.perf_counter(), threading.Event()
        with ThreadPoolExecutor(IMPORTS + 1) as pool:
            timing = pool.submit(_timed, acts, done)
            try:
                list(pool.map(lambda _: _send(port, "/api/games/import", record), range(IMPORTS)))
            finally:
                done.set()
        seconds = time.perf_counter() - started
    print(f"{IMPORTS} imports of {len(record) / 1e3:.0f} kB at once took {seconds:.1f} s")
    for name, beside in timing.result().items():
        slow = quantiles(beside, n=20, method="inclusive")[-1]
        print(f"{name}: {median(beside) * 1e3:.1f} ms, 95% within {slow * 1e3:.0f} ms;", end=" ")
        print(f"{median(beside) / median(alone[name]):.1f} × its time alone")


def _long_record(games: Games) -> bytes:
    game = games.move(games.move(games.start(_GAME).id, _PLAY).id, {"type": "undo"})
    *start, play, undo, last = export_game(game, "en").splitlines(keepends=True)
    return "".join([*start, *[play, undo] * (EVENTS // 2), last]).encode()


def _timed(
    acts: dict[str, Callable[[], object]], done: threading.Event, rounds: int = 5000
) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {name: [] for name in acts}
    for number in range(rounds):
        if done.wait(_PAUSE) and number > 1:
            break
        for name, act in acts.items():
            started = time.perf_counter()
            act()
            seconds[name].append(time.perf_counter() - started)
    return seconds


def _send(port: int, path: str, body: object = None, key: str = "") -> Any:
    content = body if isinstance(body, bytes | None) else json.dumps(body).encode()
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        headers = {"authorization": f"Bearer {key}"} if key else {}
        connection.request("GET" if body is None else "POST", path, content, headers)
        answer = connection.getresponse()
        if answer.status >= 400:
            sys.exit(f"{path}: {answer.read().decode()}")
        return json.load(answer)
