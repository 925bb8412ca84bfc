import json
import shlex

import pytest

PLAYERS = (
    "Jméno;Škola;Kategorie\nA;Sever;malí\nB;Sever;velcí\nC;Jih;malí\nD;Jih;velcí\nA;Jih;malí\n"
)


@pytest.fixture
def run(slovo):
    def run(line, status=0):
        command, *rest = shlex.split(line)
        result = slovo("tournament", command, "jaro", *rest, stdin=PLAYERS.encode("utf-16"))
        assert result.status == status, result.err
        if "--json" in rest:
            return [json.loads(row) for row in result.out.splitlines()]
        return result.err if status else result.out

    run("new --game kriskros --players - --seed 1")
    return run


def test_a_round_from_the_draw_to_the_standings(run):
    [drawn] = run("pair --json")
    (one, two), [bye] = (table["players"] for table in drawn["tables"]), drawn["byes"]
    assert (drawn["round"], sorted([*one, *two, bye])) == (1, ["A (Jih)", "A (Sever)", *"BCD"])
    assert "Tables: 1, 2" in run("pair", 2)
    assert "300 : -5" in run("result 1 300 -5")
    run("result 2 250 250")
    rows = run("standings --json")
    assert [(row["place"], row["points"]) for row in rows] == [
        (1, 1),
        (2, 1),
        (3, 0.5),
        (3, 0.5),
        (5, 0),
    ]
    assert [(row["player"], row["ahead_by"]) for row in rows[:2]] == [
        (one[0], "spread"),
        (bye, "points"),
    ]
    assert {row["player"] for row in run("standings --category MALÍ --json")} == {
        "A (Jih)",
        "A (Sever)",
        "C",
    }
    assert sum(row["points"] for row in run("standings --schools --json")) == 3
    assert ";0,5;" in run("standings --csv")


def test_a_correction_can_be_undone_and_leaves_the_next_round(run):
    [first] = run("pair --json")
    run("result 1 300 200")
    run("result 2 K 0")
    second = run("pair --json")
    run("result 1 100 200 --round 1")
    assert run("round --json") == second
    assert "the result of table 1 in round 1" in run("undo")
    assert [t["scores"] for t in run("round --round 1 --json")[0]["tables"]] == [
        [300, 200],
        [None, 0],
    ]
    run("redo")
    assert run("results --json")[0] == {
        "round": 1, "table": 1, "player": first["tables"][0]["players"][0], "score": 100, "note": ""
    }  # fmt: skip


def test_players_come_late_miss_a_round_and_withdraw(run):
    run("absent B")
    run("withdraw 'a (jih)'")
    [drawn] = run("pair --json")
    assert sorted(drawn["tables"][0]["players"] + drawn["byes"]) == ["A (Sever)", "C", "D"]
    run("add '=E' --school Jih")
    assert "Table 2" in run(f"seat =E '{drawn['byes'][0]}'")
    run("swap =E B")
    assert run("round --json")[0]["tables"][1]["players"][0] == "B"
    run("take-back")
    run("edit 6 --rating 1500")
    assert run("players --json")[5]["rating"] == 1500
    assert "'=E" in run("standings --csv")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new", "already"),
        ("withdraw A", "Choose one: A (Sever), A (Jih)"),
        ("result 1 1 2", "No round has been drawn"),
        ("result 1 x 2", 'The score "x"'),
        ("standings --category x", "There are: malí, velcí"),
        ("set --tie-breaks luck", "buchholz"),
        ("delete", "--yes"),
    ],
)
def test_mistakes_are_named(run, line, cause):
    assert cause in run(line, 2)


@pytest.mark.parametrize("options", ["--game scrabble --seats 3", "--rules none", "--board none"])
def test_a_wrong_setting_stores_nothing(slovo, options):
    assert slovo("tournament", "new", "x", *options.split()).status == 2
    assert slovo("tournament", "list").out == ""


def test_it_is_in_a_backup_and_can_be_deleted(run, slovo, tmp_path, home):
    before = run("pair --json")
    assert slovo("backup", tmp_path / "copy").status == 0
    run("delete --yes")
    assert "no tournament" in run("round", 2)
    assert b"Sever" not in (home / "tournaments.db").read_bytes()
    assert slovo("restore", tmp_path / "copy", "--yes").status == 0
    assert run("round --json") == before
