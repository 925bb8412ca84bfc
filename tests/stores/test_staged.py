"""Folders as a released slovo left them when it was killed. Their names are a stored format."""

import json
import sqlite3
from contextlib import closing

from service.stores.committee.season_files import finish_import
from service.stores.pending import finish_restore


def lay_out(home, files):
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)


def texts_in(home):
    return {path.relative_to(home).as_posix(): path.read_text() for path in home.rglob("*.toml")}


def test_a_committed_restore_is_finished(tmp_path):
    plan = json.dumps({"kept": "replaced/then", "names": ["rulesets"], "without": []})
    staged = {".restoring/plan.json": plan, ".restoring/rulesets/a.toml": "new"}
    lay_out(tmp_path, staged | {"rulesets/b.toml": "old"})
    finish_restore(tmp_path)
    assert texts_in(tmp_path) == {"rulesets/a.toml": "new", "replaced/then/rulesets/b.toml": "old"}
    assert not (tmp_path / ".restoring").exists()


def test_only_the_committed_files_of_an_import_are_put_in_place(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rulings.db")) as connection:
        connection.execute("CREATE TABLE season_imports AS SELECT 'yes' AS token")
    staged = {".importing/yes/rulesets/a.toml": "new", ".importing/no/rulesets/c.toml": "lost"}
    lay_out(tmp_path, staged | {"rulesets/a.toml": "old", "rulesets/b.toml": "own"})
    finish_import(tmp_path)
    assert texts_in(tmp_path) == {"rulesets/a.toml": "new", "rulesets/b.toml": "own"}
    assert not (tmp_path / ".importing").exists()
