import unicodedata

import pytest

from lexicon.support.errors import SlovoError
from lexicon.support.textfile import Decoder, read_text

TEXT = "žluťoučký\nkůň\npěšky\n"
decode = Decoder().text
ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1250",
    "iso-8859-2",
]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_way_to_save_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "f") == TEXT


@pytest.mark.parametrize("encoding", ["cp852", "mac-latin2"])
def test_a_rare_encoding_must_be_named(encoding):
    with pytest.raises(SlovoError, match=r"line 1: .* --encoding"):
        decode(TEXT.encode(encoding), "f")
    assert Decoder(encoding).text(TEXT.encode(encoding), "f") == TEXT


@pytest.mark.parametrize("text", ["judeţ\npieça\npieçy\n", "Олена\nNguyễn\n"])
def test_sound_utf8_may_have_any_letters(text):
    assert decode(text.encode(), "f") == text


def test_decomposed_accents_are_composed():
    assert decode(unicodedata.normalize("NFD", TEXT).encode(), "f") == TEXT


def test_an_encoding_is_found_from_a_late_letter():
    assert decode(b"a\n" * 100_000 + TEXT.encode("cp1250"), "f").endswith(f"a\n{TEXT}")


def test_a_named_encoding_overrides_the_guess_and_is_remembered():
    decoder = Decoder("cp1250")
    assert decoder.text("\xa0kůň\n".encode("cp1250"), "f") == "\xa0kůň\n"
    assert list(decoder.used) == ["cp1250"]


@pytest.mark.parametrize(("encoding", "line"), [("utf-8", 4), ("utf-16", 1)])
def test_a_line_that_is_not_in_the_named_encoding_is_named(encoding, line):
    with pytest.raises(SlovoError, match=f"f, line {line}: .* not in {encoding}"):
        Decoder(encoding).text(TEXT.encode() + "kůň".encode("cp1250"), "f")


@pytest.mark.parametrize("name", ["klingon", "hex", "a\0"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(SlovoError, match="There is no encoding"):
        Decoder(name)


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
