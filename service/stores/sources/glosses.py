"""The meanings of words, in lists.db. A gloss holds under every ruleset and decides nothing."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from lexicon.support.digests import digest_of
from lexicon.support.errors import SlovoError
from lexicon.support.fields import MAX_NAME, checked_text, timestamp
from service.stores.sources.lists_schema import open_store

MAX_GLOSSES = 200_000  # of all imported files together; the pocket judge carries every one

# The last row for a word counts: imported files outrank lists, and the newer the older.
_RANKED = """
SELECT word, gloss FROM (
    SELECT 0 AS tier, id, word, gloss FROM closed_lists CROSS JOIN list_glosses ON list = id {0}
    UNION ALL
    SELECT 1, id, word, gloss FROM gloss_sets CROSS JOIN glosses ON gloss_set = id {0}
) ORDER BY tier, id
"""
_ASKED = _RANKED.format("AND word IN (SELECT value FROM json_each(?1))")


class GlossSet(NamedTuple):
    """The glosses of one imported file."""

    id: int
    name: str
    word_count: int
    origin: str
    imported_at: str
    checksum: str


class Glosses:
    def __init__(self, home: Path) -> None:
        self.store = open_store(home)

    def of(self, forms: Iterable[str]) -> dict[str, str]:
        """The gloss of each of the lower-case forms that has one, from a file or from a list."""
        with self.store.reading() as connection:
            return dict(connection.execute(_ASKED, [json.dumps(list(forms))]).fetchall())

    def all(self) -> dict[str, str]:
        with self.store.reading() as connection:
            return dict(connection.execute(_RANKED.format("")).fetchall())

    def exist(self) -> bool:
        sql = "SELECT 1 FROM glosses UNION ALL SELECT 1 FROM list_glosses LIMIT 1"
        if not self.store.revision():
            return False
        with self.store.reading() as connection:
            return bool(connection.execute(sql).fetchone())

    def sets(self) -> list[GlossSet]:
        """Oldest first."""
        with self.store.reading() as connection:
            rows = connection.execute("SELECT * FROM gloss_sets ORDER BY id")
            return [GlossSet(*row) for row in rows]

    def add(self, name: str, glosses: Mapping[str, str], *, origin: str = "") -> GlossSet:
        """A file imported again replaces its identical copy."""
        name = checked_text(name, "list_name", MAX_NAME)
        origin = checked_text(origin[-MAX_NAME:], "list_name", MAX_NAME, required=False)
        rows = sorted(glosses.items())
        fields = (name, len(rows), origin, timestamp(), digest_of(rows))
        with self.store.writing() as connection:
            connection.execute("DELETE FROM gloss_sets WHERE checksum = ?", fields[-1:])
            stored = connection.execute("SELECT total(word_count) FROM gloss_sets").fetchone()[0]
            if stored + len(rows) > MAX_GLOSSES:
                raise SlovoError("glosses.too_many", limit=MAX_GLOSSES)
            cursor = connection.execute("INSERT INTO gloss_sets VALUES (NULL, ?,?,?,?,?)", fields)
            added = GlossSet(cursor.lastrowid or 0, *fields)
            connection.executemany(
                "INSERT INTO glosses VALUES (?, ?, ?)", ((added.id, *row) for row in rows)
            )
        return added

    def remove(self, set_id: int) -> GlossSet:
        removed = next((each for each in self.sets() if each.id == set_id), None)
        if removed is None:
            raise SlovoError("glosses.no_such_set", id=set_id)
        with self.store.writing() as connection:
            connection.execute("DELETE FROM gloss_sets WHERE id = ?", [set_id])
        return removed
