"""Reading lexemes and forms from a file: what an edition and its supplement have in common."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import compress, count
from operator import eq
from pathlib import Path
from typing import Any

from lexicon.edition.layout import unpack_tags, unpack_traits
from lexicon.lexemes import Analysis, Lexeme, Listed, Paradigm, Pattern, Reading, Slot, Tag, Traits
from lexicon.outcomes import Outcome
from lexicon.support.sqlite import explained

_SLOTS = "SELECT prefix, ending, feature_set FROM slots WHERE pattern = ? ORDER BY position"


class Profile:
    """All that one form is within one lexeme. Millions of forms share a few thousand."""

    __slots__ = ("analyses", "outcomes")

    def __init__(self, traits: Traits, tags: Iterable[Tag], listed: Listed = "") -> None:
        self.analyses = tuple(Analysis(traits, tag, listed) for tag in tags)
        self.outcomes: dict[object, Outcome] = {}  # by ruleset, filled in as they are asked


Match = tuple[str, str, Profile]  # lemma, base, profile
Stem = tuple[str, str, str, list[tuple[str, str, Profile]]]  # lemma, base, stem, and its affixes


def readings_of(form: str, matches: Iterable[Match]) -> list[Reading]:
    return [
        Reading(form, lemma, base, analysis)
        for lemma, base, profile in matches
        for analysis in profile.analyses
    ]


class LexemeFile:
    """Safe to share between threads: each gets a connection of its own."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._local = threading.local()
        self._profiles = cache(self._read_profile)
        self.traits = cache(self._read_traits)
        self.tags = cache(self._read_tags)

    def _connect(self) -> sqlite3.Connection:
        raise NotImplementedError

    @property
    def connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "connection"):
            self._local.connection = self._connect()
        connection: sqlite3.Connection = self._local.connection
        return connection

    def close(self) -> None:
        """Let go of the file in this thread, as Windows demands before it is moved."""
        if connection := vars(self._local).pop("connection", None):
            connection.close()

    def query(self, sql: str, *params: object) -> list[Any]:
        with self.explained():
            return self.connection.execute(sql, params).fetchall()

    def explained(self) -> Any:
        return explained(self.path)

    def matches(self, forms: Sequence[str]) -> dict[str, tuple[Match, ...]]:
        """The lexemes that have each of these forms. Forms that none has are left out."""
        return self.spelled_matches(forms)

    def spelled_matches(self, forms: Sequence[str]) -> dict[str, tuple[Match, ...]]:
        """`matches` for the forms in `readings`, which has every well-founded word."""
        # A long text for each column, not rows: SQLite then works without Python's lock.
        [columns] = self.query(
            "SELECT group_concat(form, '\t'), group_concat(lemma, '\t'), group_concat(base, '\t'),"
            " group_concat(traits << 32 | feature_set, '\t')"
            " FROM readings CROSS JOIN lexemes ON lexemes.id = lexeme"
            " WHERE form IN (SELECT value FROM json_each(?))",
            as_json([*filter(str.isprintable, forms)]),
        )
        if columns[0] is None:
            return {}
        spelt, lemmas, bases, ids = ((column or "").split("\t") for column in columns)
        matches = list(zip(lemmas, bases, map(self._profiles, ids), strict=True))
        # Few forms have a second lexeme, and its row follows the first one's.
        found: dict[str, tuple[Match, ...]] = dict(zip(spelt, zip(matches), strict=True))
        for row in reversed(list(compress(count(), map(eq, spelt, spelt[1:])))):
            found[spelt[row]] = (matches[row], *found[spelt[row]])
        return found

    def lexemes(self, headword: str) -> list[Lexeme]:
        """Those with this lemma, then those derived from it. Capitals count."""
        rows = self.query(
            "SELECT lemma, word_class, gender, stem, pattern, traits, base FROM lexemes"
            " WHERE lemma = ?1 OR (base = ?1 AND base != '') ORDER BY lemma != ?1, id",
            headword,
        )
        return [
            Lexeme(lemma, word_class, gender, self._paradigm(stem, pattern), self.traits(ids), base)
            for lemma, word_class, gender, stem, pattern, ids, base in rows
        ]

    def stems(self, lemmas: Iterable[str] | None = None, longest: int = 0) -> Iterator[Stem]:
        """Every lexeme, or just those with these lemmas or with a stem of at most this length.

        They come in the order of `matches`, and like ones share one list of affixes.
        """

        @cache
        def affixes(traits: int, pattern: int) -> list[tuple[str, str, Profile]]:
            slots = self.query(_SLOTS, pattern)
            return [(prefix, ending, self.profile(traits, tags)) for prefix, ending, tags in slots]

        sql = f"""SELECT lemma, base, stem, traits, pattern FROM lexemes
            WHERE {"?1" if lemmas is None else "lemma IN (SELECT value FROM json_each(?1))"}
            AND (NOT ?2 OR length(stem) <= ?2) ORDER BY id"""
        params = lemmas is None or as_json(lemmas), longest
        with self.explained():
            for lemma, base, stem, traits, pattern in self.connection.execute(sql, params):
                yield lemma, base, stem, affixes(traits, pattern)

    def starts_spelt(self, choices: Sequence[Sequence[str]]) -> list[str]:
        """The starts of forms that take each of their letters from its choices."""
        rows = self.query(
            f"{starts_in('readings', 'form')} SELECT start FROM starts WHERE length(start) = ?2",
            as_json(choices),
            len(choices),
        )
        return [start for (start,) in rows]

    def profile(self, traits: int, feature_set: int) -> Profile:
        return self._profiles(str(traits << 32 | feature_set))

    def _read_profile(self, ids: str) -> Profile:
        traits, feature_set = divmod(int(ids), 1 << 32)
        return Profile(self.traits(traits), self.tags(feature_set))

    def _paradigm(self, stem: str, pattern: int) -> Paradigm:
        slots = self.query(_SLOTS, pattern)
        return Paradigm(stem, Pattern(Slot(pre, end, self.tags(tags)) for pre, end, tags in slots))

    def _read_traits(self, traits: int) -> Traits:
        return unpack_traits(self.query("SELECT packed FROM traits WHERE id = ?", traits)[0][0])

    def _read_tags(self, tags: int) -> tuple[Tag, ...]:
        return unpack_tags(self.query("SELECT packed FROM feature_sets WHERE id = ?", tags)[0][0])


def starts_in(table: str, column: str) -> str:
    """SQL for `starts`: those of the column's texts, with each letter from its choices in ?1."""
    return f"""WITH RECURSIVE starts (start) AS (
        SELECT '' UNION ALL
        SELECT start || value FROM starts, json_each(?1, '$[' || length(start) || ']')
        WHERE (SELECT {column} FROM {table} WHERE {column} >= start || value LIMIT 1)
            < start || value || char(1114111)
    )"""


def as_json(values: Iterable[object]) -> str:
    """A list for SQL's json_each, which takes any number of values in one parameter."""
    return json.dumps(list(values), ensure_ascii=False)
