"""What a visitor may do to boards and tile sets on a server that has no members."""

import pytest

from service.stores.games.boards import Boards
from service.web.access.rate import Rate
from service.web.games import boards
from tests.support.pages import as_host


def save_board(client, name, square="3S", replace=False):
    rows = [f"{square} . . . .", *[". . . . ."] * 4]
    return client.post("/api/boards", json={"name": name, "rows": rows, "replace": replace})


def save_tiles(client, name, square="3S", replace=False):
    params = {"name": name, "replace": str(replace).lower()}
    return client.post(
        "/api/tiles", params=params, content=f"letter count points\nA 30 {square[0]}"
    )


each_kind = pytest.mark.parametrize("kind, save", [("boards", save_board), ("tiles", save_tiles)])


@each_kind
def test_only_the_host_replaces_or_removes_and_the_old_one_is_kept(site, visitor, home, kind, save):
    def remove(client):
        return client.post(f"/api/{kind}/remove", json={"name": "klub"}).status_code

    host = as_host(site)
    save(host, "klub")
    [path] = (home / kind).iterdir()
    first = path.read_bytes()
    assert (save(visitor, "klub", "2P", replace=True).status_code, remove(visitor)) == (403, 403)
    assert path.read_bytes() == first
    assert save(host, "klub", "2P", replace=True).status_code == 201
    second = path.read_bytes()
    assert remove(host) == 200
    assert [copy.read_bytes() for copy in sorted((home / "replaced").iterdir())] == [first, second]


@each_kind
def test_visitors_leave_places_and_turns_for_the_host(site, visitor, monkeypatch, kind, save):
    monkeypatch.setattr(boards, "VISITORS_FILES", 2)
    monkeypatch.setattr(boards, "_VISITORS_SAVES", Rate(3, 600))
    assert [save(visitor, name).status_code for name in "abcd"] == [201, 201, 403, 429]
    host = as_host(site)
    host.headers["x-forwarded-for"] = visitor.headers["x-forwarded-for"]
    assert save(host, "e").status_code == 201


def test_a_visitor_cannot_set_a_default_board(site, visitor, home):
    host = as_host(site)
    save_board(host, "školní")
    host.submit("/setup/defaults", rules="kriskros", kriskros="školní", scrabble="standard")
    Boards(home).remove("školní")
    assert [save_board(visitor, name).status_code for name in ("Školní", "scrabble")] == [403, 403]
