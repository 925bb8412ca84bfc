"""The bulk run. All that it has done is in the store, so it can be killed and run again."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from lexicon.alphabet import sort_key
from lexicon.edition import Edition
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.support.messages import Message
from scrapers.client import Client, ForbiddenError, GaveUpError
from scrapers.merge.dictionaries.answers import FINISHED
from scrapers.merge.dictionaries.parents import headword
from scrapers.pages import TemporaryError, UnrecognisedPageError
from scrapers.sites import Headword, Site
from service.dictionaries.lookup import Lookup
from service.judge import Judge
from service.judge.rereading import reread
from service.judge.supplement import keep_up
from service.stores.sources.dictionaries import Dictionaries
from service.stores.sources.editions import Editions

_MAX_FORBIDDEN = 20  # links, after which it is plain that robots.txt forbids the run
_GIVEN, _FOLLOWED, _FAILED_BEFORE = range(3)


@dataclass
class Tally:
    total: int = 0  # headwords that this run is to look up, as far as we know
    earlier: int = 0  # done by earlier runs
    found: int = 0
    missing: int = 0
    failed: int = 0
    waiting: int = 0

    @property
    def done(self) -> int:
        return self.found + self.missing + self.failed


def edition_headwords(edition: Edition) -> Iterator[str]:
    """Short ones first, as games need them most. Names are left out: no ruleset admits them."""
    return (w for w in edition.headwords() if len(w) > 1 and w.isalpha() and w.islower())


class Crawl:
    def __init__(self, home: Path, site: Site, client: Client) -> None:
        self._home = home
        self._site = site.id
        self._dictionaries = Dictionaries(home)
        # Asking the judge also keeps the supplement up with the run.
        judge = Judge(home) if Editions(home).current_id() else None
        self.lookup = Lookup(site, client, self._dictionaries, judge)
        self.tally = Tally()
        self._forbidden = 0
        self._queue = sqlite3.connect("")  # a temporary file
        self._queue.execute("CREATE TABLE queue (word TEXT UNIQUE, rank INTEGER)")
        self._queue.execute("CREATE INDEX in_order ON queue (rank)")

    def plan(self, words: Iterable[str]) -> None:
        """Queue these headwords, and those that an earlier run came upon but did not reach."""
        reread(self._dictionaries)
        insert = "INSERT OR IGNORE INTO queue VALUES (?, ?)"
        self._queue.executemany(insert, ((self._modern(word), _GIVEN) for word in words))
        with self._dictionaries.store.reading() as connection:
            sql = "SELECT word, state FROM lookups WHERE site = ?"
            for word, state in connection.execute(sql, (self._site,)):
                if state in FINISHED:
                    sql = "DELETE FROM queue WHERE word = ?"
                    self.tally.earlier += self._queue.execute(sql, (word,)).rowcount
                elif state == "queued":
                    self._queue.execute(insert, (word, _FOLLOWED))
                elif state == "failed":
                    # Last, or a few bad pages would stop every run at the same place.
                    sql = "UPDATE queue SET rank = ? WHERE word = ?"
                    self._queue.execute(sql, (_FAILED_BEFORE, word))
        self.tally.waiting = self._queue.execute("SELECT count(*) FROM queue").fetchone()[0]

    def run(self, limit: int | None, warn: Callable[[Message], None]) -> Iterator[Tally]:
        """Look the headwords up, giving the tally after each. Those already held cost no limit."""
        tally = self.tally
        first = "SELECT word, rank FROM queue ORDER BY rank, rowid LIMIT 1"
        with closing(self._queue):
            while tally.done != limit and (row := self._queue.execute(first).fetchone()):
                self._look_up(row[0], row[1] != _FOLLOWED, warn)
                self._queue.execute("DELETE FROM queue WHERE word = ?", row[:1])
                tally.waiting -= 1
                tally.total = min(tally.done + tally.waiting, limit or 2**62)
                yield tally
        keep_up(self._home)

    def _look_up(self, word: str, follow: bool, warn: Callable[[Message], None]) -> None:
        head = headword(word, self.lookup.lexemes(word))
        requests = self.lookup.requests
        try:
            pages = self.lookup.ask(head)
            state = self.lookup.conclude(head)
        except (TemporaryError, UnrecognisedPageError, ForbiddenError) as error:
            self._fail(head)
            warn(Message("scrape.word_failed", word=word, cause=error.message))
            self._forbidden = self._forbidden + 1 if isinstance(error, ForbiddenError) else 0
            if self._forbidden >= _MAX_FORBIDDEN:
                raise GaveUpError("scrape.all_forbidden") from None
            return
        except GaveUpError:
            self._fail(head)
            raise
        self._forbidden = 0
        # Only one step from the words asked for, or any run would end as the whole dictionary.
        named = {self._modern(other) for page in pages for other in page.named if follow}
        new = sorted((other for other in named - {word} if self._is_new(other)), key=sort_key)
        self._dictionaries.mark(self._site, {word: state}, new)
        sql = "INSERT OR IGNORE INTO queue VALUES (?, ?)"
        self.tally.waiting += sum(self._queue.execute(sql, (w, _FOLLOWED)).rowcount for w in new)
        if self.lookup.requests == requests:
            self.tally.earlier += 1
        elif state == "found":
            self.tally.found += 1
        else:
            self.tally.missing += 1

    def _fail(self, head: Headword) -> None:
        self.tally.failed += 1
        if self.lookup.state(head.word) in (None, "queued"):
            self._dictionaries.mark(self._site, {head.word: "failed"})

    def _is_new(self, word: str) -> bool:
        return self.lookup.state(word) is None

    def _modern(self, word: str) -> str:
        """A verb is filed under its -t infinitive, if we can tell that it is one."""
        modern = modern_infinitive(word)
        if modern == word or self.lookup.lexemes(word):
            return word
        is_verb = any(lexeme.word_class == "verb" for lexeme in self.lookup.lexemes(modern))
        return modern if is_verb else word
