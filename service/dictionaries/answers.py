"""All that the stored pages say of a word."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from lexicon.entries import Entry, GivenForm
from lexicon.features import Features
from lexicon.inflection import modern_infinitive
from scrapers.pages import Listing

State = Literal[
    "queued",  # named on a page; a bulk run will ask for it
    "failed",
    "answered",  # every homonym is in
    "found",  # and nothing more is to be asked
    "unsure",  # not found, but that is not enough to say that it is not there
    "absent",  # what was not found is not there
]
FINISHED: tuple[State, ...] = ("found", "unsure", "absent")
ANSWERED: tuple[State, ...] = ("answered", *FINISHED)


class Said(NamedTuple):
    listings: tuple[Listing, ...]
    named_by: frozenset[str]  # sites that only mention the word
    states: Mapping[str, State]  # by site

    def of(self, source: str) -> list[Listing]:
        return [listing for listing in self.listings if listing.entry.source == source]

    def is_whole(self, listing: Listing) -> bool:
        """Whether we hold all that the listing's dictionary has under this headword."""
        source = listing.entry.source
        return not listing.partial or self.states.get(source) in ANSWERED


class Answers:
    """One consistent view of the store, or of a copy of it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.about = lru_cache(maxsize=64)(self._read)

    def bear_on(self, words: Iterable[str]) -> bool:
        sql = "SELECT 1 FROM json_each(?) CROSS JOIN changes ON word = value LIMIT 1"
        return self._connection.execute(sql, (json.dumps(list(words)),)).fetchone() is not None

    def _read(self, word: str) -> Said:
        rows = self._connection.execute(
            "SELECT DISTINCT listing, site FROM words CROSS JOIN pages ON pages.id = page"
            " WHERE word = ? ORDER BY listing",
            (word,),
        ).fetchall()
        states = self._connection.execute("SELECT site, state FROM lookups WHERE word = ?", (word,))
        return Said(
            tuple(_unpack(listing) for listing, _ in rows if listing),
            frozenset(site for listing, site in rows if not listing),
            dict(states.fetchall()),
        )


def headword_of(entry: Entry) -> str:
    """As lexemes spell it."""
    return modern_infinitive(entry.headword) if entry.word_class == "verb" else entry.headword


def pack(listing: Listing) -> str:
    return json.dumps(listing, ensure_ascii=False, separators=(",", ":"), default=sorted)


def _unpack(packed: str) -> Listing:
    fields, partial, animacy_guessed = json.loads(packed)
    entry = Entry(*fields)
    entry = entry._replace(
        labels=frozenset(entry.labels),
        senses=tuple(map(frozenset, entry.senses)),
        hints=_forms(entry.hints),
        forms=_forms(entry.forms),
    )
    return Listing(entry, partial, animacy_guessed)


def _forms(rows: Iterable[Any]) -> tuple[GivenForm, ...]:
    return tuple(
        GivenForm(spelling, features and Features(*features), frozenset(labels))
        for spelling, features, labels in rows
    )
