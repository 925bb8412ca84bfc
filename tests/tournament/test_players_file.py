import pytest

from lexicon.support.errors import SlovoError
from service.tournaments.players_file import read_players

BOTH = [("Žák A", "ZŠ Sever", "mladší", 1200), ("Žák B", "", "", 0)]


def read(content):
    players, notes = read_players(content, "f")
    return [tuple(player.values()) for player in players], [note.text("en") for note in notes]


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
