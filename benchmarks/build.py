"""A full build beside a bare insert and index of the same rows."""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks._measure import SLOVO, cost_of
from service.editions import Editions
from service.home import default_home


def run() -> None:
    with tempfile.TemporaryDirectory(prefix="slovo-") as folder:
        home = Path(folder)
        if (downloads := default_home() / "cache" / "sources").exists():
            shutil.copytree(downloads, home / "cache" / "sources")
        before = os.times()
        cost = cost_of([SLOVO, "build"], home, Path(os.devnull))
        after = os.times()
        busy = sum(after[2:4]) - sum(before[2:4])
        edition = Editions(home).open()
        rows = edition.query(
            "SELECT form, lemma, feature_set FROM readings"
            " JOIN lexemes ON lexemes.id = lexeme ORDER BY lexeme"
        )
        edition.close()
        bare = _bare_load(home / "bare.db", rows)
        print(f"build: {cost.seconds:.0f} s on {busy / cost.seconds:.1f} cores,", end=" ")
        print(
            f"{cost.megabytes:.0f} MB of memory, {edition.path.stat().st_size / 1e6:.0f} MB on disk"
        )
        print(f"bare insert and index of its {len(rows):,} readings: {bare:.1f} s;", end=" ")
        print(f"ratio {cost.seconds / bare:.1f} (target at most 6)")


def _bare_load(path: Path, rows: list[tuple[str, str, int]]) -> float:
    """Rows that are already in memory, in headword order, with SQLite's default settings."""
    started = time.perf_counter()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE readings (form TEXT, lemma TEXT, feature_set INTEGER)")
        db.executemany("INSERT INTO readings VALUES (?, ?, ?)", rows)
        db.execute("CREATE INDEX by_form ON readings (form)")
    return time.perf_counter() - started
