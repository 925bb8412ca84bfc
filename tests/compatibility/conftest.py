import json
import shlex
import shutil
from pathlib import Path

import pytest

from service.build import build

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def rebuilt(tmp_path_factory, toy_manifest):
    """Gives a release's home with today's edition, so that no test rests on the old one."""
    homes = {}

    def home_of(release):
        if release not in homes:
            home = tmp_path_factory.mktemp(release) / "home"
            shutil.copytree(HERE / release / "home", home)
            build(home, lambda message: None, manifest=toy_manifest)
            homes[release] = home
        return homes[release]

    return home_of


@pytest.fixture
def upgraded(release, rebuilt, home):
    """`home`, with the release's stores as it left them."""
    shutil.copytree(HERE / release / "home", home, ignore=shutil.ignore_patterns("editions"))
    shutil.copytree(rebuilt(release) / "editions", home / "editions")
    return home


@pytest.fixture
def run(slovo):
    """A command's output. Paths go apart from the command, as they may hold spaces."""

    def output(command, *paths):
        result = slovo(*shlex.split(command), *paths)
        assert result.status < 2, (command, result.err)
        return result.out

    return output


@pytest.fixture
def objects(run):
    return lambda command, *paths: list(map(json.loads, run(command, *paths).splitlines()))
