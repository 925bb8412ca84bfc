"""The files of a season's import, which count only together with its rulings.

They are staged under a token, inside the transaction that stores the rulings and that token.
Those whose token was never committed are dropped.
"""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext
from errno import EACCES
from functools import partial
from pathlib import Path

from lexicon.support.files import replacing, sync_folder, using
from lexicon.support.sqlite import connect_existing, explained
from service.stores.staged import finish, put_in_place

_STAGED = ".importing"


def stage(home: Path, token: str, files: Mapping[str, bytes]) -> None:
    """`files` are by `FOLDER/NAME`. A folder that would refuse one stops the import here."""
    for name, content in files.items():
        draft, folder = home / _STAGED / token / name, (home / name).parent
        with using(folder):
            folder.mkdir(exist_ok=True)
            if not os.access(folder, os.W_OK):
                raise OSError(EACCES, "")
            draft.parent.mkdir(parents=True, exist_ok=True)
            with replacing(draft) as file:
                file.write(content)
        for parent in draft.parents[:4]:
            sync_folder(parent)


def finish_import(home: Path, locked: sqlite3.Connection | None = None) -> None:
    """`locked` is the caller's connection to rulings.db, if it holds the lock already."""
    lock = partial(nullcontext, locked) if locked else partial(_lock, home / "rulings.db")
    finish(home / _STAGED, lock, partial(_put_committed, home), "season.unfinished")


@contextmanager
def _lock(path: Path) -> Iterator[sqlite3.Connection]:
    with explained(path), closing(connect_existing(path)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection


def _put_committed(home: Path, connection: sqlite3.Connection) -> None:
    # The table itself is undone with the first import of a store in an older format.
    if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'season_imports'").fetchone():
        for (token,) in connection.execute("SELECT token FROM season_imports").fetchall():
            if (files := home / _STAGED / token).is_dir():
                put_in_place(files, home)
