"""dictionaries.db: the pages as they came, what was read from them, and what has been asked."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from lexicon.inflection.infinitives import modern_infinitive, old_infinitive
from lexicon.support.fields import timestamp
from lexicon.support.sqlite import StorageError
from scrapers.merge.dictionaries.answers import Answers, State
from scrapers.pages import Kind, Page, headword_of, pack, unpack
from scrapers.parser_version import parser_version
from service.stores.sources.dictionaries_schema import OUTDATED, open_store

SAVED = "saved="  # begins the query of a page from a browser that does not tell its own
PASTED = "pasted="  # begins that of a pasted entry, whose title follows up to a |


class Fetched(NamedTuple):
    site: str
    query: str
    content: bytes
    page: Page
    trusted: bool = False  # the site had passed its self-test
    pasted_by: str | None = None


class Pasted(NamedTuple):
    id: int
    title: str
    member: str
    made_at: str


class Held(NamedTuple):
    """A stored page, without its content."""

    id: int
    kind: Kind | Literal["unrecognised"]
    links: tuple[str, ...]
    named: tuple[str, ...]
    headwords: frozenset[str]
    trusted: bool


class SelfTest(NamedTuple):
    passed: bool
    wording: str  # of the "not found" page


class AnswerReader:
    """One consistent view of the store, or of a copy of it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.about = lru_cache(maxsize=64)(self._read)

    def bear_on(self, words: Iterable[str]) -> bool:
        sql = "SELECT 1 FROM json_each(?) CROSS JOIN changes ON word = value LIMIT 1"
        return self._connection.execute(sql, (json.dumps(list(words)),)).fetchone() is not None

    def _read(self, word: str) -> Answers:
        rows = self._connection.execute(
            "SELECT DISTINCT listing, site FROM words CROSS JOIN pages ON pages.id = page"
            " WHERE word = ?1 OR (word = ?2 AND listing IS NULL) ORDER BY listing",
            (word, old_infinitive(word)),  # a verb that is only named is spelt as it was printed
        ).fetchall()
        states = self._connection.execute("SELECT site, state FROM lookups WHERE word = ?", (word,))
        return Answers(
            tuple(unpack(listing) for listing, _ in rows if listing),
            frozenset(site for listing, site in rows if not listing),
            dict(states.fetchall()),
        )


