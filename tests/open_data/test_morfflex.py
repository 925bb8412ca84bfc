from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from scrapers.merge.open_data import compile_open_data
from scrapers.morfflex import MorfFlex
from tests.support.morphodita import dictionary, packed
from tests.support.toy import TOY

DATA = dictionary((TOY / "morfflex.txt").read_text("utf-8").splitlines())


@pytest.fixture(scope="module")
def morfflex(toy_files):
    return MorfFlex(toy_files["morfflex"]["morfflex.dict"], [])


def test_a_word_has_its_class_style_and_origin(morfflex):
    (verb,), (adjective,), (place,) = map(morfflex.words, ["mrdat", "chovaný", "Beroun"])
    entry = verb.entry
    assert (entry.word_class, entry.aspect, entry.labels) == ("verb", "imperfective", {"vulgar"})
    assert adjective.entry.parent == "chovat"
    assert (place.name, place.entry.gender) == ("place", "mi")
    assert list(morfflex.place_names()) == ["Beroun"]


def test_a_comment_holds_no_marks(morfflex):
    assert morfflex.words("pes")[0].entry.labels == set()


def test_a_lemma_is_found_by_its_diacritics_though_its_forms_have_none(morfflex):
    assert morfflex.words("zlab") == []
    cut, endings = morfflex.endings(*morfflex.words("žlab"))
    assert {"zlab"[: 4 - cut] + ending for ending in endings} == {
        "zlab",
        "zlabu",
        "zlabem",
        "zlaby",
    }


def test_an_abbreviated_lemma_is_no_headword(morfflex):
    assert morfflex.words("hektolitr") == []
    assert morfflex.abbreviations() == {"hl"}


def test_a_lemma_that_is_not_text_is_counted(tmp_path):
    rejected = []
    (tmp_path / "x").write_bytes(packed(DATA.replace(b"bagr", b"ba\xffr", 1)))
    assert len(list(MorfFlex(tmp_path / "x", rejected).lemmas())) == 23
    assert [row for _, row, _ in rejected] == ["ba\ufffdr"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "expected format"),
        (b"\0" + bytes(range(40)), "expected format"),
        (packed(b"\x03" + DATA[1:]), "expected format"),
        (packed(DATA)[:200], "cut short"),
        (packed(DATA[:200]), "cut short"),
    ],
    ids=["empty", "other file", "other language", "cut", "cut inside"],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, content, cause):
    (tmp_path / "x.dict").write_bytes(content)
    with pytest.raises(SlovoError, match=f"x.dict is not a usable MorfFlex .*{cause}"):
        MorfFlex(tmp_path / "x.dict", [])


@pytest.mark.slow
@given(st.data())
def test_any_damage_gives_lexemes_or_our_error(tmp_path_factory, damage, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed.dict"
    inside = data.draw(st.booleans())
    path.write_bytes(packed(damage(data, DATA)) if inside else damage(data, packed(DATA)))
    with suppress(SlovoError):
        found = compile_open_data({"morfflex": {"morfflex.dict": path}}, lambda message: None)
        assert all(lexeme.lemma for lexeme in found.lexemes)
