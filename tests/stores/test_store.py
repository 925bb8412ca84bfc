import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import PureWindowsPath

import pytest

from lexicon.support.sqlite import StorageError, connect_read_only, file_uri
from service.stores.store import Store
from tests.support.homes import crash_while_writing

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


@pytest.mark.parametrize("size", [0, 1, 100, 4096, 8000])
def test_a_file_cut_short_is_never_read_as_empty(store, size):
    add(store, "x")
    store.path.write_bytes(cut := store.path.read_bytes()[:size])
    for use in (notes, lambda store: add(store, "y")):
        with pytest.raises(StorageError, match=r"notes\.db is damaged"):
            use(store)
    assert store.path.read_bytes() == cut


def test_an_emptied_store_of_rulings_stops_the_check(toy, slovo):
    slovo("ruling", "ban", "nesu", "--reason", "why")
    (toy / "rulings.db").write_bytes(b"")
    result = slovo("check", "nesu")
    assert (result.status, result.out, "slovo restore" in result.err) == (2, "", True)


def test_a_first_write_that_is_undone_leaves_a_sound_store(store):
    with pytest.raises(ZeroDivisionError), store.writing():
        raise ZeroDivisionError
    assert notes(store) == []


def test_first_writes_at_once_are_all_kept(store):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(partial(add, store), "abcdefgh"))
    assert len(notes(store)) == 8


def test_the_journal_of_a_deleted_store_does_not_reach_the_next(store):
    add(store, "old")
    crash_while_writing(store.path)
    store.path.unlink()
    add(store, "new")
    assert notes(store) == [("new",)]


def test_an_older_format_answers_where_it_cannot_be_written(store, monkeypatch):
    add(store, "kept")
    before = store.path.read_bytes()
    monkeypatch.setattr("service.stores.store.connect_existing", connect_read_only)
    assert notes(Store(store.path, [FIRST, SECOND])) == [("kept", "A")]
    assert store.path.read_bytes() == before


def test_the_identity_changes_only_with_the_file(store, home):
    seen = [store.identity()]
    add(store, "x")
    seen.append(store.identity())
    add(store, "y")
    assert store.identity() == seen[-1]
    shutil.copy(store.path, home / "copy").replace(store.path)
    seen.append(store.identity())
    store.path.unlink()
    add(store, "z")
    assert len({*seen, store.identity()}) == 4


def test_a_windows_share_is_not_taken_for_a_host():
    assert file_uri(PureWindowsPath(r"\\server\share\a b.db")) == "file:////server/share/a%20b.db"
    assert file_uri(PureWindowsPath(r"C:\slovo\a.db")) == "file:///C:/slovo/a.db"


@pytest.mark.parametrize("command", [("check", "nesu"), ("build",), ("serve",)])
def test_an_old_sqlite_is_named_at_the_start(slovo, monkeypatch, command):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 5))
    result = slovo(*command)
    assert (result.status, "needs SQLite 3.36" in result.err) == (2, True)
