from datetime import date
from pathlib import Path

import pytest

from service.stores.committee.rulings import Rulings
from tests.support.clubs import club
from tests.support.workbooks import ods, xlsx

FAULTS = Path(__file__).with_name("faults")
HEADER = "slovo;rozhodnutí;důvod\n"


@pytest.fixture
def run(toy, slovo):
    def run(content, *options):
        return slovo(
            "ruling", "import", "-", "--rules", "cas", "--by", "A", *options, stdin=content
        )

    return run


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ((FAULTS / "rulings-open-quote.csv").read_bytes(), "line 2: the quote"),
        (f'{HEADER}hrad;ban;"moc\nles;ban;taky"\n', "line 2: the quote"),
        ((FAULTS / "rulings-other-headers.csv").read_bytes(), "rozsah platnosti, zrušeno"),
        ("slovo;rozhodnutí;důvod;\nles;ban;x;zrušeno\n", "line 2: A filled column has no name"),
        (f"les;ban;x\n{HEADER}pes;ban;x\n", "column names is missing"),
        ("word;decision;reason\nčáp;ban;x\n".encode() + b"k\xf9\xf2;ban;x\n", "no Czech spelling"),
    ],
    ids=range(6),
)
def test_a_table_that_could_be_misread_is_refused(run, toy, content, said):
    result = run(content)
    assert result.status == 2
    assert said in result.err
    assert Rulings(toy).history() == []


@pytest.mark.parametrize(
    ("name", "encoding", "words"),
    [("rulings-cp852.csv", "cp852", ["lýko"]), ("rulings-mac.csv", "mac-latin2", ["kůň", "řeka"])],
)
def test_a_rare_encoding_is_refused_until_it_is_named(run, toy, name, encoding, words):
    content = (FAULTS / name).read_bytes()
    refused = run(content)
    assert (refused.status, "--encoding" in refused.err) == (2, True)
    run(content, "--encoding", encoding)
    assert [ruling.word for ruling in Rulings(toy).history()] == words


def test_all_bad_rows_are_named_with_the_choices_in_czech(run):
    said = run(f"{HEADER}les;ne;x\npes;ban;x\nrak;ne;x\nkos;ban;\n", "--lang", "cs").err
    assert "řádky 2, 4: Možnost „ne“ neznáme. Jako rozhodnutí zadejte jednu z těchto: pov" in said
    assert "řádek 5: Vyplňte" in said


def test_a_warning_is_given_once(toy, slovo):
    table = "ruleset,word,decision,reason\nklub,les,ban,x\nklub,pes,ban,x\n"
    said = slovo("ruling", "import", "-", "--by", "A", stdin=table).err
    assert said.count("is not here") == 1
    assert "(les, pes)" in said


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_workbook_with_real_dates(run, toy, workbook):
    rows = [["Slovo", "Rozhodnutí", "Důvod", "Datum"], ["kůň", "zakázat", "a;b", date(2024, 2, 3)]]
    run(workbook(A=rows))
    (ruling,) = Rulings(toy).history()
    assert (ruling.word, ruling.reason, ruling.made_at) == ("kůň", "a;b", "2024-02-03T00:00:00Z")


def test_a_dry_run_counts_as_the_import_would_and_stores_nothing(run, toy):
    run(f"{HEADER}les;ban;x\n")
    before = Rulings(toy).history()
    table = "slovo;rozhodnutí;důvod;datum zrušení\nles;ban;x;1. 4. 2025\npes;ban;y;\n"
    preview = run(table, "--dry-run").out
    assert Rulings(toy).history() == before
    assert "ban pes (cas): y" in preview
    assert "New rulings: 1. Newly revoked: 1." in preview
    assert run(table).out in preview


def test_a_ruleset_may_be_given_by_its_title(toy, slovo):
    club(toy, "liga", 'extends = "cas"\ntitle = "Školní liga"')
    names = ["Kris Kros", "KRISKROS", "ČAS Plus", "školní liga", "kris-kros"]
    rows = "".join(f"les;ban;{number};{name}\n" for number, name in enumerate(names))
    assert slovo("ruling", "import", "-", stdin=f"{HEADER[:-1]};pravidla\n{rows}").status == 0
    slovo("ruling", "import", "-", "--rules", "Kris Kros pro školy", stdin=f"{HEADER}les;ban;x")
    stored = [one.ruleset for one in Rulings(toy).history()]
    assert stored == ["kriskros", "kriskros", "cas-plus", "liga", "kris-kros", "kriskros-school"]


@pytest.mark.parametrize("day", ["4/3/2025", "04/03/2025 0:00", "2025/03/04"])
def test_a_date_with_slashes_has_its_day_before_its_month(run, toy, day):
    table = f"{HEADER[:-1]};datum\nles;ban;x;{day}\n"
    assert "3/31/2025" in run(f"{table}pes;ban;x;3/31/2025\n").err
    assert run(table).status == 0
    assert [one.made_at for one in Rulings(toy).history()] == ["2025-03-04T00:00:00Z"]
