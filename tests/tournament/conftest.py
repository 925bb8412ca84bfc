import pytest

from service.games.games import Games
from service.tournaments.tournaments import Tournaments
from tests.support.browser import chromium, open_page  # noqa: F401
from tests.support.server import server  # noqa: F401
from tests.support.tournament import NAMES
from tests.web.conftest import jana, member, password_hash, site, visitor  # noqa: F401


@pytest.fixture
def tournaments(toy):
    return Tournaments(Games(toy))


@pytest.fixture
def tournament(tournaments):
    """Four players, with the first round drawn."""
    options = {"game": "kriskros", "seed": 1, "turn_seconds": 0, "closes_aids": True}
    started = tournaments.start("jaro", options, [{"name": name} for name in NAMES])
    return tournaments.change(started.heading.id, {"type": "round"})
