import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from service.stores import pending
from service.stores.backup_manifest import MANIFEST
from service.stores.backups.restore import Restore, known_formats
from service.stores.committee.rulings import Rulings
from service.stores.store import Store
from tests.support.homes import contents, crash_while_writing
from tests.support.server import ROOT

BAN = "ruling", "ban", "nesu", "--reason", "since the backup"


@pytest.fixture
def copy(used, slovo, tmp_path):
    assert slovo("backup", tmp_path / "copy").status == 0
    return tmp_path / "copy"


@pytest.fixture
def old_copy(copy):
    """As the first release made them."""
    (copy / MANIFEST).unlink()
    return copy


def test_any_store_and_folder_is_taken_but_nothing_that_can_be_rebuilt(used, slovo, tmp_path):
    with Store(used / "later.db", ["CREATE TABLE notes (text)"]).writing() as db:
        db.execute("INSERT INTO notes VALUES ('kept')")
    for name in ("later/deep/žlutá.txt", "cache/a", "sites/a", "replaced/a/b", "build.lock"):
        (used / name).parent.mkdir(parents=True, exist_ok=True)
        (used / name).write_text("text")
    for folder in ("backups", "boards"):
        assert slovo("backup", used / folder / "first").status == 0
    names = slovo("backup", tmp_path / "copy").out.split()
    assert {"later.db", "later", "rulings.db", "boards"} <= set(names)
    assert {path.name for path in (tmp_path / "copy").iterdir()} == {*names, MANIFEST}
    assert not {"cache", "sites", "editions", "replaced", "backups"} & set(names)
    assert contents(tmp_path / "copy") == contents(used) == contents(used / "boards" / "first")


def test_the_format_of_every_store_is_known():
    sources = (path.read_text("utf-8") for path in (ROOT / "service").rglob("*.py"))
    assert len(known_formats()) == sum(source.count(" Store(home /") for source in sources) >= 6


def test_a_restore_asks_keeps_what_it_replaces_and_can_be_undone(copy, used, slovo):
    slovo(*BAN)
    (used / "later").mkdir()
    (used / "later" / "notes.txt").write_text("since")
    before = contents(used)
    for answer in ("", "n\n"):
        refused = slovo("restore", copy, stdin=answer)
        assert (refused.status, "--yes" in refused.err, contents(used)) == (2, True, before)
    assert slovo("restore", copy, stdin="ano\n").status == 0
    assert contents(used) == contents(copy)
    assert slovo("check", "nesu").status == 0
    (kept,) = (used / "replaced").iterdir()
    assert slovo("restore", kept, "--yes").status == 0
    assert contents(used) == before


def test_a_restore_on_a_new_computer(copy, slovo, tmp_path, monkeypatch):
    monkeypatch.setenv("SLOVO_HOME", str(home := tmp_path / "new" / "home"))
    (copy / "boards" / "Thumbs.db").write_text("put here by the system")
    assert "run slovo build" in slovo("restore", copy).err
    (copy / "boards" / "Thumbs.db").unlink()
    assert contents(home) == contents(copy)
    assert os.name == "nt" or not (home / "members.db").stat().st_mode & 0o077


def test_a_released_backup_restores_and_leaves_what_it_lacks(old_copy, used, slovo):
    before = contents(used)
    (old_copy / "games.db").unlink()
    slovo(*BAN)
    assert "stay as they were: games.db" in slovo("restore", old_copy, "--yes").err
    assert contents(used) == before


def test_a_journal_left_by_a_crash_spoils_neither_backup_nor_restore(used, slovo, tmp_path):
    before = contents(used)
    crash_while_writing(used / "rulings.db")
    assert slovo("backup", tmp_path / "copy").status == 0
    slovo(*BAN)
    crash_while_writing(used / "rulings.db")
    assert slovo("restore", tmp_path / "copy", "--yes").status == 0
    assert contents(used) == before


DAMAGE = {
    "empty": lambda content: b"",
    "cut": lambda content: content[:-100],
    "overwritten": lambda content: content[:4096] + b"x" * 4096 + content[8192:],
    "rubbish": lambda content: b"rubbish" * 100,
}


