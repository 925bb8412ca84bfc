"""An upgrade brings the new words. Every build here is of toy sources."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from filelock import FileLock

from service import build, upgrade
from service.judge import Judge
from service.stores.home import downloads_in
from service.stores.sources.build_number import BUILD_NUMBER
from service.stores.sources.editions import Editions, is_outdated
from service.web.building import rebuilds
from tests.support import build_number
from tests.support.manifests import write_toy_manifest
from tests.support.server import ROOT, Server

OLD = "0123456789ab"


def age(home, *, released=True, name=OLD, built="2020-01-01 00:00 UTC"):
    """Make the edition one of an earlier slovo. A release recorded neither number nor choice."""
    editions = Editions(home)
    current = editions.current_id()
    editions.path(current).rename(editions.path(name))
    editions.sources_path(current).rename(editions.sources_path(name))
    editions.use(name)
    with closing(sqlite3.connect(editions.path(name))) as db, db:
        changes = [(name, "id"), (built, "built"), (0, "build")]
        db.executemany("UPDATE meta SET value = ? WHERE key = ?", changes)
        if released:
            db.execute("DELETE FROM meta WHERE key = 'build'")
            editions.sources_path(name).unlink()


def in_use(home):
    return Editions(home).current_id()


def sources(home):
    return [(row["id"], row["version"], row["sha256"]) for row in Judge(home).edition.sources()]


@pytest.fixture
def old(toy, toy_home):
    shutil.copytree(downloads_in(toy_home), downloads_in(toy))
    age(toy)
    return toy


@pytest.fixture
def all_three(tmp_path):
    return write_toy_manifest(tmp_path / "sources", every_source=True)


def begin_tournament(slovo):
    assert slovo("tournament", "new", "jaro", "--round-robin").status == 0
    assert slovo("tournament", "add", "jaro", "Anna", "Bára").status == 0
    assert slovo("tournament", "pair", "jaro").status == 0


def test_a_change_of_the_build_raises_its_number(tmp_path):
    now = [str(BUILD_NUMBER), build_number.digest(tmp_path)]
    assert build_number.RECORD.read_text().split() == now, (
        "run python -m tests.support.build_number"
    )


def test_a_command_rebuilds_once_and_prints_only_its_result(old, slovo):
    before, first = sources(old), slovo("check", "nesu", "--json")
    assert "brings new words" in first.err
    assert json.loads(first.out)["edition"] == in_use(old) != OLD
    assert not is_outdated(Judge(old).edition)
    assert sources(old) == before
    assert slovo("check", "nesu", "--json") == first._replace(err="")


@pytest.mark.parametrize("released", [True, False])
@pytest.mark.parametrize("by_default", [True, False])
def test_a_source_that_was_left_out_stays_out(
    home, slovo, all_three, monkeypatch, released, by_default
):
    toys = build.load_manifest(all_three)
    if by_default:
        monkeypatch.setattr(build, "load_manifest", lambda: toys)
    options = [] if by_default else ["--sources", all_three]
    built = slovo("build", "--without", "morfflex", *options).out.strip()
    age(home, released=released)
    all_three.unlink()
    slovo("check", "nesu")
    assert [row[0] for row in sources(home)] == ["majka", "hunspell"]
    assert in_use(home) != OLD
    assert released or in_use(home) == built


def test_it_stays_out_of_the_repair_of_a_damaged_edition(home, slovo, all_three, monkeypatch):
    toys = build.load_manifest(all_three)
    monkeypatch.setattr(build, "load_manifest", lambda: toys)
    slovo("build", "--without", "morfflex")
    age(home)
    Editions(home).path(OLD).write_bytes(b"damaged" * 100)
    assert slovo("build", "--same-sources").status == 0
    assert [row[0] for row in sources(home)] == ["majka", "hunspell"]


def test_a_chosen_edition_stays_until_the_next_build(old, slovo):
    slovo("editions", "use", OLD)
    result = slovo("check", "nesu", "--json")
    assert json.loads(result.out)["edition"] == OLD
    assert "slovo build --same-sources" in result.err
    assert slovo("build", "--same-sources").out.strip() == in_use(old) != OLD
    age(old, name="abc", released=False)
    assert "brings new words" in slovo("check", "nesu").err


def test_an_edition_that_was_chosen_in_a_release_stays(old, slovo):
    slovo("build", "--same-sources")
    age(old, name="abc", built="2021-01-01 00:00 UTC")
    Editions(old).use(OLD)
    assert f"The chosen edition {OLD}" in slovo("check", "nesu").err


def test_a_borrowed_edition_is_never_rebuilt(old, slovo, tmp_path, monkeypatch):
    Editions(tmp_path / "other").borrow(Editions(old))
    monkeypatch.setenv("SLOVO_HOME", str(tmp_path / "other"))
    assert slovo("check", "nesu").err == ""
    assert in_use(tmp_path / "other") == OLD


def test_a_tournament_keeps_its_edition_to_its_end(old, slovo):
    begin_tournament(slovo)
    assert 'The tournament "jaro"' in slovo("check", "nesu").err
    assert in_use(old) == OLD
    slovo("tournament", "result", "jaro", 1, 300, 200)
    slovo("tournament", "finish", "jaro")
    slovo("check", "nesu")
    assert in_use(old) != OLD


def test_a_tournament_that_begins_during_the_rebuild_keeps_it_too(old, slovo):
    def report(message):
        if message.key == "upgrade.rebuilding":
            begin_tournament(slovo)

    with pytest.raises(upgrade.PostponedError, match="jaro"):
        upgrade.upgrade(old, report)
    assert Editions(old).ids() == [OLD]


def test_a_failed_rebuild_is_told_and_tried_again_after_a_day(old, slovo, toy_home, monkeypatch):
    shutil.rmtree(downloads_in(old))
    first, second = slovo("check", "nesu"), slovo("check", "nesu")
    assert (first.status, first.out) == (0, second.out)
    assert ["brings new words" in each.err for each in (first, second)] == [True, False]
    assert all("the rebuild failed: Could not get Majka" in each.err for each in (first, second))
    shutil.copytree(downloads_in(toy_home), downloads_in(old), dirs_exist_ok=True)
    monkeypatch.setattr(upgrade, "_RETRY_SECONDS", 0)
    slovo("check", "nesu")
    assert in_use(old) != OLD


def test_an_interrupted_rebuild_keeps_no_later_command_waiting(old, slovo):
    def report(message):
        if message.key == "build.licence":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        upgrade.upgrade(old, report)
    assert "it was interrupted" in slovo("check", "nesu").err
    upgrade.forget_interruption(old)
    assert upgrade.is_due(old, print)


def test_a_command_does_not_wait_for_another_programs_rebuild(old, slovo):
    with FileLock(Editions(old).lock_path):
        assert "The old one answers meanwhile" in slovo("check", "nesu").err


@pytest.mark.slow
def test_python_rebuilds_or_says_why_not(old):
    def ask():
        command = [sys.executable, "-c", "import slovo; print(slovo.check('nesu').edition)"]
        options = {"capture_output": True, "encoding": "utf-8", "check": True}
        return subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, **options)

    assert ask().stdout.strip() == in_use(old) != OLD
    Editions(old).choose(OLD)
    chosen = ask()
    assert (chosen.stdout.strip(), "The chosen edition" in chosen.stderr) == (OLD, True)


def wait_until(holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe")
def test_a_server_answers_from_the_old_edition_meanwhile(old):
    # A pipe in place of the source's file holds the build up until it is written to.
    [kept] = downloads_in(old).iterdir()
    content = kept.read_bytes()
    kept.unlink()
    os.mkfifo(kept)
    with Server(old) as server:

        def edition():
            return server.http.get("/api/check?word=nesu").json()["edition"]

        assert edition() == OLD
        server.http.get(server.host_link())
        for path in ("/?lang=en", "/setup?lang=en"):
            assert "The old one answers meanwhile" in server.http.get(path).text
        with kept.open("wb") as pipe:
            kept.unlink()
            kept.write_bytes(content)
            pipe.write(content)
        wait_until(lambda: edition() != OLD)
        wait_until(lambda: "meanwhile" not in server.http.get("/?lang=en").text)


@pytest.mark.slow
def test_a_server_rebuilds_when_its_tournament_is_over_and_when_asked(old, slovo, monkeypatch):
    monkeypatch.setattr(rebuilds, "LOOK_AGAIN_SECONDS", 0.05)
    begin_tournament(slovo)
    running, told = rebuilds.Rebuilds(old), []
    try:
        running.follow_upgrades(told.append)
        assert [message.key for message in told] == [running.notice.key] == ["upgrade.tournament"]
        slovo("tournament", "delete", "jaro", "--yes")
        wait_until(lambda: in_use(old) != OLD and not running.is_running)
        before = Editions(old).revision()
        assert (running.start(), running.start()) == (True, False)
        wait_until(lambda: not running.is_running)
        assert (running.notice, Editions(old).revision() != before) == (None, True)
    finally:
        running.stop()
