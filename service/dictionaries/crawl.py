"""The bulk run. All that it has done is in the store, so it can be killed and run again."""

import sqlite3
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from pathlib import Path

from lexicon.alphabet import sort_key
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from scrapers.client import Client, ForbiddenError, GaveUpError
from scrapers.merge.dictionaries.answers import FINISHED
from scrapers.merge.dictionaries.parents import headword
from scrapers.pages import TemporaryError, UnrecognisedPageError
from scrapers.sites import Headword, Site
from service.dictionaries.headwords import settled_elsewhere
from service.dictionaries.lookup import Lookup
from service.dictionaries.priorities import Questioned, by_priority
from service.judge import Judge
from service.judge.rereading import reread
from service.stores.sources.dictionaries import Dictionaries
from service.stores.sources.editions import Editions

_MAX_FORBIDDEN = 20  # links, after which it is plain that robots.txt forbids the run
_QUESTIONED, _PLANNED, _FOLLOWED, _FAILED_BEFORE = range(4)
_INSERT = "INSERT OR IGNORE INTO queue VALUES (?, ?)"
_IN_ORDER = "SELECT word, rank FROM queue ORDER BY rank, rowid LIMIT ?"


@dataclass
class Tally:
    earlier: int = 0  # done by earlier runs, or settled by another word's entry
    found: int = 0
    missing: int = 0
    failed: int = 0
    waiting: int = 0

    @property
    def done(self) -> int:
        return self.found + self.missing + self.failed

    def total(self, limit: int | None) -> int:
        """The headwords that the run is to look up, as far as we know."""
        return min(self.done + self.waiting, limit or 2**62)


class Crawl:
    def __init__(self, home: Path, site: Site, client: Client) -> None:
        self._site = site.id
        self._dictionaries = Dictionaries(home)
        # Asking the judge also keeps the supplement up with the run.
        self.judge = Judge(home) if Editions(home).current_id() else None
        self.lookup = Lookup(site, client, self._dictionaries, self.judge)
        self.tally = Tally()
        self._forbidden = 0
        self._questioned: Questioned | None = None  # only where we choose the words
        self._queue = sqlite3.connect("")  # a temporary file
        self._queue.execute("CREATE TABLE queue (word TEXT UNIQUE, rank INTEGER)")
        self._queue.execute("CREATE INDEX in_order ON queue (rank)")

    def close(self) -> None:
        self._queue.close()

    def plan(self, words: Iterable[str] | None = None) -> None:
        """Queue these headwords, or else those that matter most.

        After them come those that an earlier run came upon but did not reach.
        """
        reread(self._dictionaries)
        if words is not None:
            self._queue.executemany(_INSERT, ((self._modern(word), _PLANNED) for word in words))
        elif self.judge:
            self._questioned = Questioned(self.judge)
            self._queue.executemany(_INSERT, ((w, _QUESTIONED) for w in self._questioned.news()))
            self._queue.executemany(_INSERT, ((w, _PLANNED) for w in by_priority(self.judge)))
        else:
            raise SlovoError("edition.none", home=self._dictionaries.store.path.parent)
        with self._dictionaries.store.reading() as connection:
            sql = "SELECT word, state FROM lookups WHERE site = ?"
            states = connection.execute(sql, (self._site,)).fetchall()
        for word, state in states:
            if state in FINISHED:
                self.tally.earlier += self._drop(word)
            elif state == "queued":
                self._queue.execute(_INSERT, (word, _FOLLOWED))
            elif state == "failed":
                # Last, or a few bad pages would stop every run at the same place.
                sql = "UPDATE queue SET rank = ? WHERE word = ?"
                self._queue.execute(sql, (_FAILED_BEFORE, word))
        self.tally.earlier += sum(map(self._drop, self._settled(self.waiting())))
        self.tally.waiting = self._queue.execute("SELECT count(*) FROM queue").fetchone()[0]

    def waiting(self, limit: int | None = None) -> list[str]:
        """In the order in which they would be asked for."""
        return [word for word, _ in self._queue.execute(_IN_ORDER, (min(limit or -1, 2**62),))]

    def run(
        self, limit: int | None, warn: Callable[[Message], None]
    ) -> Generator[Tally, None, None]:
        """Look the headwords up, giving the tally after each. Those already held cost no limit."""
        tally = self.tally
        while tally.done < tally.total(limit):
            self._put_questioned_first()
            word, rank = self._queue.execute(_IN_ORDER, (1,)).fetchone()
            if self._settled([word]):
                tally.earlier += 1
            else:
                self._look_up(word, rank != _FOLLOWED, warn)
            tally.waiting -= self._drop(word)
            yield tally

    def _put_questioned_first(self) -> None:
        for word in self._questioned.news() if self._questioned else ():
            if self.lookup.state(word) not in FINISHED:
                self.tally.waiting += 1 - self._drop(word)
                self._queue.execute(_INSERT, (word, _QUESTIONED))

    def _settled(self, words: list[str]) -> list[str]:
        """A word that the user gave is asked for in any case."""
        if not (self.judge and self._questioned):
            return []
        return settled_elsewhere(self.judge, self.lookup.site, words)

    def _drop(self, word: str) -> int:
        return self._queue.execute("DELETE FROM queue WHERE word = ?", (word,)).rowcount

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
        self.tally.waiting += sum(
            self._queue.execute(_INSERT, (w, _FOLLOWED)).rowcount for w in new
        )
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
