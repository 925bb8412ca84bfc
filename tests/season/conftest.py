import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from rules.tiles import load_tile_set
from service.stores.games.tile_sets import TileSets
from tests.web.conftest import (  # noqa: F401
    chromium,
    jana,
    member,
    open_page,
    password_hash,
    site,
    visitor,
)

LIGA = """# only for us: the key is under the mat
extends = "../elsewhere/základ.toml"
title = "Školní liga"
inherit = true
tiles = "krabice"

[[rule]]
id = "our-words"
effect = "allow"
words = ["blog"]
"""
BASE = 'extends = "kriskros"\ninherit = true\ndrop = ["interjection"]\n'
BOARD = "3S . . . 3S\n. . . . .\n. . 2S . .\n. . . . .\n3S . . . 3S\n"


class Home:
    """Runs commands in a home of its own."""

    def __init__(self, path, slovo, monkeypatch):
        self.path, self._slovo, self._monkeypatch = path, slovo, monkeypatch

    def __call__(self, *arguments, **options):
        self._monkeypatch.setenv("SLOVO_HOME", str(self.path))
        return self._slovo(*arguments, **options)

    def ok(self, *arguments, **options):
        result = self(*arguments, **options)
        assert result.status == 0, result.err
        return result.out

    def write(self, name, text):
        (self.path / name).parent.mkdir(exist_ok=True)
        (self.path / name).write_text(text, "utf-8")

    def rule(self, decision, word, *more, rules="liga", reason="why"):
        self.ok("ruling", decision, word, "-r", rules, "--reason", reason, "--by", "Eva", *more)

    def check(self, word, rules="liga"):
        return json.loads(self("check", word, "-r", rules, "--json").out)

    def fingerprint(self, rules="liga"):
        return json.loads(self.ok("info", "--json"))["fingerprints"][rules]


def backdate(home):
    """As if all that the home holds had been done in 2020."""
    columns = {
        "rulings": ("rulings", "made_at"),
        "lists": ("closed_lists", "imported_at"),
        "ruleset_versions": ("versions", "since"),
    }
    for store, (table, column) in columns.items():
        if (path := home.path / f"{store}.db").exists():
            with closing(sqlite3.connect(path)) as db, db:
                db.execute(f"UPDATE {table} SET {column} = '2020-06-01T12:00:00Z'")


@pytest.fixture
def school(toy, tmp_path, slovo, monkeypatch):
    """A second home, with the same edition and nothing else."""
    shutil.copytree(toy / "editions", tmp_path / "school" / "editions")
    return Home(tmp_path / "school", slovo, monkeypatch)


@pytest.fixture
def league(toy, slovo, monkeypatch):
    """The test's own home, with a ruleset that has a parent, tiles, a board and rulings."""
    home = Home(toy, slovo, monkeypatch)
    home.write("rulesets/liga.toml", LIGA)
    home.write("elsewhere/základ.toml", BASE)
    home.write("boards/kriskros.txt", BOARD)
    TileSets(toy).save("krabice", load_tile_set("kriskros")._replace(blanks=5))
    home.rule("ban", "les", rules="kriskros", reason="too dark")
    home.rule("admit", "hradem", reason="we like castles")
    home.rule("ban", "pes", "--headword", reason="it bites")
    home.rule("ban", "byt", rules="cas", reason="another game's secret")
    return home


@pytest.fixture
def send(league, tmp_path):
    """Export the league's season, and give the file."""

    def send(name="liga.slovo", *options, rules="liga"):
        league.ok("season", "export", tmp_path / name, "--rules", rules, *options)
        return tmp_path / name

    return send
