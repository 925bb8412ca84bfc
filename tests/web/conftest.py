import pytest

from service.stores.host.members import Members
from tests.support.browser import chromium, open_page  # noqa: F401
from tests.support.pages import PASSWORD, InProcess
from tests.support.server import server  # noqa: F401


@pytest.fixture(scope="session")
def password_hash(tmp_path_factory):
    return Members(tmp_path_factory.mktemp("members")).add("Jana", PASSWORD).password_hash


@pytest.fixture
def jana(home, password_hash):
    """A member. Hashing is slow on purpose, so it is done once."""
    with Members(home).store.writing() as connection:
        connection.execute("INSERT INTO members VALUES ('Jana', ?, '2026')", [password_hash])


@pytest.fixture
def site(toy):
    """The application in this process, which is much quicker to start than a server."""
    with InProcess(toy) as running:
        yield running


@pytest.fixture
def visitor(site):
    return site.client()


@pytest.fixture
def member(site, jana):
    client = site.client()
    assert client.submit("/-/login", username="Jana", password=PASSWORD).status_code == 200
    return client
