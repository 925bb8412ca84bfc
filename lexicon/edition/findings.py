"""What a closed list says of each headword, and the headwords recovered from it.

It is a small database that is held in memory, so its file may go at any time.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lexicon.edition.layout import FORM, SPELLED_OUT
from lexicon.edition.lexeme_file import LexemeFile, Match, Profile, as_json
from lexicon.lexemes import Lexeme

_MANY = 500  # names, from which it pays to load them all and ask only about those that are there


class Finding(NamedTuple):
    lemma: str
    base: str
    word_class: str  # as `class_of` gives it
    held: bool  # else the list has none of the forms
    forms: str  # those that it rests on, with spaces between
    is_news: bool  # else it only confirms a well-founded headword


def class_of(profile: Profile) -> str:
    """With the lemma and the base it tells a headword: the word class, and a noun's gender."""
    word_class, gender = profile.analyses[0].features[:2]
    return f"{word_class} {gender}" if word_class == "noun" else word_class


class Findings(LexemeFile):
    def __init__(self, content: bytes) -> None:
        super().__init__(Path("findings"))
        self.content = content

    @classmethod
    def of(cls, findings: Iterable[Finding], recovered: Iterable[Lexeme]) -> "Findings":
        from lexicon.edition import schema  # these two are slow to import
        from lexicon.edition.catalogue import LEXEME_COLUMNS, Catalogue

        ordered = sorted(findings)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
            schema.create_lexeme_tables(db)
            db.execute(
                f"CREATE TABLE findings ({', '.join(Finding._fields)},"
                " PRIMARY KEY (lemma, base, word_class)) WITHOUT ROWID"
            )
            db.execute("BEGIN")
            db.executemany("INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?)", ordered)
            rows = [*map(Catalogue(db).row, recovered)]
            db.executemany(f"INSERT INTO lexemes ({LEXEME_COLUMNS}) VALUES (?,?,?,?,?,?,?)", rows)
            db.execute(
                f"INSERT OR IGNORE INTO readings SELECT {FORM}, l.id, s.feature_set"
                f" FROM {SPELLED_OUT}"
            )
            digest = zlib.crc32(repr((ordered, rows)).encode())
            db.execute("INSERT INTO meta VALUES ('digest', ?)", (digest,))
            db.execute("COMMIT")
            return cls(db.serialize())

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(":memory:")
        connection.deserialize(self.content)
        return connection

    @property
    def digest(self) -> str:
        """Equal wherever the same was found."""
        return str(self.query("SELECT value FROM meta WHERE key = 'digest'")[0][0])

    def about(self, lemmas: Iterable[str]) -> Iterator[Finding]:
        sql = "SELECT * FROM findings WHERE lemma IN (SELECT value FROM json_each(?))"
        return map(Finding._make, self.query(sql, as_json(lemmas)))

    @cached_property
    def news(self) -> frozenset[str]:
        """The lemmas of the findings that could change a verdict."""
        return frozenset(row[0] for row in self.query("SELECT lemma FROM findings WHERE is_news"))

    @cached_property
    def recovered_forms(self) -> frozenset[str]:
        return frozenset(form for (form,) in self.query("SELECT form FROM readings"))

    def matches(self, forms: Sequence[str]) -> dict[str, tuple[Match, ...]]:
        """Among the recovered headwords."""
        if len(forms) >= _MANY:
            forms = [*self.recovered_forms.intersection(forms)]
        return self.spelled_matches(forms)
