"""Boards as files."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from rules.games.board.layout import read_layout
from service.stores.games.boards import Boards
from service.stores.host.members import Members
from tests.support.board import STANDARD
from tests.support.workbooks import xlsx

PASSWORD = "a long enough password"
SMALL = "3S . . . 3S\n. 2P . 2P .\n. . 2S . .\n. 3P . 3P .\n3S . . . 3S\n"


def test_the_standard_board_is_symmetric_and_has_its_premiums():
    rows = STANDARD.rows
    assert rows == rows[::-1] == tuple(zip(*rows, strict=True))
    counts = [sum(row.count(code) for row in rows) for code in ("2P", "3P", "2S", "3S")]
    assert counts == [24, 12, 17, 8]


@pytest.mark.parametrize(
    "content",
    [
        SMALL.lower(),
        "Naše deska\n\n" + SMALL.replace("\n", "\n\n"),
        SMALL.replace(" ", ";").replace(".", ""),
        SMALL.replace(" ", "\t").replace("\n", "\t\t\n"),
        "".join(f",{line.replace(' ', ',')}\n" for line in SMALL.splitlines()),
        "  A B C D E\n" + "".join(f"{n} {line}\n" for n, line in enumerate(SMALL.splitlines(), 1)),
        "T . . . T\n. d . d .\n. . * . .\n. t . t .\nTW . . . tw\n",
    ],
)
def test_a_board_as_people_write_it(content):
    assert read_layout(content, "own") == read_layout(SMALL, "own")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SMALL.replace("2S", "4S"), "line 3: '4S' is not a square"),
        (SMALL.replace("2S .", "2S"), "line 3: the row has 4 squares"),
        ("", "this has 0"),
    ],
)
def test_a_bad_board_names_the_line(content, cause):
    with pytest.raises(SlovoError, match=cause):
        read_layout(content, "own")


@given(
    st.lists(st.sampled_from([".", "2P", " ", ";", "\n", "1", '"', "#", "x", SMALL])).map("".join)
)
def test_any_text_gives_a_board_or_our_own_error(content):
    try:
        layout = read_layout(content, "any")
    except SlovoError as error:
        assert error.text("cs")
    else:
        assert read_layout("\n".join(layout.lines()), "again") == layout


def test_the_stand_in_is_named_until_the_user_supplies_a_board(slovo):
    assert "stand-in" in slovo("game", "start", "kriskros", "A", "B").out
    assert "stand-in" not in slovo("game", "move", 1, "1A", "les").out
    slovo("game", "move", 1, "end"), slovo("game", "move", 1, "-")
    for command in (["move", 1, "x"], ["show", 1], ["list", "--all"], ["export", 1]):
        assert "stand-in" in slovo("game", *command).out
    assert slovo("game", "board", "add", "-", stdin=SMALL).status == 0
    assert "stand-in" not in slovo("game", "start", "kriskros", "A", "B").out
    assert "LES: 1 + 1×2 + 1 = 4" in slovo("game", "move", 2, "2A", "les").out
    assert "stand-in" not in slovo("game", "start", "scrabble", "A", "B").out


def test_a_game_keeps_the_board_that_it_was_played_on(slovo):
    slovo("game", "board", "add", "-", "--name", "Naše deska", stdin=SMALL)
    slovo("game", "start", "kriskros", "A", "B", "--board", "naše-deska")
    other = SMALL.replace("3S", ".")
    assert "already" in slovo("game", "board", "add", "-", "--name", "naše-deska", stdin=other).err
    slovo("game", "board", "add", "-", "--name", "naše-deska", "--replace", stdin=other)
    assert "3S" not in slovo("game", "board", "show", "naše-deska").out
    assert json.loads(slovo("game", "move", 1, "1A", "les", "--json").out)["scores"] == [9, 0]


@pytest.mark.parametrize("name", ["../up", "standard", "con", ""])
def test_a_board_name_is_never_a_path(slovo, name):
    assert "cannot be called" in slovo("game", "board", "add", "-", "--name", name, stdin=SMALL).err


def test_a_board_comes_from_a_workbook_and_is_removed(slovo, tmp_path):
    (tmp_path / "b.xlsx").write_bytes(xlsx(A=[line.split() for line in SMALL.splitlines()]))
    assert slovo("game", "board", "add", tmp_path / "b.xlsx").out.split()[:25] == SMALL.split()
    assert "removed" in slovo("game", "board", "remove", "kriskros").out
    assert "built in" in slovo("game", "board", "remove", "standard").err
    assert "stand-in" in slovo("game", "start", "kriskros", "A", "B").out


def test_only_a_member_sets_a_default_replaces_or_removes(server, home):
    def save(name, **more):
        return server.http.post("/api/boards", json={"name": name, "rows": rows, **more})

    def remove(kind):
        return server.http.post(f"/api/{kind}/remove", json={"name": "klub"}).status_code

    def upload(query=""):
        return server.http.post(f"/api/tiles?name=klub{query}", content=tiles).status_code

    rows, tiles = SMALL.splitlines(), b"letter count points\nA 30 1\n"
    Members(home).add("A", PASSWORD)
    for name in ("scrabble", " KrisKros ", "scrabble en"):
        assert save(name).status_code == 403
    assert (save("klub").status_code, upload()) == (201, 201)
    assert "--" not in save("klub").json()["error"]["message"]
    assert [save("klub", replace=True).status_code, upload("&replace=true")] == [403, 403]
    assert (remove("boards"), remove("tiles")) == (403, 403)

    server.http.post("/-/login", data={"username": "A", "password": PASSWORD})
    assert (save("kriskros").status_code, remove("boards"), remove("tiles")) == (201, 200, 200)
    assert list(Boards(home).own()) == ["kriskros"]


@pytest.mark.parametrize("title", ["", "Naše deska;;;;;;\n", ";;;;;;\nNaše deska;;;;;;\n"])
def test_plain_squares_at_the_edge_are_no_margin(title):
    content = (Path(__file__).with_name("faults") / "board-plain-edge.csv").read_text("utf-8")
    layout = read_layout(title + content, "f")
    assert (layout.size, layout.rows[1][1], set(layout.rows[0])) == (7, "3S", {"."})


@pytest.mark.parametrize(("after_row", "below"), [(";", ""), ("", ";;;;;;\n" * 2)])
def test_an_edge_that_may_be_a_margin_is_asked_about(after_row, below):
    rows = (Path(__file__).with_name("faults") / "board-plain-edge.csv").read_text("utf-8").split()

    def read():
        return read_layout("".join(f"{row}{after_row}\n" for row in rows) + below, "f")

    with pytest.raises(SlovoError, match="empty corner"):
        read()
    rows[0] = rows[-1] = ".;;;;;;."
    assert read().size == 7
