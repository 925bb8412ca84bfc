import pytest

from service.finder import Finder
from service.judge import Judge
from service.study.study import Study
from tests.support.browser import chromium, open_page  # noqa: F401
from tests.support.pages import InProcess
from tests.support.server import server  # noqa: F401


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def restart(toy, clock):
    """Each call gives what a new process would have."""

    def start():
        judge = Judge(toy)
        return Study(judge, Finder(judge), clock)

    return start


@pytest.fixture
def study(restart):
    return restart()


@pytest.fixture
def eva(study):
    return study.add_learner("Eva", "secret")


@pytest.fixture
def site(toy):
    with InProcess(toy) as running:
        yield running
