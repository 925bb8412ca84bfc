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
        (bye, "buchholz"),
        (one[0], "points"),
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
    assert "table" in run("seat =E", 2)  # nobody plays alone
    assert "Table 2" in run(f"seat =E '{drawn['byes'][0]}'")
    run("swap =E B")
    assert run("round --json")[0]["tables"][1]["players"][0] == "B"
    run("take-back")
    run("edit 6 --rating 1500")
    assert run("players --json")[5]["rating"] == 1500
    assert "'=E" in run("standings --csv")


def test_a_forfeit_needs_no_score_and_finishing_needs_every_result(run):
    run("pair")
    assert "win : forfeit" in run("result 1 - F")
    assert [(row["score"], row["note"]) for row in run("results --json")[:2]] == [
        (None, "forfeit_win"),
        (None, "forfeit"),
    ]
    run("result 2 1 2")
    run("pair")
    for line in ("result 1 1 2", "result 2 1 2", "result 2 clear --round 1"):
        run(line)
    assert "Round 1 still lacks results. Tables: 2" in run("finish", 2)


def test_a_rematch_is_announced(slovo):
    for line in ("new x", "add x A B", "pair x", "result x 1 1 2"):
        done = slovo("tournament", *line.split())
        assert (done.status, "Rematch" in done.err) == (0, False)
    assert "can be finished" in done.err
    assert "A – B (1)" in slovo("tournament", "pair", "x").err


def test_a_pupil_entered_twice_is_asked_about_and_can_be_deleted(run):
    assert "twice: b" in run("add b", 2)
    run("add b --yes")
    run("remove 6")
    assert [row["name"] for row in run("players --json")] == [*"ABCDA"]


def test_settings_are_shown_and_changed(run):
    run("set --bye-points 0,5 --rules kriskros-school --rounds 4")
    assert all(each in run("set") for each in ("0.5", "kriskros-school", "the board (standard)"))
    assert "Round 1 of 4" in run("pair")
    assert run("standings --json")[0]["points"] == 0.5


@pytest.mark.parametrize("category", ["6-9", "1.2", "5/6", "6. - 7.", "1. května", "2012-13"])
def test_csv_has_no_dates_and_gives_the_place_in_a_category(run, category):
    run(f"edit B --category '{category}'")
    assert f";B;Sever;'{category};1;" in run("standings --csv")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new", "already"),
        ("withdraw A", "Choose one: A (Sever), A (Jih)"),
        ("result 1 1 2", "No round has been drawn"),
        ("result 1 x 2", 'The score "x"'),
        ("standings --category x", "There are: malí, velcí"),
        ("set --tie-breaks luck", "buchholz"),
        ("set --bye-points 3", "cannot be worth"),
        ("set --rules none", "none"),
        ("delete", "--yes"),
    ],
)
def test_mistakes_are_named(run, line, cause):
    assert cause in run(line, 2)


@pytest.mark.parametrize(
    "options", ["--game scrabble --seats 3", "--rules none", "--board none", "--cycles 2"]
)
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
