import tests.support.bytecode  # noqa: F401

# isort: split
import hashlib
import io
import os
import shutil
import socket
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from lexicon.support.errors import SlovoError
from service.build import build
from service.cli.main import run
from service.stores.sources.editions import Editions
from tests.support import workers
from tests.support.manifests import write_toy_manifest
from tests.support.quick import quick_tests

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

# Hashing is slow on purpose, and most tests of pages sign in with one password.
hashlib.pbkdf2_hmac = cache(hashlib.pbkdf2_hmac)

SHARED = Path(__file__).resolve().parents[2] / "shared"


class Result(NamedTuple):
    status: int
    out: str
    err: str


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes over half a second, so it is not quick")
    config.addinivalue_line("markers", "quick: given by itself, see tests/support/quick.py")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    for test in quick_tests(items):
        test.add_marker("quick")
    yield  # pytest selects by marker here
    if workers.is_worker(config) and not os.environ.get("SLOVO_TEST_HOME"):
        items[:] = workers.build_first_and_use_last(items, "real_home")


@pytest.fixture(scope="session")
def run_folder(pytestconfig, tmp_path_factory):
    """The temporary folder of the whole run. Each worker has its own inside it."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if workers.is_worker(pytestconfig) else own


@pytest.fixture(scope="session")
def nobody_listens():
    """An address on loopback that we hold, and that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, nobody_listens):
    """An empty SLOVO_HOME, English output, and no way to the real dictionary sites."""
    for site in ("SSJC", "PRIRUCKA", "CAS"):
        monkeypatch.setenv(f"SLOVO_{site}_URL", nobody_listens)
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
        stop = pytest.fail if os.environ.get("SLOVO_REQUIRE_SHARED") else pytest.skip
        stop("the reference material (../shared) is not beside this checkout")
    return SHARED


@pytest.fixture(scope="session")
def toy_manifest(tmp_path_factory):
    """A manifest of the toy sources, for `slovo build --sources`."""
    return write_toy_manifest(tmp_path_factory.mktemp("toy-sources"))


@pytest.fixture(scope="session")
def toy_home(run_folder, toy_manifest):
    """Shared by all tests, so it is only to be copied."""
    return workers.made_once(
        run_folder / "toy-home",
        lambda built: build(built, lambda message: None, manifest=toy_manifest),
    )


@pytest.fixture(scope="session")
def real_home(run_folder):
    """The full edition: that of SLOVO_TEST_HOME, or one built from the default sources."""
    if ready := os.environ.get("SLOVO_TEST_HOME"):
        return Path(ready)
    return workers.made_once(run_folder / "real-home", _build_full_edition)


def _build_full_edition(built):
    # Only an installed hunspell dictionary is tried, so that tests ask no server but pip's.
    manifest = built / "sources.toml"
    manifest.write_text(
        '[majka]\n[morfflex]\n[[hunspell.place]]\nfolder = "/usr/share/hunspell"\n', "utf-8"
    )
    try:
        build(built, lambda message: None, manifest=manifest)
    except SlovoError as error:
        if error.key != "build.unavailable" or os.environ.get("SLOVO_REQUIRE_DATA"):
            raise
        pytest.skip(f"needs pip's network and Debian's hunspell-cs: {str(error).splitlines()[0]}")


@pytest.fixture
def toy(home, toy_home):
    """`home`, with an edition of the toy sources."""
    shutil.copytree(toy_home / "editions", home / "editions")
    return home


@pytest.fixture
def real(home, real_home):
    """`home`, with the full edition."""
    Editions(home).borrow(Editions(real_home))
    return home
