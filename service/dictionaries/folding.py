"""Folding stored answers into a build. They are read as they are needed."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from functools import cache
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from lexicon.inflection.analogies import Analogies
from lexicon.lexemes import Lexeme
from lexicon.support.sqlite import explained
from scrapers.merge.dictionaries.families import revise, words_of
from service.judge.rereading import reread
from service.stores.sources.dictionaries import AnswerReader, Dictionaries

_FAMILY = attrgetter("family")
_COPY = """
    CREATE TABLE pages (id INTEGER PRIMARY KEY, site);
    CREATE TABLE words (word, page, listing);
    CREATE TABLE lookups (word, site, state, PRIMARY KEY (word, site)) WITHOUT ROWID;
    CREATE TABLE changes (word PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE folded (family PRIMARY KEY) WITHOUT ROWID;
"""
_COLUMNS = {
    "pages": "id, site",
    "words": "word, page, listing",
    "lookups": "word, site, state",
    "changes": "word",
}


def fold(
    home: Path, lexemes: Iterable[Lexeme], assets: Mapping[str, bytes]
) -> tuple[Iterable[Lexeme], int]:
    """The open data's lexemes with all stored answers in them, and the stamp of the last."""
    dictionaries = Dictionaries(home)
    reread(dictionaries)
    copy, stamp = _snapshot(dictionaries)
    return _folded(copy, lexemes, assets, dictionaries.store.path), stamp


def _snapshot(dictionaries: Dictionaries) -> tuple[sqlite3.Connection, int]:
    """A copy in a temporary file, so that a build does not keep a scrape from writing."""
    copy = sqlite3.connect("")
    copy.executescript(_COPY)
    with dictionaries.store.reading() as connection:
        for name, columns in _COLUMNS.items():
            marks = ", ".join("?" for _ in columns.split())
            rows = connection.execute(f"SELECT {columns} FROM {name}")
            copy.executemany(f"INSERT INTO {name} VALUES ({marks})", map(tuple, rows))
        stamp = connection.execute("SELECT max(stamp) FROM changes").fetchone()[0] or 0
        copy.execute("CREATE INDEX words_by_word ON words (word)")
    return copy, stamp


def _folded(
    copy: sqlite3.Connection, lexemes: Iterable[Lexeme], assets: Mapping[str, bytes], path: Path
) -> Iterator[Lexeme]:
    reader = AnswerReader(copy)
    analogies = cache(lambda: Analogies.load(assets.get("analogies")))
    with closing(copy), explained(path):
        for family, group in groupby(sorted(lexemes, key=_FAMILY), _FAMILY):
            members = list(group)
            if reader.bear_on(words_of(family, members)):
                copy.execute("INSERT OR IGNORE INTO folded VALUES (?)", (family,))
                members = revise(family, members, reader.about, analogies())
            yield from members
        for (family,) in copy.execute(
            "SELECT DISTINCT word FROM words WHERE word NOT IN folded ORDER BY word"
        ):
            yield from revise(family, [], reader.about, analogies())
