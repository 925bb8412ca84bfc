"""Storing a season's package: its rulings in rulings.db and its files in the home, all or none."""

import json
import secrets
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from lexicon.support.fields import timestamp
from rules.words.rulings import Ruling
from service.stores.committee.rulings import Rulings, insert, mark_revoked
from service.stores.committee.season_files import finish_import, stage


class Imported(NamedTuple):
    ruleset: str  # its name
    made_at: str
    imported_at: str
    fingerprint: str  # the sender's
    files: dict[str, str]


class Merged(NamedTuple):
    """What a package's rulings come to in a home."""

    packaged: list[Ruling]  # in the package's order; the id of a new one is 0
    revoked: list[Ruling]  # those in force here that the package revokes
    revoked_here: list[Ruling]  # those in force there that stay revoked
    local: list[Ruling]  # those that the package does not have


def merge(stored: Sequence[Ruling], packaged: Sequence[Ruling]) -> Merged:
    """A ruling is known by its subject and date. Nothing revoked here comes back."""

    def key(one: Ruling) -> tuple[str, ...]:
        return *one[1:5], one.word_class, one.gender, one.made_at

    unmatched: dict[tuple[str, ...], deque[Ruling]] = defaultdict(deque)
    for ruling in stored:
        unmatched[key(ruling)].append(ruling)
    merged = Merged([], [], [], [])
    for ruling in packaged:
        if candidates := unmatched.get(key(ruling)):
            ours = candidates.popleft()
            if ruling.revoked_at and not ours.revoked_at:
                merged.revoked.append(ours := ruling._replace(id=ours.id))
            elif ours.revoked_at and not ruling.revoked_at:
                merged.revoked_here.append(ours)
            ruling = ours
        merged.packaged.append(ruling)
    known = {ruling.id for ruling in merged.packaged}
    merged.local.extend(ruling for ruling in stored if ruling.id not in known)
    return merged


class Seasons:
    def __init__(self, home: Path) -> None:
        self._home = home
        self.store = Rulings(home).store

    def imported(self) -> list[Imported]:
        """Oldest first."""
        query = f"SELECT {', '.join(Imported._fields)} FROM season_imports ORDER BY id"
        with self.store.reading() as connection:
            rows = connection.execute(query).fetchall()
        return [Imported(*row)._replace(files=json.loads(row["files"])) for row in rows]

    def add(self, about: Imported, rulings: Sequence[Ruling], files: Mapping[str, bytes]) -> None:
        """The rulings keep the package's order, and come before all that were made here."""
        token = secrets.token_hex(8)
        try:
            with self.store.writing() as connection:
                finish_import(self._home, connection)
                number = connection.execute(
                    "INSERT INTO season_imports VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                    (*about._replace(imported_at=timestamp())[:-1], json.dumps(about.files), token),
                ).lastrowid
                rows = connection.execute(
                    f"SELECT {', '.join(Ruling._fields)} FROM ordered_rulings ORDER BY place, id"
                )
                merged = merge([Ruling(*row) for row in rows], rulings)
                for ruling in merged.revoked:
                    mark_revoked(connection, ruling)
                for position, ruling in enumerate(merged.packaged):
                    connection.execute(
                        "INSERT OR REPLACE INTO packaged_rulings VALUES (?, ?)",
                        (ruling.id or insert(connection, ruling).id, f"0{number:06}{position:07}"),
                    )
                connection.execute("UPDATE version SET token = ?", [token])
                stage(self._home, token, files)
        finally:
            finish_import(self._home)
