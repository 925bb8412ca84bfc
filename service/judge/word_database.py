"""A ruleset's words as one plain SQLite file for programs. docs/python.md is its contract."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

from lexicon.describe import describe_tags
from lexicon.edition.lexeme_file import Match, Profile
from lexicon.lexemes import Reading, Tag
from lexicon.outcomes import Outcome
from lexicon.support.batches import batches
from lexicon.support.errors import SlovoError
from lexicon.support.fields import show_lengths, timestamp
from lexicon.support.files import output_file, using
from lexicon.support.sqlite import explained
from rules.words import Decider, Ruleset, Verdict, deciding
from rules.words.valid_words import valid_words
from service.judge import Judge
from service.judge.licences import licences

FORMAT = 1
_APPLICATION = b"slov"  # in the header, so that we replace no file but an earlier export
_APPLICATION_AT = 68
_SCHEMA = f"""
PRAGMA journal_mode = OFF;  -- it is a draft until it is whole
PRAGMA synchronous = OFF;
PRAGMA cache_size = -64000;
PRAGMA application_id = {int.from_bytes(_APPLICATION)};
PRAGMA user_version = {FORMAT};
CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT);
CREATE TABLE licences (
    source TEXT, title TEXT, makers TEXT, version TEXT, url TEXT, licence TEXT,
    terms_cs TEXT, terms_en TEXT
);
CREATE TABLE clauses (rule TEXT PRIMARY KEY, clause TEXT, effect TEXT, cs TEXT, en TEXT);
CREATE TABLE headwords (id INTEGER PRIMARY KEY, name TEXT, word_class TEXT, gender TEXT);
CREATE INDEX headwords_by_name ON headwords (name);
CREATE TABLE grammar (id INTEGER PRIMARY KEY, cs TEXT, en TEXT);
CREATE TABLE words (
    form TEXT PRIMARY KEY,
    verdict TEXT,
    likely TEXT,
    rule TEXT REFERENCES clauses (rule),
    basis TEXT,
    provisional INTEGER,
    headword INTEGER REFERENCES headwords (id)
) WITHOUT ROWID;
CREATE TABLE forms (
    headword INTEGER REFERENCES headwords (id),
    form TEXT REFERENCES words (form),
    grammar INTEGER REFERENCES grammar (id),
    PRIMARY KEY (headword, form)
) WITHOUT ROWID;
"""

_Headword = tuple[str, str, str]  # its lemma, its word class, and a noun's gender


def write_word_database(path: Path, judge: Judge, ruleset: Ruleset, lengths: range | None) -> int:
    """Write the words that are valid or likely valid, wholly or not at all. Gives their count."""
    with using(path):
        _refuse_another_file(path)
        with (
            output_file(path) as draft,
            explained(path),
            closing(sqlite3.connect(draft.name)) as connection,
        ):
            return _fill(connection, judge, judge.decider(ruleset), lengths)


def _refuse_another_file(path: Path) -> None:
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            header = file.read(_APPLICATION_AT + len(_APPLICATION))
        if not header or header[_APPLICATION_AT:] == _APPLICATION:
            return
    raise SlovoError("toolkit.not_an_export", path=path)


def _fill(
    connection: sqlite3.Connection, judge: Judge, decider: Decider, lengths: range | None
) -> int:
    ruleset, rows = decider.ruleset, _Rows(connection, decider)
    connection.executescript(_SCHEMA)
    likely_valid = valid_words(decider.under(deciding(ruleset)), lengths)
    count = 0
    for verdicts in batches(decider.decide_all(likely_valid), 10_000):
        rows.add(verdicts)
        count += len(verdicts)
    about = {
        "ruleset": ruleset.id,
        "title_cs": ruleset.title["cs"],
        "title_en": ruleset.title["en"],
        "fingerprint": decider.fingerprint,
        "edition": decider.edition,
        "lengths": show_lengths(lengths or ()),
        "exported_at": timestamp(),
    }
    clauses = [(rule.id, rule.clause, rule.effect, rule.cs, rule.en) for rule in ruleset.rules]
    _insert(connection, "about", list(about.items()))
    _insert(connection, "clauses", clauses)
    _insert(connection, "licences", licences(judge, decider, rows.sources))
    connection.commit()
    connection.execute("VACUUM")  # Czech order is not the keys' order, which leaves pages half full
    return count


class _Rows:
    """Fills `words`, `forms`, `headwords` and `grammar`."""

    def __init__(self, connection: sqlite3.Connection, decider: Decider) -> None:
        self.sources: set[str] = set()
        self._connection, self._decider = connection, decider
        self._headword_id = cache(self._add_headword)
        self._grammar_id = cache(self._add_grammar)
        self._described_id = cache(self._add_description)
        self._of_model = cache(self._find_for_model)

    def add(self, verdicts: Iterable[Verdict]) -> None:
        words, forms = [], []
        for verdict in verdicts:
            form, outcome = verdict.form, verdict.outcome
            own = [(self._headword_id(*head), form, its) for head, its in self._places(verdict)]
            forms += own
            decision = outcome.verdict, outcome.likely, outcome.rule, outcome.basis
            words.append((form, *decision, int(verdict.provisional), own[0][0] if own else None))
        _insert(self._connection, "words", words)
        _insert(self._connection, "forms", forms)

    def _places(self, verdict: Verdict) -> list[tuple[_Headword, int]]:
        """Each headword that the word is played as, with the row of its grammar."""
        if verdict.rulings or len(verdict.matches) != 1:
            return self._by_headword(verdict.playable_readings)
        # Millions of words with one lexeme differ only in its lemma.
        [(lemma, _, profile)] = verdict.matches
        return [
            ((lemma, word_class, gender), grammar)
            for (_, word_class, gender), grammar in self._of_model(profile, verdict.outcome)
        ]

    def _find_for_model(self, profile: Profile, outcome: Outcome) -> list[tuple[_Headword, int]]:
        matches: list[Match] = [("", "", profile)]
        model = Verdict("", "", outcome, self._decider.ruleset, self._decider, matches)
        return self._by_headword(model.playable_readings)

    def _by_headword(self, readings: Iterable[Reading]) -> list[tuple[_Headword, int]]:
        tags: dict[_Headword, list[Tag]] = {}
        for _, lemma, _, analysis in readings:
            features = analysis.features
            gender = features.gender if features.word_class == "noun" else ""
            tags.setdefault((lemma, features.word_class, gender), []).append(analysis.tag)
            self.sources.update(analysis.traits.sources)
        return [(headword, self._grammar_id(tuple(its))) for headword, its in tags.items()]

    def _add_headword(self, lemma: str, word_class: str, gender: str) -> int:
        sql = "INSERT INTO headwords VALUES (NULL, ?, ?, ?)"
        return self._connection.execute(sql, (lemma, word_class, gender)).lastrowid or 0

    def _add_grammar(self, tags: tuple[Tag, ...]) -> int:
        return self._described_id(describe_tags(tags, "cs"), describe_tags(tags, "en"))

    def _add_description(self, czech: str, english: str) -> int:
        sql = "INSERT INTO grammar VALUES (NULL, ?, ?)"
        return self._connection.execute(sql, (czech, english)).lastrowid or 0


def _insert(connection: sqlite3.Connection, table: str, rows: Sequence[Sequence[object]]) -> None:
    if rows:
        marks = ", ".join("?" * len(rows[0]))
        connection.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
