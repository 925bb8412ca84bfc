"""A command that is killed at any step leaves the old state or the new, and can be run again."""

import itertools
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.dictionary_pages import ssjc_page
from tests.support.homes import contents
from tests.support.server import ROOT

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="each run is a forked process")

WORDS = ["".join(letters) for letters in itertools.product("bdhklmprst", "aeiou", "klmnst", "aouy")]
BLANK = re.compile('INSERT INTO "(clock|version)"')  # rows that a new store has too


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "run").mkdir()
    return tmp_path / "run"


@pytest.fixture
def killed(folder, monkeypatch):
    """Gives the folder of a whole run, and those of the killed ones, with each as the home."""

    def visit(path):
        monkeypatch.setenv("SLOVO_HOME", str(path / "home"))
        monkeypatch.chdir(path)
        return path

    def run(*arguments, kills=12):
        command = [sys.executable, "-m", "tests.support.killing", folder, str(kills), *arguments]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, stdin=subprocess.DEVNULL)
        assert done.returncode == 0, done.stderr.decode()[-2000:]
        stopped = sorted(folder.parent.glob("run-killed-*"))
        assert len(stopped) >= kills
        return visit(folder.with_name("run-whole")), map(visit, stopped)

    run.visit = visit
    return run


@pytest.mark.slow
@pytest.mark.parametrize("exists", [False, True], ids=["new folder", "empty folder"])
def test_backup(folder, released, killed, slovo, exists):
    state = contents(shutil.copytree(released / "home", folder / "home"))
    if exists:
        (folder / "copy").mkdir()
    whole, stopped = killed("backup", "copy")
    assert contents(whole / "copy") == state
    for run in stopped:
        assert contents(run / "home") == state
        for left in run.glob("**/copy*"):
            accepted = "is sound" in slovo("restore", left).err
            assert not accepted or contents(left) == state
            assert accepted or exists or left.name.endswith("unfinished")
        if not any(run.glob("copy/*.json")):
            assert slovo("backup", "copy").status == 0
            assert not any(run.glob("**/*unfinished"))


@pytest.mark.slow
def test_restore(folder, released, killed, slovo):
    home = shutil.copytree(released / "home", killed.visit(folder) / "home")
    (home / "lists.db").rename(folder / "lists.db")
    assert slovo("backup", "copy").status == 0
    (folder / "lists.db").rename(home / "lists.db")
    assert slovo("ruling", "ban", "nesu", "--reason", "since").status == 0
    (home / "games.db").unlink()
    (home / "boards" / "stul.txt").rename(home / "boards" / "since.txt")
    old, new, outcomes = contents(home), contents(folder / "copy"), set()
    _, stopped = killed("restore", "copy", "--yes", kills=20)
    for run in stopped:
        slovo("editions", "list")  # any command finishes a restore
        assert not (run / "home" / ".restoring").exists()
        outcomes.add(restored := contents(run / "home") == new)
        if not restored:
            assert contents(run / "home") == old
            assert slovo("restore", "copy", "--yes").status == 0
            assert contents(run / "home") == new
        assert [contents(kept) for kept in run.glob("home/replaced/*")] == [old]
    assert outcomes == {False, True}


def write_list(folder, released):
    (folder / "list.txt").write_text("\n".join(WORDS), "utf-8")
    return "import", "list", "list.txt", "--rules", "cas", "--lengths", "4"


def write_rulings(folder, released):
    rows = (f"cas;{word};ban;a reason that takes up some room;A\n" for word in WORDS[:150])
    (folder / "r.csv").write_text("ruleset;word;decision;reason;member\n" + "".join(rows), "utf-8")
    return "ruling", "import", "r.csv"


def write_pages(folder, released):
    (folder / "pages").mkdir()
    for word in WORDS[3:80:4]:
        page = ssjc_page(f"<{word[:3]}a,> -y {{ž.}} /a/")
        (folder / "pages" / f"{word}.html").write_text(page, "utf-8")
    return "import", "pages", "pages"


def write_game(folder, released):
    shutil.copy(released / "game.gcg", folder)
    return "game", "import", "game.gcg"


def imported(slovo, home):
    """What commands say, and how many rows each store has: ids and keys differ between runs."""
    verdicts = slovo("check", "--json", "--rules", "cas", *WORDS[:80])
    assert verdicts.status < 2, verdicts.err
    for command in ("lists",), ("ruling", "list"), ("game", "list"):
        assert slovo(*command).status == 0
    stores = {name: rows for name, rows in contents(home).items() if name.endswith(".db")}
    stores.pop("ruleset_versions.db", None)  # any use of a club's ruleset writes it
    rows = {name: sum(not BLANK.match(row) for row in rows) for name, rows in stores.items()}
    said = [json.loads(line)["verdict"] for line in verdicts.out.splitlines()]
    return said, {name: count for name, count in rows.items() if count}


@pytest.mark.slow
@pytest.mark.parametrize("first", [True, False], ids=["first write", "released home"])
@pytest.mark.parametrize("write", [write_list, write_rulings, write_pages, write_game])
def test_import(folder, released, killed, slovo, write, first):
    home = shutil.copytree(released / "home", folder / "home")
    for store in home.glob("*.db") if first else ():
        store.unlink()
    whole, stopped = killed(*write(folder, released))
    new = imported(slovo, whole / "home")
    old = imported(slovo, killed.visit(folder) / "home")
    assert old != new
    for run in stopped:
        assert imported(slovo, run / "home") in (old, new), run.name


@pytest.mark.slow
@pytest.mark.parametrize("first", [True, False], ids=["first write", "released home"])
def test_season_import(folder, released, killed, slovo, first):
    def state(home):
        said = slovo("check", "--json", "--rules", "klub", "nesu", "hradem").out
        rulings = len(slovo("ruling", "list", "--all").out.splitlines())
        assert not (home / ".importing").exists()
        return said, rulings, {name: each for name, each in contents(home).items() if "/" in name}

    home = shutil.copytree(released / "home", killed.visit(folder) / "home")
    (home / "rulesets" / "klub.toml").write_text('extends = "cas"\ninherit = true', "utf-8")
    (home / "boards" / "stul.txt").rename(home / "boards" / "klub.txt")
    assert slovo("ruling", "admit", "hradem", "-r", "klub", "--reason", "new").status == 0
    assert slovo("season", "export", "klub.slovo", "--rules", "klub").status == 0
    shutil.rmtree(home)
    shutil.copytree(released / "home", home)
    for store in home.glob("*.db") if first else ():
        store.unlink()
    whole, stopped = killed("season", "import", "klub.slovo", "--yes", kills=20)
    new, old = state(whole / "home"), state(killed.visit(folder) / "home")
    outcomes = [[old, new].index(state(run / "home")) for run in stopped]
    assert set(outcomes) == {0, 1}
