"""A full build beside a bare insert and index of the same rows."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks._measure import SLOVO, copy_downloads, cost_of
from service.stores.sources.editions import Editions

# The edition's three large tables: their rows, and the columns that the edition has indexed.
_TABLES = {
    "readings": ("SELECT * FROM readings ORDER BY lexeme", [0]),
    "forms": ("SELECT * FROM forms", [2]),
    "lexemes": ("SELECT * FROM lexemes", [1, 4]),
}


def run() -> None:
    with tempfile.TemporaryDirectory(prefix="slovo-") as folder:
        home = Path(folder)
        copy_downloads(home)
        before = os.times()
        cost = cost_of([SLOVO, "build"], home, Path(os.devnull))
        after = os.times()
        busy = sum(after[2:4]) - sum(before[2:4])
        edition = Editions(home).open()
        size = edition.path.stat().st_size / 1e6
        print(f"build: {cost.seconds:.0f} s on {busy / cost.seconds:.1f} cores,", end=" ")
        print(f"{cost.megabytes:.0f} MB of memory, {size:.0f} MB on disk")
        bare = {}
        for table, (query, indexed) in _TABLES.items():
            rows = edition.query(query)
            bare[table] = _bare_load(home / f"{table}.db", rows, indexed)
            print(f"bare insert and index of its {len(rows):,} {table}: {bare[table]:.1f} s")
        edition.close()
        print(f"ratio {cost.seconds / sum(bare.values()):.1f} (target at most 4);", end=" ")
        print(f"{cost.seconds / bare['readings']:.1f} against the readings alone")


def _bare_load(path: Path, rows: list[tuple[object, ...]], indexed: list[int]) -> float:
    """Rows that are already in memory, in one transaction, with SQLite's default settings."""
    columns = [f"c{number}" for number in range(len(rows[0]))]
    started = time.perf_counter()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(f"CREATE TABLE bare ({', '.join(columns)})")
        db.executemany(f"INSERT INTO bare VALUES ({', '.join('?' * len(columns))})", rows)
        for number in indexed:
            db.execute(f"CREATE INDEX by_{number} ON bare (c{number})")
    return time.perf_counter() - started
