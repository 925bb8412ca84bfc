import pytest
from hypothesis import strategies as st

from tests.support.toy import write_other_toy_sources, write_toy_sources


@pytest.fixture(scope="session")
def toy_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("all-toy-sources")
    return write_toy_sources(folder) | write_other_toy_sources(folder)


@pytest.fixture(scope="session")
def damage():
    """Draws a copy of some bytes with a few of them changed, and perhaps cut short."""

    def draw(data, content):
        changed = bytearray(content)
        places = st.integers(0, len(content) - 1)
        for place, byte in data.draw(st.lists(st.tuples(places, st.integers(0, 255)), max_size=8)):
            changed[place] = byte
        return bytes(changed[: data.draw(st.none() | places)])

    return draw
