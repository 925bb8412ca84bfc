import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.errors import SlovoError
from lexicon.textfile import decode, read_text, split_rows
from lexicon.wordfile import read_words

TEXT = "žluťoučký\nkůň\npěšky\n"
ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1250",
    "iso-8859-2",
    "cp852",
]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_way_to_save_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "f") == TEXT


def test_decomposed_accents_are_composed():
    assert decode(unicodedata.normalize("NFD", TEXT).encode(), "f") == TEXT


def test_an_encoding_is_found_from_a_late_letter():
    assert decode(b"a\n" * 100_000 + "kůň".encode("cp1250"), "f").endswith("a\nkůň\n")


def test_no_break_spaces_do_not_pass_for_letters_of_dos():
    content = "\xa0kůň\xa0\xa0les\xa0\n" * 3
    assert decode(content.encode("cp1250"), "f") == content


def test_mixed_encodings_name_the_line():
    with pytest.raises(SlovoError, match=r"f, line 4: .* mixes encodings"):
        decode(TEXT.encode() + "kůň".encode("cp1250"), "f")


def test_a_workbook_is_not_text():
    with pytest.raises(SlovoError, match="Save it as plain text or CSV"):
        decode(b"PK\x03\x04rest", "words.xlsx")


def test_limits_and_missing_files(tmp_path):
    (tmp_path / "big").write_bytes(b"a" * 2_100_000)
    with pytest.raises(SlovoError, match="larger than the limit of 2 MB"):
        read_text(tmp_path / "big", limit=2_000_000)
    with pytest.raises(SlovoError, match="line 1: the line is longer"):
        read_text(tmp_path / "big")
    with pytest.raises(SlovoError, match="it does not exist"):
        read_text(tmp_path / "none")


@pytest.mark.parametrize("separator", ",;\t")
def test_rows_with_any_separator(separator):
    content = 'Title\n\na|"b, c"\n|\nd| e\n'.replace("|", separator)
    assert list(split_rows(content, "f")) == [(1, ["Title"]), (3, ["a", "b, c"]), (5, ["d", "e"])]


def test_words_as_a_spreadsheet_saves_them(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text('sep=;\n# mine\n"nesu";\n;;\n hrad , žena\nbig beat\n', "cp1250")
    assert list(read_words(path)) == ["nesu", "hrad", "žena", "big beat"]


@given(st.binary(max_size=80))
def test_any_bytes_give_rows_or_our_error(content):
    with suppress(SlovoError):
        assert all(any(cells) for _, cells in split_rows(decode(content, "f"), "f"))
