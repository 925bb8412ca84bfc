"""The files of a season's import, which count only together with its rulings.

They are written aside, under a token, inside the transaction that stores the rulings and that
token. Whoever uses the home next puts them in place if the token was committed, and else drops
them. The lock on rulings.db keeps two from doing so at once.
"""

import os
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from errno import EACCES
from pathlib import Path

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.files import copy_file, replacing, sync_folder, using
from lexicon.support.sqlite import connect_existing, explained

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


def finish_import(home: Path) -> None:
    if not (home / _STAGED).is_dir():
        return
    path = home / "rulings.db"
    with explained(path), closing(connect_existing(path)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        settle(home, connection)


def settle(home: Path, connection: sqlite3.Connection) -> None:
    """`connection` holds the lock. Every step can be stopped and run again."""
    if not (staged := home / _STAGED).is_dir():
        return
    import shutil  # slow to import

    # The table itself is undone with the first import of a store in an older format.
    known = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'season_imports'")
    tokens = connection.execute("SELECT token FROM season_imports") if known.fetchone() else []
    try:
        for (token,) in list(tokens):
            for draft in sorted((staged / token).glob("*/*")):
                target = home / draft.parent.name / draft.name
                copy_file(draft, target)
                sync_folder(target.parent)
        shutil.rmtree(staged)
    except OSError as error:
        path = error.filename or home
        raise SlovoError("season.unfinished", path=path, cause=os_cause(error)) from None
