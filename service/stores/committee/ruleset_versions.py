"""ruleset_versions.db: what the clubs' rulesets said before they were changed or deleted."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import timestamp
from lexicon.support.settings import read_toml
from rules.tiles import content_of, tile_set_from
from rules.words import BUILT_IN, Ruleset
from rules.words.loading import ruleset_from
from service.stores.committee.rulesets import readable_rulesets
from service.stores.store import Store

_SCHEMA = """
CREATE TABLE versions (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    since TEXT NOT NULL,
    code TEXT NOT NULL,
    settings TEXT NOT NULL,
    tiles TEXT NOT NULL
)
"""
_DELETED = """
CREATE TABLE deleted (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    title TEXT NOT NULL,
    deleted_at TEXT NOT NULL,
    content BLOB NOT NULL,
    restored INTEGER NOT NULL DEFAULT 0
)
"""
_NO_FILE = (*BUILT_IN, "common")
_LATEST = "SELECT name, code, since, max(id) FROM versions GROUP BY name"


class Version(NamedTuple):
    since: str
    ruleset: Ruleset


class Deleted(NamedTuple):
    id: int
    name: str
    ruleset: str  # its id, under which its rulings and lists stay
    title: str
    deleted_at: str
    content: bytes  # its file


def files_of(home: Path, rules: str | Path) -> list[Path]:
    """The file of a ruleset that loads, and then those that it extends. A built-in has none."""
    if str(rules).lower() in BUILT_IN:
        return []
    paths = [rules if isinstance(rules, Path) else home / "rulesets" / f"{rules}.toml"]
    while (parent := read_toml(paths[-1]).get("extends", "common")).lower() not in _NO_FILE:
        paths.append(paths[-1].parent / parent)
    return paths


class RulesetVersions:
    def __init__(self, home: Path) -> None:
        self._home = home
        self.store = Store(home / "ruleset_versions.db", [_SCHEMA, _DELETED])

    def note(self, ruleset: Ruleset) -> None:
        """Keep it, if it is new and one of the home's own. No verdict may fail for this."""
        with suppress(SlovoError, OSError):
            with self.store.reading() as connection:
                if any(row["code"] == ruleset.fingerprint for row in connection.execute(_LATEST)):
                    return
            for name, own in readable_rulesets(self._home).items():
                if name not in BUILT_IN and own.fingerprint == ruleset.fingerprint:
                    self._add(name, own)

    def at(self, name: str, moment: str) -> Version | None:
        """The version of that moment, or else the first one that was kept."""
        query = """SELECT * FROM versions WHERE name = ?
            ORDER BY CASE WHEN since < ? THEN -id ELSE id END LIMIT 1"""
        with self.store.reading() as connection:
            if not (row := connection.execute(query, (name, moment)).fetchone()):
                return None
        settings = json.loads(row["settings"])
        tiles = tile_set_from(settings["tiles"], json.loads(row["tiles"]))
        return Version(row["since"], ruleset_from(settings, tiles))

    def keep_deleted(self, name: str, ruleset: str, title: str, content: bytes) -> None:
        with self.store.writing() as connection:
            row = name, ruleset, title, timestamp(), content
            connection.execute("INSERT INTO deleted VALUES (NULL, ?, ?, ?, ?, ?, 0)", row)

    def deleted(self) -> list[Deleted]:
        """Those that have not been restored, the latest first."""
        columns = ", ".join(Deleted._fields)
        query = f"SELECT {columns} FROM deleted WHERE NOT restored ORDER BY id DESC"
        with self.store.reading() as connection:
            return [Deleted(*row) for row in connection.execute(query)]

    def mark_restored(self, number: int) -> None:
        with self.store.writing() as connection:
            connection.execute("UPDATE deleted SET restored = 1 WHERE id = ?", [number])

    def _add(self, name: str, ruleset: Ruleset) -> None:
        """It counts from when its files were saved, unless their times cannot be right."""
        saved = max(path.stat().st_mtime for path in files_of(self._home, name))
        since = min(timestamp(datetime.fromtimestamp(saved, UTC)), timestamp())
        content = json.dumps(ruleset.settings), json.dumps(content_of(ruleset.tile_set))
        with self.store.writing() as connection:
            latest = {row["name"]: row["since"] for row in connection.execute(_LATEST)}
            if latest.get(name, "") >= since:
                since = timestamp()
            connection.execute(
                "INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?)",
                (name, since, ruleset.fingerprint, *content),
            )
