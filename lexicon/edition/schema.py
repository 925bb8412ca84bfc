"""The edition's tables. docs/architecture.md says what each is for."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from lexicon.edition.layout import IS_SHORT, column_of


def connect_draft(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    # A draft that is cut short is thrown away, so it needs no journal.
    # The cache is also the piece in which SQLite sorts; small ones keep its threads busy.
    for pragma in ("page_size = 8192", "journal_mode = OFF", "synchronous = OFF",
                   "cache_size = -8000", "threads = 2"):  # fmt: skip
        connection.execute(f"PRAGMA {pragma}")
    return connection


def create_lexeme_tables(connection: sqlite3.Connection) -> None:
    """The tables that an edition and its supplement both have."""
    db = _database(connection)
    _create(db, "meta", {"key": str, "value": str}, pk="key")
    _create(db, "traits", {"id": int, "sources": str, "strength": str, "derivation": str,
                           "labels": str, "packed": str}, unique="packed")  # fmt: skip
    _create(db, "feature_sets", {"id": int, "packed": str, "cs": str, "en": str}, unique="packed")
    _create(db, "patterns", {"id": int, "digest": str}, unique="digest")
    _create(db, "lexemes", {"id": int, "lemma": str, "word_class": str, "gender": str, "base": str,
                            "traits": int, "stem": str, "pattern": int})  # fmt: skip
    # sqlite-utils cannot declare WITHOUT ROWID, which halves these two.
    db.execute(
        "CREATE TABLE slots (pattern INTEGER, position INTEGER, prefix TEXT, ending TEXT,"
        " feature_set INTEGER, PRIMARY KEY (pattern, position)) WITHOUT ROWID"
    )
    db.execute(
        "CREATE TABLE readings (form TEXT, lexeme INTEGER REFERENCES lexemes (id),"
        " feature_set INTEGER REFERENCES feature_sets (id), PRIMARY KEY (form, lexeme))"
        " WITHOUT ROWID"
    )


def index_lexemes(connection: sqlite3.Connection) -> None:
    connection.execute("CREATE INDEX lexemes_by_lemma ON lexemes (lemma)")
    connection.execute("CREATE INDEX lexemes_by_base ON lexemes (base) WHERE base != ''")


def create_edition_tables(connection: sqlite3.Connection, rulesets: Iterable[str]) -> None:
    create_lexeme_tables(connection)
    db = _database(connection)
    _create(db, "sources", {"id": str, "title": str, "makers": str, "licence": str, "url": str,
                            "version": str, "sha256": str, "rejected": int})  # fmt: skip
    _create(db, "rejected_rows", {"id": int, "source": str, "row": str, "reason": str})
    _create(db, "assets", {"name": str, "content": bytes}, pk="name")
    _create(db, "rulesets", {"id": str, "cs": str, "en": str, "fingerprint": str})
    _create(db, "rules", {"ruleset": str, "id": str, "position": int, "effect": str, "clause": str,
                          "cs": str, "en": str}, pk=("ruleset", "id"))  # fmt: skip
    verdicts = [column_of(name) + part for name in rulesets for part in ("", "_rule", "_basis")]
    _create(db, "verdicts", {"id": int, **dict.fromkeys(verdicts, str), "forms": int})
    _create(db, "judgements", {"traits": int, "feature_set": int, "verdicts": int},
            pk=("traits", "feature_set"))  # fmt: skip
    create_forms(connection)
    index_forms(connection)
    db.execute(
        "CREATE TABLE unspelled (stem TEXT, lexeme INTEGER REFERENCES lexemes (id),"
        " PRIMARY KEY (stem, lexeme)) WITHOUT ROWID"
    )
    columns = ", ".join(verdicts)
    db.create_view(
        "words",
        f"SELECT forms.id, form, length, {columns}"
        " FROM forms CROSS JOIN verdicts ON verdicts.id = forms.verdicts",
    )
    db.create_view(
        "word_readings",
        "SELECT form, lemma, word_class, gender, base, derivation, sources, labels,"
        f" feature_sets.cs, feature_sets.en, {columns} FROM readings"
        " JOIN lexemes ON lexemes.id = readings.lexeme JOIN traits ON traits.id = lexemes.traits"
        " JOIN feature_sets ON feature_sets.id = readings.feature_set"
        " JOIN judgements ON judgements.traits = lexemes.traits"
        " AND judgements.feature_set = readings.feature_set"
        " JOIN verdicts ON verdicts.id = judgements.verdicts",
    )


def create_forms(connection: sqlite3.Connection) -> None:
    connection.execute(
        "CREATE TABLE forms (id INTEGER PRIMARY KEY, form TEXT, length INTEGER, verdicts INTEGER)"
    )


def index_forms(connection: sqlite3.Connection) -> None:
    connection.execute(f"CREATE INDEX short_forms ON forms (length, verdicts) WHERE {IS_SHORT}")


def _database(connection: sqlite3.Connection) -> Any:
    return Database(connection, execute_plugins=False)


def _create(
    db: Any, name: str, columns: dict[str, type], pk: str | tuple[str, ...] = "id", unique: str = ""
) -> None:
    table = db.create_table(name, columns, pk=pk)
    if unique:
        table.create_index([unique], unique=True)
