"""Turning lexemes into rows. Traits, feature sets and patterns are each stored once."""

import hashlib
import sqlite3
from functools import lru_cache

from lexicon.describe import describe_tags
from lexicon.edition.layout import pack
from lexicon.lexemes import Lexeme, Pattern, Tag, Traits

LexemeRow = tuple[str, str, str, str, int, str, int]
LEXEME_COLUMNS = "lemma, word_class, gender, base, traits, stem, pattern"


class Catalogue:
    """Good for one transaction: its caches hold row ids."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._traits = lru_cache(50_000)(self._store_traits)
        self._feature_set = lru_cache(50_000)(self._store_feature_set)
        self._pattern = lru_cache(20_000)(self._store_pattern)

    def row(self, lexeme: Lexeme) -> LexemeRow:
        lemma, word_class, gender, (stem, pattern), traits, base = lexeme
        if lemma != lemma.lower():
            traits = traits._replace(labels=traits.labels | {"capital"})
        ids = self._traits(traits), stem.lower(), self._pattern(pattern)
        return lemma, word_class, gender, base, *ids

    def _store_traits(self, traits: Traits) -> int:
        packed = pack(traits)
        return self._find("traits", "packed", packed) or self._insert(
            "traits",
            ", ".join(traits.sources),
            traits.strength,
            traits.derivation,
            ", ".join(sorted(traits.labels)),
            packed,
        )

    def _store_feature_set(self, tags: tuple[Tag, ...]) -> int:
        packed = pack(tags)
        return self._find("feature_sets", "packed", packed) or self._insert(
            "feature_sets", packed, describe_tags(tags, "cs"), describe_tags(tags, "en")
        )

    def _store_pattern(self, pattern: Pattern) -> int:
        slots = [
            (prefix.lower(), ending.lower(), self._feature_set(tags))
            for prefix, ending, tags in pattern.slots
        ]
        digest = hashlib.blake2b(repr(slots).encode(), digest_size=10).hexdigest()
        if known := self._find("patterns", "digest", digest):
            return known
        new = self._insert("patterns", digest)
        self._connection.executemany(
            "INSERT INTO slots VALUES (?, ?, ?, ?, ?)",
            [(new, position, *slot) for position, slot in enumerate(slots)],
        )
        return new

    def _find(self, table: str, column: str, value: str) -> int:
        sql = f"SELECT id FROM {table} WHERE {column} = ?"
        found: int = (self._connection.execute(sql, (value,)).fetchone() or (0,))[0]
        return found

    def _insert(self, table: str, *values: str) -> int:
        sql = f"INSERT INTO {table} VALUES (NULL{', ?' * len(values)})"
        return self._connection.execute(sql, values).lastrowid or 0
