import pytest

from tests.released.questions import copy_home
from tests.support.server import Server


@pytest.fixture
def released(home):
    """`home`, as the release left it."""
    copy_home(home)
    return home


@pytest.fixture
def http(released):
    with Server(released) as server:
        yield server.http
