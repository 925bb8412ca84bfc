import io
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from service.cli.main import run

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty SLOVO_HOME, and English output."""
    monkeypatch.setenv("SLOVO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SLOVO_LANG", "en")
    return tmp_path / "home"


@pytest.fixture
def slovo(capsys, monkeypatch):
    """Run the command in this process: `slovo("check", "nesu").out`."""

    def invoke(*arguments, stdin=""):
        content = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content), "utf-8"))
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return invoke


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the reference material (../shared) is not beside this checkout")
    return SHARED
