import pytest

from tests.support.browser import chromium, open_page  # noqa: F401
from tests.support.server import server  # noqa: F401


@pytest.fixture
def few_tiles(slovo, tmp_path):
    """A small set that spells the toy edition's words, so that a game is soon played out."""
    rows = "a 3 1\ne 3 1\nk 2 2\nl 3 1\nn 3 1\no 4 1\ns 5 1\nt 1 3\ny 2 2\n"
    (tmp_path / "few.txt").write_text(f"letter count points\n{rows}", "utf-8")
    assert slovo("game", "tiles", "add", tmp_path / "few.txt", "--game", "scrabble").status == 0
    return "few"
