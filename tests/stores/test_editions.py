"""Windows neither replaces nor deletes an open file. Elsewhere, these tests imitate that."""

import os
import shutil
from pathlib import Path

import pytest

from service.judge import Judge
from service.stores.sources.editions import Editions


@pytest.fixture
def held(toy, monkeypatch, tmp_path):
    """The current edition's file, held open, with a copy of it at tmp_path/draft."""
    path = Editions(toy).path(Editions(toy).current_id())
    shutil.copy(path, tmp_path / "draft")

    def refusing(operation):
        def attempt(*paths, **options):
            if paths[-1] == path:
                error = PermissionError(13, "in use", str(path))
                error.winerror = 32
                raise error
            return operation(*paths, **options)

        return attempt

    for name in ("replace", "unlink") if os.name != "nt" else ():
        monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))
    judge = Judge(toy)
    judge.check("nesu")
    yield path, judge
    judge.edition.close()


def test_a_rebuild_repairs_a_damaged_edition_that_is_held_open(held, toy, tmp_path, slovo):
    path, judge = held
    with path.open("rb+") as file:
        file.seek(4096)
        file.write(b"x" * (path.stat().st_size - 4096))
    assert slovo("check", "nesu").status == 2
    Editions(toy).publish(tmp_path / "draft", path.stem)
    assert slovo("check", "nesu").status == 0
    assert judge.check("nesu").verdict == "valid"


def test_a_rebuild_does_not_write_into_a_sound_one(held, toy, tmp_path):
    path, _ = held
    (tmp_path / "draft").write_bytes(b"other")
    before = path.read_bytes()
    Editions(toy).publish(tmp_path / "draft", path.stem)
    assert path.read_bytes() == before


def test_removing_one_that_is_held_open_names_the_cause(held, toy, slovo):
    path, _ = held
    shutil.copy(path, Editions(toy).path("other"))
    Editions(toy).use("other")
    assert "probably slovo serve" in slovo("editions", "remove", path.stem).err
