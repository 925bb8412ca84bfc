"""`slovo export --sqlite`."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import sqlite_utils

import slovo as public
from service.judge import word_database
from service.stores.sources.lists import ClosedLists
from tests.support.clubs import rule

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture
def target(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "slova #1.db"


@pytest.fixture
def export(slovo, target):
    def export(*options):
        result = slovo("export", "--sqlite", target, *options)
        assert result.status == 0, result.err

    return export


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.parametrize("rules", ["kriskros", "cas"])
def test_it_has_what_checks_say_with_rulings_and_lists(export, target, home, rules):
    rule(home, rules, "hrad", "ban")
    rule(home, rules, "blemc", "admit")
    ClosedLists(home).add("Blex", "cas", range(2, 4), ["es", "ťap"])
    export("--rules", rules)
    held = rows(target, "SELECT form, verdict, likely, rule, basis, provisional FROM words")
    checked = public.check_many([row[0] for row in held], rules)
    assert held == [(v.word, v.verdict, v.likely, v.rule, v.basis, v.provisional) for v in checked]
    valid = {form for form, verdict, *_ in held if verdict == "valid"}
    assert valid == set(public.words(rules))
    assert ("blemc" in valid, "hrad" in valid, "ťap" in valid) == (True, False, rules == "cas")
    assert {row[0] for row in held} == set(public.words(rules, decide=True))
    assert {row[2] for row in held} == {"valid"}
    about = dict(rows(target, "SELECT * FROM about"))
    assert about["fingerprint"] == public.check("a", rules).fingerprint
    terms = dict(rows(target, "SELECT source, terms_en FROM licences"))
    assert list(terms) == ["export", "majka", "list", "ruling"]
    assert terms["export"].startswith("Do not pass on")
    assert rows(target, "PRAGMA foreign_key_check") == []


def test_a_dictionarys_entry_gives_forms_and_no_definition(export, slovo, target):
    entry = "blemc, -u m. řídká kaše: jíst b."
    assert slovo("import", "entry", "-", "--yes", stdin=entry).status == 0
    export()
    assert rows(target, "SELECT basis FROM words WHERE form = 'blemcy'") == [("dictionary",)]
    assert "řídká kaše".encode() not in target.read_bytes()
    [(terms,)] = rows(target, "SELECT terms_en FROM licences WHERE source = 'ssjc'")
    assert "may not be passed on" in terms


def test_headwords_are_the_finders(export, target):
    export("--rules", "cas-plus", "--decide", "--lengths", "2-6")
    joined = "forms JOIN headwords ON headwords.id = headword JOIN grammar ON grammar.id = grammar"
    found = public.find(length="2-6", rules="cas-plus", decide=True)
    assert set(rows(target, f"SELECT form, name FROM {joined}")) == {
        (each.word, headword) for each in found for headword in each.headwords
    }
    assert rows(target, f"SELECT en FROM {joined} WHERE form = 'hradem'") == [
        ("instrumental singular",)
    ]
    assert rows(target, "SELECT DISTINCT verdict FROM words") == [("valid",)]


@pytest.mark.slow
def test_it_opens_in_sqlite_utils_and_datasette(export, target):
    export()
    with closing(sqlite_utils.Database(target)) as database:
        assert database["words"].get("hrad")["likely"] == "valid"
    plain = target.rename(target.with_name("words.db"))
    # In a process of its own, where Datasette has none of our hooks.
    command = [sys.executable, "-m", "datasette", plain, "--get", "/words/words?form=hrady"]
    page = subprocess.run(command, capture_output=True, check=True).stdout
    assert b">hrad</a>" in page


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), OSError(28, "No space left")])
def test_a_failure_leaves_the_earlier_export(export, slovo, target, monkeypatch, trouble):
    export("--lengths", "2")
    export("--lengths", "4")
    earlier = target.read_bytes()

    def fail(*_):
        raise trouble

    monkeypatch.setattr(word_database, "licences", fail)
    assert slovo("export", "--sqlite", target).status in (2, 130)
    assert (list(target.parent.iterdir()), target.read_bytes()) == ([target], earlier)


def test_no_other_file_is_replaced(slovo, home, target):
    rule(home, "cas", "hrad", "ban")
    before = (home / "rulings.db").read_bytes()
    for path in (home / "rulings.db", target.parent, target / "no" / "folder.db"):
        result = slovo("export", "--sqlite", path)
        assert (result.status, str(path) in result.err.splitlines()[-1]) == (2, True)
    assert (home / "rulings.db").read_bytes() == before
