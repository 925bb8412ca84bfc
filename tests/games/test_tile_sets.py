"""A club's own tile set."""

import json

import pytest

from service.stores.games.tile_sets import TileSets
from tests.support.workbooks import ods, xlsx

SET = "písmeno;počet;body\nA;9;1\nCH;1;4\nL;5;7\nŘ;3;2\n?;2;0\n"
ROWS = [line.split(";") for line in SET.splitlines()]


@pytest.mark.parametrize(
    "content",
    [
        SET.encode(),
        SET.replace(";", "  ").lower().encode("utf-16"),
        f"Naše krabice\n\n{SET}X;0;10\nCelkem;20\n".replace("?;2;0", "žolík;2").encode("cp1250"),
        "Počet bodů,Kámen,Počet\n1,A,9\n4,Ch,1\n7,L,5\n2,Ř,3\n0,?,2\n".encode(),
        xlsx(A=ROWS),
        ods(A=ROWS),
    ],
    ids=range(6),
)
def test_a_set_as_people_save_it(slovo, home, tmp_path, content):
    (tmp_path / "Klub.dat").write_bytes(content)
    assert (
        "saved as klub. Tiles in all: 20"
        in slovo("game", "tiles", "add", tmp_path / "Klub.dat").out
    )
    tiles = TileSets(home).load("klub")
    assert (tiles.counts, tiles.points, tiles.blanks) == (
        {"a": 9, "ch": 1, "l": 5, "ř": 3},
        {"a": 1, "ch": 4, "l": 7, "ř": 2},
        2,
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SET.partition("\n")[2], "need a header"),
        (SET.replace("L;", "A;"), "line 4: the tile A is listed a second time"),
        (SET.replace("L;", "LL;"), "line 4: 'll' is not a tile"),
        (SET.replace(";7", ";"), "line 4: '' should be a whole number"),
        (SET.replace("počet;body", "body;počet"), "line 6: a blank always scores 0"),
        (SET + "celkem;21\n", "the rows above it add up to 20"),
    ],
)
def test_a_bad_set_names_the_line(slovo, home, content, cause):
    assert cause in slovo("game", "tiles", "add", "-", "--name", "klub", stdin=content).err
    assert not TileSets(home).own()


def test_a_game_keeps_the_set_that_it_or_its_ruleset_named(slovo, home):
    slovo("game", "tiles", "add", "-", "--name", "klub", stdin=SET)
    assert "--replace" in slovo("game", "tiles", "add", "-", "--name", "klub", stdin=SET).err
    (home / "rulesets").mkdir()
    (home / "rulesets" / "nas.toml").write_text('extends = "kriskros"\ntiles = "klub"\n')
    slovo("game", "start", "kriskros", "A", "B", "--tiles", "klub")
    slovo("game", "start", "kriskros", "A", "B", "--rules", "nas")
    assert slovo("game", "tiles", "remove", "klub").status == 0
    assert "klub" not in slovo("game", "tiles", "list").out
    for id in (1, 2):
        assert "no tile E" in slovo("game", "move", id, "8H", "les").err
        game = json.loads(slovo("game", "move", id, "8H", "lař", "--json").out)
        assert (game["scores"], game["state"]["bag"]) == ([20, 0], 1)


def test_a_built_in_set_is_shown_as_a_file_to_edit(slovo, home):
    shown = slovo("game", "tiles", "show", "scrabble").out
    slovo("game", "tiles", "add", "-", "--name", "copy", "--game", "scrabble", stdin=shown)
    assert TileSets(home).load("copy")[1:] == TileSets(home).load("scrabble")[1:]
