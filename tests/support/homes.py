"""What a home or a backup holds, for comparing two of them."""

import re
import sqlite3
from contextlib import closing

from service.stores.backup_manifest import files_in
from service.stores.pending import finish_restore

_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z]+|\b\d{19}\b")


def contents(folder):
    """Each store's rows without their times, and each other file's bytes."""
    finish_restore(folder)
    files = files_in(folder).items()
    return {
        name: _rows(path) if path.suffix == ".db" else path.read_bytes() for name, path in files
    }


def _rows(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [_TIME.sub("", line) for line in db.iterdump() if line.startswith("INSERT")]


def crash_while_writing(path):
    """Leave the store as a killed writer does: half changed, with the journal that undoes it."""
    journal = path.with_name(f"{path.name}-journal")
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("BEGIN")
        db.execute("CREATE TABLE half AS SELECT zeroblob(500000)")
        left = {file: file.read_bytes() for file in (path, journal)}
    for file, content in left.items():
        file.write_bytes(content)
