"""The families that dictionaries have spoken of since an edition was built.

A family here replaces the edition's whole family. The file is a cache: it can be made again
from the stored pages.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path

from lexicon.edition.layout import FORM, SPELLED_OUT
from lexicon.edition.lexeme_file import LexemeFile, as_json
from lexicon.lexemes import Lexeme


class Supplement(LexemeFile):
    def __init__(self, path: Path, edition_stamp: int = 0) -> None:
        super().__init__(path)
        self._edition_stamp = edition_stamp
        if not path.exists():
            self._create()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=30, isolation_level=None)

    @property
    def stamp(self) -> int:
        """Of the last dictionary answer that it, or else the edition, takes in."""
        rows = self.query("SELECT value FROM meta WHERE key = 'stamp'")
        return max(int(rows[0][0]) if rows else 0, self._edition_stamp)

    def families(self, among: Iterable[str] | None = None) -> list[str]:
        if among is None:
            rows = self.query("SELECT family FROM families")
        else:
            sql = "SELECT family FROM families WHERE family IN (SELECT value FROM json_each(?))"
            rows = self.query(sql, as_json(among))
        return [family for (family,) in rows]

    def digest(self) -> str:
        """A hash of the families' readings, kept until they change. Empty if there are none."""
        from hashlib import sha256  # slow to import

        with self.explained(), self.connection as connection:
            if kept := self.query("SELECT value FROM meta WHERE key = 'digest'"):
                return str(kept[0][0])
            connection.execute("BEGIN IMMEDIATE")
            families = sorted(self.families())
            hashed = sha256(repr(families).encode())
            for row in connection.execute(
                "SELECT form, lemma, base, t.packed, f.packed FROM readings"
                " JOIN lexemes AS l ON l.id = lexeme JOIN traits AS t ON t.id = l.traits"
                " JOIN feature_sets AS f ON f.id = feature_set ORDER BY 1, 2, 3, 4, 5"
            ):
                hashed.update(repr(row).encode())
            digest = f"sha256:{hashed.hexdigest()}" if families else ""
            connection.execute("INSERT OR REPLACE INTO meta VALUES ('digest', ?)", (digest,))
        return digest

    def forms(self) -> list[str]:
        return [form for (form,) in self.query("SELECT DISTINCT form FROM readings")]

    def replace(self, families: Mapping[str, Iterable[Lexeme]], stamp: int) -> None:
        """Put these lexemes in place of all that their families had, in one transaction."""
        from lexicon.edition.catalogue import LEXEME_COLUMNS, Catalogue  # slow to import

        members = "l.lemma = ?1 AND l.base = '' OR l.base = ?1 AND l.base != ''"
        with self.explained(), self.connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            catalogue = Catalogue(connection)
            for family, lexemes in families.items():
                for sql in (
                    "INSERT OR IGNORE INTO families VALUES (?1)",
                    "DELETE FROM readings WHERE (form, lexeme) IN"
                    f" (SELECT {FORM}, l.id FROM {SPELLED_OUT} WHERE {members})",
                    f"DELETE FROM lexemes AS l WHERE {members}",
                ):
                    connection.execute(sql, (family,))
                for row in [catalogue.row(lexeme) for lexeme in lexemes]:
                    sql = f"INSERT INTO lexemes ({LEXEME_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
                    connection.execute(
                        f"INSERT OR IGNORE INTO readings SELECT {FORM}, l.id, s.feature_set"
                        f" FROM {SPELLED_OUT} WHERE l.id = ?",
                        (connection.execute(sql, row).lastrowid,),
                    )
            connection.execute("DELETE FROM meta WHERE key = 'digest'")
            connection.execute("INSERT OR REPLACE INTO meta VALUES ('stamp', ?)", (stamp,))

    def _create(self) -> None:
        """Under a lock, and by renaming, so that nobody meets a file without its tables."""
        from filelock import FileLock

        from lexicon.edition import schema  # slow to import

        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(".draft")
        with FileLock(self.path.with_suffix(".lock")), self.explained():
            if self.path.exists():
                return
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
                connection.execute("PRAGMA journal_mode = OFF")
                connection.execute("PRAGMA synchronous = OFF")
                schema.create_lexeme_tables(connection)
                schema.index_lexemes(connection)
                connection.execute("CREATE TABLE families (family TEXT PRIMARY KEY) WITHOUT ROWID")
            draft.replace(self.path)
