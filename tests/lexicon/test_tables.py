from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from lexicon.support.tables import split_rows, table_rows, table_text
from service.stores.games.components import component_path, load_component
from tests.support.workbooks import ods, xlsx, zipped


@pytest.mark.parametrize("separator", ",;\t")
def test_rows_with_any_separator(separator):
    content = 'Title\n\na|"b, c" \n|\nd| e\n'.replace("|", separator)
    assert list(split_rows(content, "f")) == [(1, ["Title"]), (3, ["a", "b, c"]), (5, ["d", "e"])]


@pytest.mark.parametrize("rest", ["c;d\n", 'c;"d"\n'])
def test_an_open_quote_swallows_no_row(rest):
    with pytest.raises(SlovoError, match="line 2: the quote"):
        list(split_rows(f'x;y\na;"b\n{rest}', "f"))


@given(st.binary(max_size=80))
def test_any_bytes_give_rows_or_our_error(content):
    with suppress(SlovoError):
        assert all(any(cells) for _, cells in table_rows(content, "f"))


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_workbook_gives_its_rows_with_their_numbers(workbook):
    rows = [["", ""], ["kůň", 'a; "b"\nc'], [7, 1.5], [True, date(2025, 3, 31)]]
    assert list(table_rows(workbook(A=rows, B=[]), "f")) == [
        (2, ["kůň", 'a; "b" c']),
        (3, ["7", "1.5"]),
        (4, ["pravda", "2025-03-31"]),
    ]


def test_one_of_several_sheets_is_never_guessed():
    content = xlsx(A=[["les"]], B=[["pes"]])
    assert table_text(content, "f", sheet="B") == "pes\n"
    assert table_text(content, "f", sheet="all") == "les\npes\n"
    for sheet, said in [(None, "file of its own"), ("", "--sheet NAME"), ("C", "from: A, B")]:
        with pytest.raises(SlovoError, match=said):
            table_text(content, "f", sheet=sheet)


CORNERS = '<row r="1"><c r="A1"><v>1</v></c></row><row><c r="{}"><v>1</v></c></row>'
REPEATED = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell'
    ' table:number-columns-repeated="90" office:value="1"/></table:table-row>'
)
BOMBS = {
    "far corner": lambda: xlsx(A=CORNERS.format("XFD1048576")),
    "many cells": lambda: xlsx(A=CORNERS.format("Z9000")),
    "repeated": lambda: ods(A=REPEATED),
    "long text": lambda: xlsx(A=[["a" * 30_000]] * 4),
    "packed": lambda: xlsx(A=" " * 6_000_000),
}


@pytest.mark.parametrize("kind", BOMBS)
def test_a_small_workbook_that_unfolds_is_refused(kind):
    with pytest.raises(SlovoError, match="too large"):
        table_text(BOMBS[kind](), "f", limit=100_000)


@pytest.mark.parametrize("content", [b"PK\x03\x04rest", zipped({"word/document.xml": "<a/>"})])
def test_another_archive_is_refused(content):
    with pytest.raises(SlovoError, match=r"not an \.xlsx or \.ods workbook"):
        table_text(content, "f")


def test_a_knister_grid_in_a_workbook(slovo):
    rows = [[7, 7, 7, 8, 8], [2, 3, 4, 5, 6], [9, 9, 10, 10, 12], [6, 6, 6, 6, 5], [11, 4, 8, 7, 3]]
    typed = "\n".join(" ".join(map(str, row)) for row in rows)
    scored = slovo("knister", "score", "-", stdin=xlsx(A=[["Hra 1"], *rows]))
    assert (scored.status, scored.out) == (0, slovo("knister", "score", "-", stdin=typed).out)


def test_a_component_in_a_workbook(tmp_path):
    (tmp_path / "components").mkdir()
    (tmp_path / "components" / "dice.ods").write_bytes(ods(A=[["A", 1]]))
    own = component_path(tmp_path, "dice")
    assert load_component(own, "scracker-dice", lambda text, name: text) == ("A;1\n", False)
