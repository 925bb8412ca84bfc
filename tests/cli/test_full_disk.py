"""An export that does not fit leaves no file."""

import pytest

resource = pytest.importorskip("resource")


@pytest.mark.parametrize("command", ["game export 1 --output", "export --sqlite"])
def test_an_export_that_does_not_fit_leaves_no_file(toy, slovo, tmp_path, command):
    slovo("game", "start", "scrabble", "A", "B")
    (folder := tmp_path / "stick").mkdir()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        result = slovo(*command.split(), folder / "out")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (result.status, list(folder.iterdir())) == (2, [])
    assert str(folder / "out") in result.err
