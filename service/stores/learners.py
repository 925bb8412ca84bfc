"""Learners, their decks, and every answer that they gave.

The answers are the record. `cards` only indexes what they add up to, so that the next card is
found at once. A card that was never answered is not stored: it is a word of its deck's search.
"""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from service.stores.store import Store

MOST_LEARNERS = 5_000
MOST_DECKS = 20  # of one learner
MOST_ANSWERS = 250_000  # of one learner
MOST_ANSWERS_IN_ALL = 3_000_000
DAY = 24 * 3600

# Times are seconds since 1970.
_SCHEMA = """
CREATE TABLE learners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key_hash TEXT UNIQUE, -- of the secret on their device; NULL at the terminal
    active_at INTEGER NOT NULL
);
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    definition TEXT NOT NULL, -- JSON
    answered INTEGER NOT NULL DEFAULT 0,
    listing TEXT NOT NULL DEFAULT '', -- a digest of the deck's cards, for which the next holds
    first_new INTEGER NOT NULL DEFAULT 0 -- all cards before this place have been answered
);
CREATE INDEX decks_of_learner ON decks (learner);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    question TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    is_right INTEGER NOT NULL,
    given TEXT NOT NULL
);
CREATE INDEX answers_of_card ON answers (deck, question);
CREATE TABLE cards (
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    question TEXT NOT NULL,
    answered INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    is_learnt INTEGER NOT NULL,
    PRIMARY KEY (deck, question)
) WITHOUT ROWID;
CREATE INDEX cards_by_due ON cards (deck, due_at, answered);
"""
_DECK = "SELECT id, learner, definition, listing, first_new FROM decks"


class Learner(NamedTuple):
    id: int
    name: str


class StoredDeck(NamedTuple):
    id: int
    learner: int
    definition: str
    listing: str
    first_new: int


class Answer(NamedTuple):
    made_at: int
    is_right: bool
    given: str


class CardState(NamedTuple):
    question: str
    answered: int
    due_at: int
    is_learnt: bool


class NoDeckError(SlovoError):
    status = 404


class Learners:
    def __init__(self, home: Path) -> None:
        self.store = Store(home / "learners.db", [_SCHEMA])

    @contextmanager
    def reading(self) -> Iterator["Records"]:
        with self.store.reading() as connection:
            yield Records(connection)

    @contextmanager
    def writing(self) -> Iterator["Records"]:
        with self.store.writing() as connection:
            connection.execute("PRAGMA secure_delete = ON")  # a deleted child leaves no trace
            yield Records(connection)

    def delete(self, learners: Iterable[Learner]) -> None:
        """With their decks and answers."""
        with self.writing() as records:
            for learner in learners:
                records.delete_learner(learner)


class Records:
    """The store within one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def learner_with(self, key: str) -> Learner | None:
        row = self._run("SELECT id, name FROM learners WHERE key_hash = ?", [_hash(key)]).fetchone()
        return Learner(*row) if row else None

    def terminal_learner(self, name: str) -> Learner | None:
        sql = "SELECT id, name FROM learners WHERE key_hash IS NULL AND name = ?"
        row = self._run(sql, [name]).fetchone()
        return Learner(*row) if row else None

    def add_learner(self, name: str, key: str | None, now: int) -> Learner:
        if self._number("SELECT count(*) FROM learners") >= MOST_LEARNERS:
            unused = "active_at < ? AND id NOT IN (SELECT learner FROM decks WHERE answered)"
            if not self._run(f"DELETE FROM learners WHERE {unused}", [now - DAY]).rowcount:
                raise SlovoError("study.full")
        sql = "INSERT INTO learners VALUES (NULL, ?, ?, ?)"
        return Learner(self._run(sql, [name, key and _hash(key), now]).lastrowid or 0, name)

    def idle_learners(self, since: int) -> list[Learner]:
        rows = self._run("SELECT id, name FROM learners WHERE active_at < ?", [since])
        return [Learner(*row) for row in rows]

    def delete_learner(self, learner: Learner) -> None:
        self._run("DELETE FROM learners WHERE id = ?", [learner.id])

    def decks(self, learner: Learner) -> list[StoredDeck]:
        rows = self._run(f"{_DECK} WHERE learner = ? ORDER BY id", [learner.id])
        return [StoredDeck(*row) for row in rows]

    def deck(self, learner: Learner, id: int) -> StoredDeck:
        """Another learner's deck is as missing as one that never was."""
        if row := self._run(f"{_DECK} WHERE id = ? AND learner = ?", [id, learner.id]).fetchone():
            return StoredDeck(*row)
        raise NoDeckError("study.no_deck")

    def add_deck(self, learner: Learner, definition: str) -> int:
        if len(self.decks(learner)) >= MOST_DECKS:
            raise SlovoError("study.many_decks", limit=MOST_DECKS)
        sql = "INSERT INTO decks (learner, definition) SELECT id, ? FROM learners WHERE id = ?"
        added = self._run(sql, [definition, learner.id])
        if not added.rowcount:  # the learner was deleted meanwhile
            raise NoDeckError("study.no_deck")
        return added.lastrowid or 0

    def redefine(self, deck: StoredDeck, definition: str) -> None:
        self._run("UPDATE decks SET definition = ? WHERE id = ?", [definition, deck.id])

    def delete_deck(self, deck: StoredDeck) -> None:
        self._run("DELETE FROM decks WHERE id = ?", [deck.id])

    def due(self, deck: StoredDeck, now: int) -> Iterator[tuple[str, int]]:
        """Each question with its number of answers, the longest due first."""
        sql = "SELECT question, answered FROM cards WHERE deck = ? AND due_at <= ? ORDER BY due_at"
        return self._run(sql, [deck.id, now])

    def cards(self, deck: StoredDeck) -> list[CardState]:
        sql = "SELECT question, answered, due_at, is_learnt FROM cards WHERE deck = ?"
        return [CardState(*row) for row in self._run(sql, [deck.id])]

    def is_answered(self, deck: StoredDeck, question: str) -> bool:
        sql = "SELECT count(*) FROM cards WHERE deck = ? AND question = ?"
        return bool(self._number(sql, deck.id, question))

    def answers(self, deck: StoredDeck, question: str) -> list[Answer]:
        sql = "SELECT made_at, is_right, given FROM answers WHERE deck = ? AND question = ?"
        return [Answer(*row) for row in self._run(f"{sql} ORDER BY id", [deck.id, question])]

    def add_answer(self, deck: StoredDeck, answer: Answer, after: CardState) -> None:
        total = "SELECT total(answered) FROM decks"
        if self._number(f"{total} WHERE learner = ?", deck.learner) >= MOST_ANSWERS:
            raise SlovoError("study.many_answers", limit=MOST_ANSWERS)
        if self._number(total) >= MOST_ANSWERS_IN_ALL:
            raise SlovoError("study.full")
        event = [deck.id, after.question, *answer]
        self._run("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?)", event)
        self._run("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?)", [deck.id, *after])
        self._run("UPDATE decks SET answered = answered + 1 WHERE id = ?", [deck.id])
        self._run("UPDATE learners SET active_at = ? WHERE id = ?", [answer.made_at, deck.learner])

    def note_first_new(self, deck: StoredDeck, listing: str, place: int) -> None:
        sql = "UPDATE decks SET listing = ?, first_new = ? WHERE id = ?"
        self._run(sql, [listing, place, deck.id])

    def _number(self, sql: str, *values: object) -> int:
        return int(self._run(sql, values).fetchone()[0])


def _hash(key: str) -> str:
    """A backup must not hold what opens a learner's pages."""
    return hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()
