import json
from pathlib import Path

import pytest

from lexicon.support.errors import SlovoError
from service.tournaments.roster import read_roster, read_roster_file, repeated
from tests.support.workbooks import ods, xlsx

ROSTERS = Path(__file__).parents[1] / "fixtures" / "rosters"
BOTH = [("Žák A", "ZŠ Sever", "mladší", 1200), ("Žák B", "", "", 0)]
FOUR = ["Alena Bílá", "Bořek Černý", "Cecílie Dlouhá", "Dušan Horák"]
LIPOVA, DUBOVA = "ZŠ Lipová", "ZŠ Dubová"
LONG = "Základní škola a Mateřská škola Horní Lhota, okres Zlín, příspěvková organizace"


def read(content):
    roster = read_roster(content, "f")
    notes = [note.text("en") for note in roster.notes]
    return [tuple(player.values()) for player in roster.players()], notes


@pytest.mark.parametrize(
    "content",
    [
        "Žák A;ZŠ Sever;mladší;1200\nŽák B\n",
        "Žák A\tZŠ Sever\tmladší\t1 200\n\nŽák  B\t\t\t–\n",
        "1. Žák A,ZŠ Sever,mladší,1200\n2. Žák B,,,\n",
        "1;Žák A;ZŠ Sever;mladší;1200,0\n2;Žák B\n",
        "RATING;Kategorie;Škola;Jméno\n1200;mladší;ZŠ Sever;Žák A\n;;;Žák B\n",
        "Jméno;Příjmení;Klub;Kategorie;Elo\nŽák;A;ZŠ Sever;mladší;1200\nŽák;B\n",
        ";name;club;category;elo\n;Žák A;ZŠ Sever;mladší;1200\n;name;club;category;elo\n;Žák B",
    ],
)
def test_any_usual_layout_gives_the_same_players(content):
    assert read(content) == (BOTH, [])


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("Jarní turnaj\nA;X\nB;Y\n", 'Line 1 ("Jarní turnaj")'),
        ("Turnaj 2026\nA\nB\n", "Line 1"),
        ("Hráči\nJméno;Škola\nA;X\nB;Y\n", 'Line 1 ("Hráči")'),
        ("Jméno;Telefon\nA;1\nB;2\n", "not used: Telefon"),
        ("Jméno;Škola\nA;X\nB;Y\n-----\nCelkem;2\n", 'Line 5 ("Celkem 2")'),
    ],
)
def test_what_is_passed_over_is_told(content, told):
    players, [note] = read(content)
    assert [player[0] for player in players] == ["A", "B"]
    assert told in note


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("A;X;Y;silný\n", 'line 1: The rating "silný"'),
        ("A;X\n;Y;Z\n", "line 2: A player needs a name"),
        ("A;X;Y;1;more\n", "line 1: The row has too many cells"),
        ("Kdo;Škola;Kategorie\nA;X;Y\n", "line 1: the heading has no column of names"),
        ("Jméno\n\n", "no players were found"),
        ("A\n" * 501, "at most 500"),
    ],
)
def test_a_bad_list_names_its_cause_and_line(content, cause):
    with pytest.raises(SlovoError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("file", "names", "schools", "asks"),
    [
        ("heading.txt", FOUR, [""] * 4, False),
        ("headings.csv", FOUR[:3], [LIPOVA, LONG, LIPOVA], False),
        ("surname-first.txt", [" ".join(name.split()[::-1]) for name in FOUR], [""] * 4, True),
        ("two-separators.txt", FOUR, [LIPOVA, LIPOVA, DUBOVA, DUBOVA], False),
        ("first-without-school.csv", FOUR, ["", LIPOVA, DUBOVA, DUBOVA], False),
        ("no-heading.csv", ["Jana Nová", "Petr Malý"], ["ZŠ Žižkov", "ZŠ Úvaly"], True),
        ("one-line.txt", ["Jana Nová", "Petr Malý", "Eva Černá"], [""] * 3, False),
    ],
)
def test_rosters_as_schools_have_them(slovo, file, names, schools, asks):
    new = "tournament", "new", "jaro", "--players", ROSTERS / f"roster-{file}"
    shown = slovo(*new, stdin=b"")
    assert all(name in shown.out for name in names)
    if asks:
        assert (shown.status, "--columns" in shown.err) == (2, True)
        assert slovo("tournament", "list").out == ""
        slovo(*new, "--yes")
    stored = map(json.loads, slovo("tournament", "players", "jaro", "--json").out.splitlines())
    assert [(one["name"], one["school"]) for one in stored] == [*zip(names, schools, strict=True)]


