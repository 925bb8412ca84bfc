import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from filelock import FileLock

from lexicon.edition.writer import EditionWriter
from service import build
from service.judge import Judge
from service.stores.committee.rulings import Rulings, draft
from service.stores.sources.editions import Editions


@pytest.fixture
def other_manifest(toy_manifest):
    """Sources that give another edition."""
    path = toy_manifest.with_name("other.toml")
    path.write_text(toy_manifest.read_text("utf-8").replace('"toy"', '"other"'), "utf-8")
    return path


def start_build(manifest, **environment):
    command = [sys.executable, "-m", "service", "build", "--sources", str(manifest)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(command, env=os.environ | environment, **pipes)


def test_a_build_reports_licences_and_info_shows_it(slovo, toy_manifest):
    built = slovo("build", "--sources", toy_manifest)
    assert built.status == 0
    assert "Licence: CC BY-SA 3.0" in built.err
    assert "Majka: unusable rows: 0" in built.err
    info = json.loads(slovo("info", "--json").out)
    assert (info["edition"], info["format"]) == (built.out.strip(), 2)
    assert info["valid"]["kriskros"] == len(slovo("export").out.split())
    assert "Majka (toy)" in slovo("info").out


def test_two_builds_at_once_take_turns_and_give_the_same_hash(home, toy_home, toy_manifest):
    home.mkdir()
    with FileLock(home / "build.lock"):
        builds = [start_build(toy_manifest, PYTHONHASHSEED=seed) for seed in "12"]
        assert all("waiting" in running.stderr.readline() for running in builds)
    ids = {running.communicate()[0].strip() for running in builds}
    assert ids == {Editions(toy_home).current_id()} == set(Editions(home).ids())


def test_a_killed_build_leaves_the_last_edition(toy, slovo, other_manifest):
    before = Editions(toy).current_id()
    script = (
        "import os, sys; from lexicon.edition.writer import EditionWriter as W;"
        "W.judge = lambda self: os._exit(9);"
        "from service.cli.main import run; run(['build', '--sources', sys.argv[1]])"
    )
    killed = subprocess.run([sys.executable, "-c", script, other_manifest], capture_output=True)
    assert killed.returncode == 9
    assert json.loads(slovo("check", "nesu", "--json").out)["edition"] == before
    assert slovo("build", "--sources", other_manifest).out.strip() not in ("", before)


def test_a_full_disk_leaves_the_last_edition(toy, slovo, other_manifest, monkeypatch):
    spell_out = EditionWriter.spell_out

    def on_a_full_disk(writer):
        writer._db.execute("PRAGMA max_page_count = 1")
        spell_out(writer)

    before = sorted((toy / "editions").iterdir())
    monkeypatch.setattr(EditionWriter, "spell_out", on_a_full_disk)
    result = slovo("build", "--sources", other_manifest)
    assert result.status == 2
    assert "disk is full" in result.err
    assert sorted((toy / "editions").iterdir()) == before
    assert slovo("check", "nesu").status == 0


def test_the_first_command_builds(slovo, toy_manifest, monkeypatch):
    toy_sources = build.load_manifest(toy_manifest)
    monkeypatch.setattr(build, "load_manifest", lambda: toy_sources)
    result = slovo("check", "nesu", "--json")
    assert json.loads(result.out)["verdict"] == "valid"
    assert "no edition yet" in result.err


def test_editions_are_kept_switched_and_removed(toy, slovo, other_manifest):
    judge = Judge(toy)
    first = judge.edition.id
    second = slovo("build", "--sources", other_manifest).out.strip()
    assert judge.check("pes").edition == second
    assert "is the current one" in slovo("editions", "remove", second).err
    assert slovo("editions", "use", first[:6]).status == 0
    assert judge.check("pes").edition == first
    assert slovo("editions", "remove", second).status == 0
    assert slovo("editions", "list").out.split()[::5] == [first, "current"]


def test_a_damaged_or_newer_edition_says_what_to_do(toy, slovo, toy_manifest):
    path = Editions(toy).path(Editions(toy).current_id())
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer slovo" in slovo("check", "pes").err
    for content in (path.read_bytes()[:20_000], b"rubbish" * 100, b""):
        path.write_bytes(content)
        result = slovo("check", "pes")
        assert (result.status, "un slovo build" in result.err) == (2, True)
    slovo("build", "--sources", toy_manifest)
    assert slovo("check", "pes").status == 0


def test_a_home_that_cannot_be_written(slovo, home, toy_manifest):
    home.write_text("a file")
    result = slovo("build", "--sources", toy_manifest)
    assert (result.status, f"Cannot use {home}" in result.err) == (2, True)


def test_a_backup_restores(toy, slovo, tmp_path):
    Rulings(toy).add(draft("kriskros", "hradem", "admit", reason="why", member="A"))
    assert slovo("backup", tmp_path / "copy").out.split() == ["rulings.db"]
    assert "not empty" in slovo("backup", tmp_path / "copy").err
    (toy / "rulings.db").unlink()
    assert slovo("check", "hradem").status == 1
    (tmp_path / "copy" / "rulings.db").rename(toy / "rulings.db")
    assert slovo("check", "hradem").status == 0
