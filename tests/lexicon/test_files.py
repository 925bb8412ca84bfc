import os
import stat

import pytest

from lexicon.support.files import output_file

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and modes")


def write(path):
    with output_file(path) as file:
        file.write(b"new")


def test_an_output_goes_through_a_link_and_stays_private(tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.write_bytes(b"old")
    real.chmod(0o600)
    link.symlink_to(real)
    write(link)
    assert link.is_symlink()
    assert (real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (b"new", 0o600)


def test_an_output_goes_into_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write(pipe)
    assert (os.read(reader, 10), pipe.is_fifo()) == (b"new", True)
    os.close(reader)
