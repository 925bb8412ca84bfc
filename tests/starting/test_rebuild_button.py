"""The host rebuilds the edition with no terminal."""

import queue
import time

import pytest

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Step
from service.games.games import Games
from service.stores.sources.editions import Editions
from service.tournaments.tournaments import Tournaments
from service.web.building.process import BuildProcess
from tests.support.pages import as_host


@pytest.fixture
def endings(monkeypatch):
    """A build stops halfway, until it is given an error or None."""

    def run(self, report):
        report(Step(0.5, "upgrade.under_way"))
        if error := given.get(timeout=60):
            raise error

    given = queue.Queue()
    monkeypatch.setattr(BuildProcess, "run", run)
    return given


def result(host):
    while host.page("/setup/rebuild").xpath("//meta[@http-equiv='refresh']"):
        time.sleep(0.1)
    return host.text("/setup/rebuild")


def test_the_page_follows_a_rebuild_to_its_failure_or_its_end(site, endings):
    host = as_host(site)
    assert host.page("/setup").xpath("//form[@action='/setup/rebuild']/button")
    assert [host.submit("/setup/rebuild").status_code for _ in range(2)] == [200, 200]
    assert "50 %" in host.text("/setup/rebuild")
    endings.put(SlovoError("upgrade.no_memory"))
    assert "not enough memory" in result(host)
    endings.put(None)
    host.submit("/setup/rebuild")
    assert "is ready" in result(host)


def test_during_a_tournament_it_asks_first(site, home, endings):
    tournaments, host = Tournaments(Games(home)), as_host(site)
    tournaments.start("jaro", {"game": "kriskros"}, [{"name": "A"}, {"name": "B"}])
    tournaments.change(1, {"type": "round"})
    assert "Rebuild anyway" in host.submit("/setup/rebuild").text
    assert "<progress" not in host.get("/setup/rebuild").text
    assert "<progress" in host.submit("/setup/rebuild", sure="1").text
    endings.put(None)


@pytest.mark.slow
def test_the_button_mends_a_damaged_edition(site, home):
    host, editions = as_host(site), Editions(home)
    edition = editions.open()
    edition.close()
    edition.path.with_stem("damaged").write_bytes(b"damaged")
    editions.sources_path(edition.id).rename(editions.sources_path("damaged"))  # the toy ones
    editions.use("damaged")
    assert "slovo build" not in host.text("/setup")
    assert "cannot be read" in host.text("/setup")
    host.submit("/setup/rebuild")
    assert "is ready" in result(host)
    assert host.verdict("nesu") == "valid"
