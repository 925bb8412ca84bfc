"""`pip install -U` and the launchers take new code only if its version is higher."""

import re
import tomllib

from tests.support.server import ROOT

RELEASED = (0, 1, 0)
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def test_the_version_is_above_the_released_one():
    assert tuple(map(int, VERSION.split("."))) > RELEASED


def test_the_changelog_starts_with_it():
    assert re.findall(r"(?m)^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"))[0] == VERSION
