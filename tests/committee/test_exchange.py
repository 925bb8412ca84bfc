import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from lexicon.support.spreadsheet import csv_line, unescape
from lexicon.support.textfile import Decoder
from service.committee.exchange import export_csv
from service.committee.ruling_table import COLUMNS, RulesetNames, parse_rulings
from service.stores.committee.rulings import Rulings, draft

REASONS = ['=HYPERLINK("x")', "-ový; přípona", "'tak'", "@a, +b"]


@pytest.fixture
def other_club(tmp_path):
    rulings = Rulings(tmp_path / "other")
    for word, reason in zip(["hrad", "les", "kůň", "les"], REASONS, strict=True):
        rulings.add(draft("cas", word, "ban", reason=reason, member="Žofie"))
    rulings.add(
        draft("cas", "blog", "admit", reason="x", member="A", scope="headword", gender="mi")
    )
    rulings.revoke(2, member="Jan", reason="omyl")
    return rulings


@pytest.fixture
def import_csv(toy, slovo):
    def import_csv(content, *options):
        return slovo("ruling", "import", "-", "--by", "Eva", *options, stdin=content)

    return import_csv


def exported(rulings):
    return "".join(export_csv(rulings.history()))


def test_rulings_round_trip_and_are_not_doubled(other_club, import_csv, slovo, toy, tmp_path):
    assert "New rulings: 5." in import_csv(exported(other_club)).out
    assert (
        "New rulings: 0. Newly revoked: 0. Already here: 5" in import_csv(exported(other_club)).out
    )
    assert Rulings(toy).history() == other_club.history()
    slovo("ruling", "export", tmp_path / "ours.csv")
    assert (tmp_path / "ours.csv").read_bytes() == exported(other_club).encode()
    assert slovo("ruling", "export").out == exported(other_club)


def test_an_export_opens_in_a_czech_excel_and_runs_no_formula(other_club):
    content = exported(other_club)
    assert content.startswith("\ufeffruleset;scope;word;")
    assert content.count("\r\n") == 6
    cells = [cell for row in csv.reader(io.StringIO(content), delimiter=";") for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_revocations_travel_and_nothing_revoked_comes_back(other_club, import_csv, toy):
    import_csv(exported(other_club))
    Rulings(toy).revoke(1, member="Eva")
    other_club.revoke(3, member="Jan")
    assert "Newly revoked: 1" in import_csv(exported(other_club)).out
    assert [ruling.id for ruling in Rulings(toy).in_force("cas")] == [4, 5]


def test_two_exports_joined_give_each_ruling_once(other_club, import_csv):
    assert "New rulings: 5." in import_csv(exported(other_club) * 2).out


def test_a_czech_table_typed_in_excel_is_understood(import_csv, toy):
    typed = (
        "Rozhodnutí klubu;;;\r\n\r\nSlovo;Rozhodnutí;Důvod;Rozsah;Datum\r\n"
        "HRAD;Zakázat;příliš snadné;heslo;3. 2. 2024\r\nmrak;povolit;běžné\r\n;;;\r\n"
    ).encode("cp1250")
    import_csv(typed, "--rules", "cas")
    assert "Already here: 2" in import_csv(typed, "--rules", "cas").out
    hrad, mrak = Rulings(toy).in_force("cas")
    assert hrad[2:8] == ("headword", "hrad", "ban", "příliš snadné", "Eva", "2024-02-03T00:00:00Z")
    assert (mrak.scope, mrak.decision) == ("form", "admit")


def test_rulings_that_can_do_little_here_are_stored_with_a_warning(import_csv):
    result = import_csv("ruleset,word,decision,reason\nklub,les,ban,x\nkriskros,web,admit,x\n")
    assert "New rulings: 2" in result.out
    assert '(les): The ruleset "klub" is not here' in result.err
    assert "(web): web cannot be laid" in result.err


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("cas;les;maybe;x;", 'line 3: The decision cannot be "maybe"'),
        ("cas;les;ban;;", "line 3: The reason is missing"),
        (";les;ban;x;", "add --rules"),
        ("cas;les;ban;x;12/31/2024", 'date "12/31/2024"'),
        ("cas;les;ban;x;9999-01-01", "in the future"),
        ("cas;les;ban;x;;y", "more cells than the header"),
    ],
)
def test_one_bad_row_stops_the_whole_import(import_csv, toy, row, cause):
    result = import_csv(f"ruleset;word;decision;reason;made_at\ncas;hrad;ban;x;\n{row}\n")
    assert result.status == 2
    assert cause in result.err
    assert Rulings(toy).history() == []


@given(st.text("'=+-@ a;,\"", max_size=6))
def test_escaping_can_be_undone(content):
    (cell, _), *_ = csv.reader(io.StringIO(csv_line([content, ""])), delimiter=";")
    assert unescape(cell) == content
    assert not cell.lstrip().startswith(("=", "+", "-", "@"))


CELLS = st.sampled_from(["", "cas", "ban", "les", "form", "31.2.2020", "0001-01-01T00:00+01"])


@given(st.lists(st.lists(CELLS | st.text(max_size=4), max_size=13), max_size=3))
def test_any_table_gives_rulings_or_our_error(rows):
    content = "\n".join(map(";".join, [COLUMNS, *rows]))
    try:
        text = Decoder().text(content.encode(), "file")
        parsed = parse_rulings(text, "file", member="A", names=RulesetNames([]))
    except SlovoError:
        return
    assert all(row.ruling.word.isalpha() for row in parsed)
