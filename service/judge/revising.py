"""Bringing a supplement up to date, a batch at a time."""

import sqlite3
from functools import lru_cache

from filelock import FileLock

from lexicon.edition import Edition, Lexicon, Supplement
from lexicon.edition.lexeme_file import LexemeFile
from lexicon.inflection.analogies import Analogies
from lexicon.lexemes import Lexeme
from scrapers.merge.dictionaries.families import revise
from service.stores.sources.dictionaries import AnswerReader
from service.stores.store import Store

_BATCH = 300  # words; the store is held against writers while they are revised

_analogies = lru_cache(maxsize=1)(Analogies.load)


def supplement_edition(store: Store, edition: Edition, supplement: Supplement) -> None:
    analogies = _analogies(edition.asset("analogies"))
    # Without the lock, a slow process could put an older view of a family over a newer one.
    lock = FileLock(supplement.path.with_suffix(".revising"))
    while True:
        with lock:
            with store.reading() as connection:
                words, stamp = _changed(connection, supplement.stamp)
                if not words:
                    return
                reader = AnswerReader(connection)
                families = {
                    family: revise(family, members_of(edition, family), reader.about, analogies)
                    for family in families_of(words, edition, supplement)
                }
            supplement.replace(families, stamp)


def _changed(connection: sqlite3.Connection, since: int) -> tuple[list[str], int]:
    """The next words. A batch ends with a whole stamp, as that is all the supplement recalls."""
    last = connection.execute(
        "SELECT max(stamp) FROM (SELECT stamp FROM changes WHERE stamp > ? ORDER BY stamp LIMIT ?)",
        (since, _BATCH),
    ).fetchone()[0]
    sql = "SELECT word FROM changes WHERE stamp > ? AND stamp <= ?"
    return [word for (word,) in connection.execute(sql, (since, last))], last


def families_of(words: list[str], *sources: LexemeFile | Lexicon) -> list[str]:
    """Those that an answer on these words could change."""
    families = set(words)
    for word in {*words, *(word.removeprefix("ne") for word in words)}:
        families.update(lexeme.family for source in sources for lexeme in source.lexemes(word))
    return sorted(families)


def members_of(source: LexemeFile | Lexicon, family: str) -> list[Lexeme]:
    return [lexeme for lexeme in source.lexemes(family) if lexeme.family == family]