@pytest.mark.parametrize(
    ("content", "players", "asks"),
    [
        ("Adam;Sever\nBěla;Sever\nCyril;Jih\nDana;Jih", "Adam Běla Cyril Dana", False),
        ("Jana Nová;Úvaly\nPetr Malý;Kolín", "Jana_Nová Petr_Malý", False),
        ("Jana Nová\nMalý, Petr\nEva Černá", "Jana_Nová Malý Eva_Černá", True),
        ("Jana Nová, Petr Malý", "Jana_Nová", True),
        ("Jana Nová;ZŠ A\nPetr Malý;ZŠ B\nEva Černá, ZŠ C", "Jana_Nová Petr_Malý Eva_Černá", False),
        ("ZŠ Lipová\nSeznam žáků\nJana Nová\nPetr Malý", "Jana_Nová Petr_Malý", False),
        ("Jméno hráče\nJana Nová;ZŠ A\nPetr Malý;ZŠ B", "Jana_Nová Petr_Malý", False),
        ("Naši nejlepší\nJana Nová;ZŠ A\nPetr Malý;ZŠ B", "Jana_Nová Petr_Malý", False),
        ("Jan Sokol\nEva Nová", "Jan_Sokol Eva_Nová", False),
        ("Jméno;Škola;\nJan Malý;ZŠ A;přijde později", "Jan_Malý", False),
        ("jana nová\npetr malý;zš a", "jana_nová petr_malý", False),
    ],
)
def test_a_list_with_no_heading_is_read_or_asked_about(content, players, asks):
    roster = read_roster(content, "f")
    assert [one["name"].replace(" ", "_") for one in roster.players()] == players.split()
    assert bool(roster.doubt) == asks


def test_columns_can_be_named(slovo):
    file = ROSTERS / "roster-no-heading.csv"
    assert (
        slovo("tournament", "new", "x", "--players", file, "--columns", "-,name,club").status == 2
    )
    slovo("tournament", "new", "x", "--players", file, "--columns", "-,name,category")
    first = json.loads(slovo("tournament", "players", "x", "--json").out.splitlines()[0])
    assert (first["name"], first["school"], first["category"]) == ("Nová", "", "ZŠ Žižkov")


def test_the_same_pupil_twice_is_noticed():
    rows = "Jan Malý;ZŠ A\nJan Malý;ZŠ B\nMALY JAN;zš a\nEva Nová;ZŠ A\nOta Bílý"
    players = read_roster(rows, "f").players()
    assert repeated(players) == [2]
    assert repeated([{"name": "Eva Nová"}, players[3]]) == [0]
    assert repeated(players, [{"name": "Eva Nová", "school": ""}]) == [2, 3]


def xlsx_row(*cells, hidden=False):
    written = (f'<c t="inlineStr"><is><t>{cell}</t></is></c>' if cell else "<c/>" for cell in cells)
    return f'<row hidden="{int(hidden)}">{"".join(written)}</row>'


def ods_row(*cells, hidden=False, down=1):
    string = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'
    spans = ["", f' table:number-rows-spanned="{down}"']
    written = (
        string.format(span, cell) if cell else "<table:covered-table-cell/>"
        for span, cell in zip(spans, cells, strict=True)
    )
    visibility = "filter" if hidden else "visible"
    return f'<table:table-row table:visibility="{visibility}">{"".join(written)}</table:table-row>'


def test_a_workbook_is_read_as_the_screen_shows_it():
    rows = [("Jméno", "Škola"), ("A", "Sever"), ("Loňský", ""), ("B", ""), ("C", "Jih"), ("", "")]
    as_xlsx = "".join(xlsx_row(*row, hidden=row[0] == "Loňský") for row in rows)
    as_ods = "".join(
        ods_row(*row, hidden=row[0] == "Loňský", down={"A": 3, "C": 2}.get(row[0], 1))
        for row in rows
    )
    merged = ["B2:B4", "A5:A6", "B5:B6"]
    books = xlsx(hidden=["Loni"], merged=merged, Loni=[["X"]], Letos=as_xlsx), ods(Letos=as_ods)
    for book in books:
        roster = read_roster_file(book, "f")
        players = [(one["name"], one["school"]) for one in roster.players()]
        assert players == [("A", "Sever"), ("B", "Sever"), ("C", "Jih")]
        assert roster.notes[-1].text("en") == "Hidden rows are left out: 3."
    assert len(read_roster_file(books[0], "f", sheet="all").rows) == 3
    assert read_roster_file(books[0], "f", sheet="Loni").rows == [(1, ["X"])]