def spoil(path, how):
    path.write_bytes(DAMAGE[how](path.read_bytes()))


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_store_is_named_and_the_rest_backed_up(copy, used, slovo, tmp_path, how):
    whole = contents(used)
    spoil(used / "games.db", how)
    result = slovo("backup", partial := tmp_path / "partial")
    assert (result.status, f"{used / 'games.db'} is damaged" in result.err) == (2, True)
    assert set(whole) - set(contents(partial)) == {"games.db"}
    assert (partial / "games.db.damaged").read_bytes() == (used / "games.db").read_bytes()
    assert slovo("restore", copy, "--yes").status == 0
    assert slovo("restore", partial, "--yes").status == 0
    assert contents(used) == whole


@pytest.mark.parametrize("how", DAMAGE)
@pytest.mark.parametrize("backup", ["copy", "old_copy"])
def test_a_damaged_backup_changes_nothing(request, used, slovo, backup, how):
    copy = request.getfixturevalue(backup)
    before = contents(used)
    spoil(copy / "rulings.db", how)
    result = slovo("restore", copy, "--yes")
    assert (result.status, str(copy / "rulings.db") in result.err) == (2, True)
    assert contents(used) == before


def test_what_is_no_whole_backup_is_refused(copy, used, slovo, tmp_path):
    def refusal(folder):
        result = slovo("restore", folder, "--yes")
        assert (result.status, (used / "replaced").exists()) == (2, False)
        return result.err

    assert "Cannot use" in refusal(tmp_path / "absent")
    assert "holds no backup" in refusal(tmp_path)
    assert "is the home" in refusal(used)
    shutil.rmtree(copy / "boards")
    assert "stul.txt is missing" in refusal(copy)
    (copy / MANIFEST).write_text("[]")
    assert "never finished" in refusal(copy)
    (copy / MANIFEST).unlink()
    with closing(sqlite3.connect(copy / "rulings.db")) as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer slovo" in refusal(copy)
    crash_while_writing(copy / "games.db")
    assert "never finished" in refusal(copy)


def on_a_full_disk(*arguments):
    """Run a command that can write no file of more than 10 kB."""
    resource = pytest.importorskip("resource")
    return subprocess.run(
        [sys.executable, "-B", "-m", "service", *arguments],
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000)),
    )


@pytest.mark.slow
def test_a_full_disk_is_blamed_on_the_copy_and_leaves_nothing(copy, used, tmp_path):
    before = contents(used)
    result = on_a_full_disk("backup", tmp_path / "second")
    assert f"Cannot write the backup to {tmp_path / 'second'}" in result.stderr
    assert not any(tmp_path.glob("second*"))
    assert "Nothing was changed" in on_a_full_disk("restore", copy, "--yes").stderr
    assert (contents(used), [*used.glob(".*")]) == (before, [])


@pytest.mark.slow
def test_a_failed_first_write_stops_no_check(toy, slovo):
    assert on_a_full_disk(*BAN).returncode == 2
    assert not any(toy.glob("rulings.db*"))
    assert on_a_full_disk("check", "nesu").returncode == 0


def test_a_restore_that_a_held_file_stops_is_finished_later(copy, used, slovo, monkeypatch):
    def refuse(path):
        if path.name == "members.db":
            raise PermissionError(errno.EACCES, "held", str(path))

    slovo(*BAN)
    with monkeypatch.context() as patch:
        patch.setattr(pending, "_wait_for_writers", refuse)
        assert "members.db" in slovo("restore", copy, "--yes").err
        assert "restore stopped" in slovo("check", "nesu").err
    assert "nesu" not in [ruling.word for ruling in Rulings(used).history()]
    assert slovo("check", "nesu").status == 0


def test_a_restore_waits_for_a_write_that_is_under_way(copy, used):
    restore = Restore(used, copy)
    with ThreadPoolExecutor() as pool, Rulings(used).store.writing() as connection:
        connection.execute("UPDATE rulings SET reason = 'under way'")
        restoring = pool.submit(restore.run)
        while not pending.is_restoring(used):
            assert not wait([restoring], timeout=0.01).done
    assert {ruling.reason for ruling in Rulings(restoring.result()).history()} == {"under way"}
    assert "under way" not in {ruling.reason for ruling in Rulings(used).history()}
