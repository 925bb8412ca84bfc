"""The tables of lists.db: closed lists, and the glosses of words."""

from pathlib import Path

from service.stores.store import Store

# AUTOINCREMENT: a list never changes and its id is never reused, so the id can key a cache.
_SCHEMA = """
CREATE TABLE closed_lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    shortest INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    word_count INTEGER NOT NULL,
    origin TEXT NOT NULL,
    imported_at TEXT NOT NULL,
    checksum TEXT NOT NULL
);
CREATE TABLE list_words (
    list INTEGER NOT NULL REFERENCES closed_lists (id) ON DELETE CASCADE,
    word TEXT NOT NULL,
    length INTEGER NOT NULL,
    czech_order INTEGER NOT NULL,
    PRIMARY KEY (list, word)
) WITHOUT ROWID;
CREATE UNIQUE INDEX list_words_in_czech_order ON list_words (list, czech_order);
"""
_LIST_GLOSSES = """
CREATE TABLE list_glosses (
    list INTEGER NOT NULL REFERENCES closed_lists (id) ON DELETE CASCADE,
    word TEXT NOT NULL,
    gloss TEXT NOT NULL,
    PRIMARY KEY (list, word)
) WITHOUT ROWID;
"""
_GLOSS_SETS = """
CREATE TABLE gloss_sets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    word_count INTEGER NOT NULL,
    origin TEXT NOT NULL,
    imported_at TEXT NOT NULL,
    checksum TEXT NOT NULL
);
CREATE TABLE glosses (
    gloss_set INTEGER NOT NULL REFERENCES gloss_sets (id) ON DELETE CASCADE,
    word TEXT NOT NULL,
    gloss TEXT NOT NULL,
    PRIMARY KEY (gloss_set, word)
) WITHOUT ROWID;
"""


def open_store(home: Path) -> Store:
    return Store(home / "lists.db", [_SCHEMA, _LIST_GLOSSES, _GLOSS_SETS])
