import shutil
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "compatibility" / "395ccea"


@pytest.fixture
def released():
    return RELEASED


@pytest.fixture
def used(home):
    """`home` with every store and some folders, as the first release left it."""
    return shutil.copytree(RELEASED / "home", home)
