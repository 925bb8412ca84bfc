import sqlite3
from contextlib import closing

import pytest

from lexicon.support.sqlite import StorageError
from service.stores.store import Store

FIRST = "CREATE TABLE notes (text TEXT DEFAULT ';');"
SECOND = "ALTER TABLE notes ADD COLUMN author TEXT DEFAULT 'A';"


def add(store, text):
    with store.writing() as db:
        db.execute("INSERT INTO notes (text) VALUES (?)", [text])


def notes(store):
    with store.reading() as db:
        return [tuple(row) for row in db.execute("SELECT * FROM notes")]


@pytest.fixture
def store(home):
    return Store(home / "notes.db", [FIRST])


def test_reading_creates_nothing(store, home):
    assert notes(store) == []
    assert not home.exists()


def test_an_older_format_is_migrated_whole(store):
    add(store, "kept")
    assert notes(Store(store.path, [FIRST, SECOND])) == [("kept", "A")]


def test_a_newer_format_is_refused_untouched(store):
    add(Store(store.path, [FIRST, SECOND]), "new")
    before = store.path.read_bytes()
    with pytest.raises(StorageError, match="newer slovo"):
        add(store, "old")
    assert store.path.read_bytes() == before


def test_a_damaged_file_is_named_and_left(store):
    add(store, "x")
    store.path.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match=r"notes\.db is damaged"):
        notes(store)
    assert store.path.read_bytes() == b"not a database" * 100


def test_a_full_disk_loses_nothing(store):
    add(store, "kept")
    with pytest.raises(StorageError, match="disk is full"), store.writing() as db:
        db.execute("PRAGMA max_page_count = 3")
        db.execute("INSERT INTO notes VALUES (?)", ["x" * 100_000])
    assert notes(store) == [("kept",)]


def test_a_read_only_file_says_what_to_do(store):
    add(store, "kept")
    with pytest.raises(StorageError, match="set SLOVO_HOME"), store.writing() as db:
        db.execute("PRAGMA query_only = ON")
        db.execute("DELETE FROM notes")


def test_every_commit_changes_the_revision(store):
    seen = [store.revision()]
    for _ in range(3):
        add(store, "x")
        seen.append(store.revision())
    with closing(sqlite3.connect(store.path)) as other, other:
        other.execute("DELETE FROM notes")
    assert len({*seen, store.revision()}) == 5
