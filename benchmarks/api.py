"""`/api/check` beside an empty plugin route, while a rebuild replaces the edition.

The two take turns of half a second on the same 50 connections, so both meet the same load.
The words are drawn from the whole edition, and a tenth are scrambled, which costs guesses and
other spellings. No answer is cached. Unlike `/api/ping`, a check skips Datasette's routing.
"""

import asyncio
import os
import random
import re
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, repeat
from pathlib import Path
from urllib.parse import quote

from benchmarks._measure import SLOVO, copy_downloads, scratch_home
from benchmarks._server import Connection, serving
from service.stores.sources.editions import Editions

CONNECTIONS = 50
_TURN = 0.5
_TURNS_AFTER = 4  # once the build is over
_WORDS = 300_000
# Leaving a source out makes the new edition differ from the old.
REBUILD = (SLOVO, "build", "--without", "morfflex")


def run(rebuild: Sequence[str] = REBUILD) -> None:
    with scratch_home() as home, serving(home) as port:
        copy_downloads(home)
        paths: dict[str, Iterator[str]] = {"empty": repeat("/api/ping"), "check": _checks(home)}
        environment = {**os.environ, "SLOVO_HOME": str(home)}
        quiet = subprocess.DEVNULL
        with subprocess.Popen(rebuild, env=environment, stdout=quiet, stderr=quiet) as build:
            load = _Load()
            asyncio.run(load.keep_up(port, paths, build))
        if build.returncode:
            sys.exit("the rebuild failed")
    rates = {name: load.answered[name] / load.seconds[name] for name in paths}
    print(
        f"{CONNECTIONS} connections for {sum(load.seconds.values()):.0f} s during a rebuild:",
        end=" ",
    )
    print(f"{load.errors} errors, answers from {len(load.editions)} editions")
    print(f"empty route {rates['empty']:.0f}/s, /api/check {rates['check']:.0f}/s;", end=" ")
    print(f"ratio {rates['check'] / rates['empty']:.2f} (target at least 0.5)")


class _Load:
    def __init__(self) -> None:
        self.answered = Counter[str]()
        self.seconds = defaultdict[str, float](float)
        self.errors = 0
        self.editions: set[bytes] = set()

    async def keep_up(
        self, port: int, paths: dict[str, Iterator[str]], build: subprocess.Popen[bytes]
    ) -> None:
        connections = [await Connection.open(port) for _ in range(CONNECTIONS)]
        remaining = _TURNS_AFTER
        while remaining:
            remaining -= build.poll() is not None
            for name, its_paths in paths.items():
                started = time.perf_counter()
                turns = (self._ask(each, its_paths, started + _TURN) for each in connections)
                self.answered[name] += sum(await asyncio.gather(*turns))
                self.seconds[name] += time.perf_counter() - started
        for connection in connections:
            connection.close()

    async def _ask(self, connection: Connection, paths: Iterator[str], until: float) -> int:
        answered = 0
        while time.perf_counter() < until:
            status, answer = await connection.get(next(paths))
            answered += status == 200
            self.errors += status != 200
            self.editions.update(re.findall(rb'"edition": "(\w+)"', answer))
        return answered


def _checks(home: Path) -> Iterator[str]:
    edition, chance = Editions(home).open(), random.Random(6)
    step = max(1, int(edition.meta["forms"]) // _WORDS)
    words = [form for (form,) in edition.query("SELECT form FROM forms WHERE id % ? = 0", step)]
    edition.close()
    chance.shuffle(words)
    words[::10] = ("".join(chance.sample(word, len(word))) for word in words[::10])
    return cycle([f"/api/check?word={quote(word)}" for word in words])
