"""Runs a command many times, each in a copy of a folder, and kills it at another step each time.

A step is an SQL statement, or a file operation in that folder. Use it as
`python -m tests.support.killing FOLDER KILLS ARGUMENT...`, where FOLDER/home is the home. It
leaves FOLDER-whole, where the command ran to its end, and FOLDER-killed-STEP.
"""

import os
import random
import shutil
import signal
import sqlite3
import sys
from pathlib import Path

from service.cli.main import run
from service.stores import store

_FILE_EVENTS = ("open", "os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.chmod")
_NOT_STORES = ("editions", ".tables.db", ":memory:")


class Steps:
    def __init__(self):
        self.taken, self.fatal, self.folder = [], None, None
        sys.addaudithook(self._audit)
        self._connect, sqlite3.connect = sqlite3.connect, self.connect

    def step(self, what):
        if len(self.taken) == self.fatal:
            os.kill(os.getpid(), signal.SIGKILL)
        self.taken.append(what)

    def connect(self, database, *arguments, **options):
        connection = self._connect(database, *arguments, **options)
        if not any(name in str(database) for name in _NOT_STORES):
            # With so small a cache, a transaction changes the file long before it commits.
            connection.execute("PRAGMA cache_size = 1")
            connection.set_trace_callback(lambda sql: self.step(" ".join(sql.split()[:3])))
        return connection

    def _audit(self, event, arguments):
        if self.folder and event in _FILE_EVENTS:
            path = str(arguments[0])
            if path.startswith(self.folder) or not path.startswith("/"):
                self.step(event)

    def run(self, original, name, arguments, fatal=None):
        folder = shutil.copytree(original, f"{original}-{name}")
        os.chdir(folder)
        os.environ["SLOVO_HOME"] = f"{folder}/home"
        self.taken, self.fatal, self.folder = [], fatal, folder
        status = run(arguments)
        self.folder = None
        return status


def chosen(taken, kills):
    """Each side of every rename and commit, and a seeded choice of the other steps."""
    turning = [n for n, what in enumerate(taken) if what in ("os.rename", "COMMIT")]
    others = random.Random(14).sample(range(len(taken)), min(kills, len(taken)))
    return sorted({0, *others, *turning, *(n + 1 for n in turning)} - {len(taken)})


def main(original, kills, *arguments):
    # A store that was just written is read again. Were that left to timing, runs would differ.
    store._FINE_GRAIN_NS = store._COARSE_GRAIN_NS = 2**63
    steps = Steps()
    steps.run(Path(original), "warm", arguments)  # fills this process's caches
    assert steps.run(Path(original), "whole", arguments) == 0
    for fatal in chosen(steps.taken, int(kills)):
        if not (child := os.fork()):
            os._exit(steps.run(Path(original), f"killed-{fatal}", arguments, fatal))
        assert os.waitpid(child, 0)[1] == signal.SIGKILL


if __name__ == "__main__":
    main(*sys.argv[1:])