class Dictionaries:
    def __init__(self, home: Path) -> None:
        self.store = open_store(home)

    @contextmanager
    def reader(self) -> Iterator[AnswerReader]:
        with self.store.reading() as connection:
            yield AnswerReader(connection)

    def page_count(self) -> int:
        with self.store.reading() as connection:
            return int(connection.execute("SELECT count(*) FROM pages").fetchone()[0])

    def add(self, fetched: Iterable[Fetched]) -> None:
        """In one transaction. A page takes the place of an older answer to the same query."""
        # All are read and packed first, so that the store is not locked meanwhile.
        packed = [one._replace(content=zlib.compress(one.content)) for one in fetched]
        if not packed:
            return
        with self.store.writing() as connection:
            stamp = _next_stamp(connection)
            for site, query, content, page, trusted, member in packed:
                page_id = connection.execute(
                    "INSERT INTO pages (site, query, trusted, stamp, content, pasted_by, pasted_at)"
                    " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (site, query) DO UPDATE"
                    " SET trusted = ?3, stamp = ?4, content = ?5, pasted_by = ?6, pasted_at = ?7"
                    " RETURNING id",
                    (site, query, trusted, stamp, content, member, member and timestamp()),
                ).fetchall()[0][0]
                _index(connection, page_id, page, stamp)

    def pasted(self, query: str | None = None) -> list[Pasted]:
        """The pasted entries, the latest first; or the one that is stored under this query."""
        sql = (
            "SELECT id, query, pasted_by, pasted_at FROM pages"
            " WHERE pasted_by IS NOT NULL AND query = coalesce(?, query) ORDER BY stamp DESC"
        )
        with self.store.reading() as connection:
            return [
                Pasted(page_id, key.removeprefix(PASTED).partition("|")[0], member, made_at)
                for page_id, key, member, made_at in connection.execute(sql, (query,))
            ]

    def remove_pasted(self, page_id: int) -> bool:
        with self.store.writing() as connection:
            sql = "SELECT 1 FROM pages WHERE id = ? AND pasted_by IS NOT NULL"
            if not connection.execute(sql, (page_id,)).fetchone():
                return False
            _index(connection, page_id, None, _next_stamp(connection))
            connection.execute("DELETE FROM pages WHERE id = ?", (page_id,))
        return True

    def held(self, site: str, query: str) -> Held | None:
        columns = "SELECT id, kind, links, trusted FROM pages WHERE site = ?1"
        with self.store.reading() as connection:
            row = connection.execute(
                f"{columns} AND query = ?2 UNION ALL {columns} AND own_query = ?2", (site, query)
            ).fetchone()
            if row is None or row["kind"] == "unrecognised":
                return None
            sql = "SELECT word, listing IS NULL FROM words WHERE page = ? ORDER BY rowid"
            words = connection.execute(sql, (row["id"],)).fetchall()
        return Held(
            row["id"],
            row["kind"],
            tuple(json.loads(row["links"])),
            tuple(word for word, is_named in words if is_named),
            frozenset(word for word, is_named in words if not is_named),
            bool(row["trusted"]),
        )

    def content(self, page_id: int) -> bytes:
        with self.store.reading() as connection:
            sql = "SELECT content FROM pages WHERE id = ?"
            packed = connection.execute(sql, (page_id,)).fetchone()[0]
        try:
            return zlib.decompress(packed)
        except zlib.error as error:
            path = self.store.path
            raise StorageError("files.database_damaged", path=path, cause=str(error)) from None

    def outdated(self, limit: int) -> list[tuple[int, str, str]]:
        """Pages that another parser than today's has read: their ids, sites and queries."""
        with self.store.reading() as connection:
            return [tuple(row) for row in connection.execute(OUTDATED, (parser_version(), limit))]

    def reindex(self, pages: Mapping[int, Page | None]) -> None:
        """Put a new reading of these pages in place of the old. None: no longer recognised."""
        with self.store.writing() as connection:
            stamp = _next_stamp(connection)
            for page_id, page in pages.items():
                sql = "SELECT site, kind, stamp FROM pages WHERE id = ?"
                site, kind, fetched_at = connection.execute(sql, (page_id,)).fetchone()
                if kind != (page.kind if page else "unrecognised") and kind != "unrecognised":
                    _withdraw_absences(connection, site, fetched_at, stamp)
                _index(connection, page_id, page, stamp)
                # What is made of an entry may have changed with the parsers, if the entry has not.
                listings = page.listings if page else ()
                _touch(connection, (headword_of(one.entry) for one in listings), stamp)

    def mark(self, site: str, states: Mapping[str, State], queue: Iterable[str] = ()) -> None:
        """Note how far the look-up of each word has come, and queue others for a bulk run."""
        with self.store.writing() as connection:
            stamp = _next_stamp(connection)
            connection.executemany(
                "INSERT OR REPLACE INTO lookups VALUES (?, ?, ?, ?)",
                ((word, site, state, stamp) for word, state in states.items()),
            )
            _touch(connection, (word for word in states if states[word] != "failed"), stamp)
            connection.executemany(
                "INSERT OR IGNORE INTO lookups VALUES (?, ?, 'queued', ?)",
                ((word, site, stamp) for word in queue),
            )

    def self_test(self, site: str, base_url: str) -> SelfTest | None:
        sql = "SELECT passed, wording FROM self_tests WHERE site = ? AND base_url = ?"
        with self.store.reading() as connection:
            row = connection.execute(sql, (site, base_url)).fetchone()
        return SelfTest(bool(row[0]), row[1]) if row else None

    def record_self_test(self, site: str, base_url: str, result: SelfTest) -> None:
        """A pass has doubted words asked again. A failure voids absences since the last pass."""
        with self.store.writing() as connection:
            stamp = _next_stamp(connection)
            sql = "SELECT stamp FROM self_tests WHERE site = ? AND base_url = ? AND passed"
            passed_before = connection.execute(sql, (site, base_url)).fetchone()
            if result.passed:
                for sql in (
                    "DELETE FROM pages WHERE site = ? AND kind = 'not-found' AND NOT trusted",
                    "UPDATE lookups SET state = 'answered' WHERE site = ? AND state = 'unsure'",
                ):
                    connection.execute(sql, (site,))
            elif passed_before:
                sql = "UPDATE pages SET trusted = 0 WHERE site = ? AND stamp > ? AND kind = ?"
                connection.execute(sql, (site, passed_before[0], "not-found"))
                _withdraw_absences(connection, site, passed_before[0], stamp)
            connection.execute(
                "INSERT OR REPLACE INTO self_tests VALUES (?, ?, ?, ?, ?)",
                (site, base_url, result.passed, stamp, result.wording),
            )


def _next_stamp(connection: sqlite3.Connection) -> int:
    """The time, so that it keeps growing even after an older backup has been restored."""
    sql = "UPDATE clock SET stamp = max(stamp + 1, ?) RETURNING stamp"
    stamp: int = connection.execute(sql, (time.time_ns(),)).fetchall()[0][0]
    return stamp


def _index(connection: sqlite3.Connection, page_id: int, page: Page | None, stamp: int) -> None:
    connection.execute(
        "UPDATE pages SET kind = ?, links = ?, own_query = ?, parser = ? WHERE id = ?",
        (
            page.kind if page else "unrecognised",
            json.dumps(page.links if page else ()),
            page.query if page and page.query else None,
            parser_version(),
            page_id,
        ),
    )
    rows: list[tuple[str, str | None, str]] = []
    if page:
        rows += ((headword_of(one.entry), pack(one), one.definition) for one in page.listings)
        rows += ((word, None, "") for word in page.named)
    sql = "DELETE FROM words WHERE page = ? RETURNING word, listing"
    before = {tuple(row) for row in connection.execute(sql, (page_id,)).fetchall()}
    connection.executemany(
        "INSERT INTO words (word, listing, definition, page) VALUES (?, ?, ?, ?)",
        ((*row, page_id) for row in rows),
    )
    changed = before.symmetric_difference(row[:2] for row in rows)
    verbs = {modern_infinitive(word) for word, listing in changed if not listing}
    _touch(connection, {word for word, _ in changed} | verbs, stamp)


def _touch(connection: sqlite3.Connection, words: Iterable[str], stamp: int) -> None:
    sql = "INSERT OR REPLACE INTO changes VALUES (?, ?)"
    connection.executemany(sql, ((word, stamp) for word in words))


def _withdraw_absences(connection: sqlite3.Connection, site: str, since: int, stamp: int) -> None:
    absent = "site = ? AND state = 'absent' AND stamp >= ?"
    sql = f"INSERT OR REPLACE INTO changes SELECT word, ? FROM lookups WHERE {absent}"
    connection.execute(sql, (stamp, site, since))
    connection.execute(f"UPDATE lookups SET state = 'answered' WHERE {absent}", (site, since))
