from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.features import Features
from lexicon.support.errors import SlovoError
from scrapers.majka import read_majka
from scrapers.majka.automaton import read_forms
from tests.support.automaton import HEADER, automaton
from tests.support.toy import majka_rows


@pytest.fixture
def write(tmp_path):
    def into_file(content):
        path = tmp_path / "majka.w-lt"
        path.write_bytes(content if isinstance(content, bytes) else automaton(content))
        return path

    return into_file


def test_every_toy_row_comes_back(toy_files):
    lexemes = read_majka(toy_files["majka"]["majka.w-lt"], [])
    found = {(form, lexeme.lemma) for lexeme in lexemes for form, _ in lexeme.paradigm.forms()}
    assert found == {(form, lemma) for form, lemma, _ in majka_rows()}


def test_an_edit_cuts_both_ends_and_a_tag_is_mapped(write):
    (lexeme,) = read_majka(write(["nejnevhodnější:FEý:k2eNgFnPc1d3"]), [])
    ((form, tag),) = lexeme.paradigm.forms()
    assert (form, lexeme.lemma) == ("nejnevhodnější", "vhodný")
    assert tag.features == Features("adjective", "f", "pl", case=1, degree=3, negated=True)


def test_homonyms_are_kept_apart_and_a_preposition_has_no_case(write):
    path = write(["los:AA:k1gMnSc1", "los:AA:k1gInSc1", "bez:AA:k7c2"])
    found = [
        (x.lemma, x.gender, next(x.paradigm.forms())[1].features.case) for x in read_majka(path, [])
    ]
    assert found == [("bez", "", 0), ("los", "ma", 1), ("los", "mi", 1)]


def test_compounds_are_left_out_but_words_that_begin_like_them_stay(write):
    tail = ["abecední:AA:k2", "letý:AA:k2", "quasi:AA:k2"]
    compounds = [
        first + joint + word for first in ("sto", "dvou") for joint in ("", "-") for word in tail
    ]
    own = ["sto:AA:k4", "stolek:AA:k1", "stoletý:AA:k1", "letý:AA:k2"]
    found = {f"{form}:{row}" for form, rows in read_forms(write(compounds + own)) for row in rows}
    assert found == set(own)


def test_unusable_rows_are_counted_and_the_rest_is_read(write):
    rejected = []
    path = write(["a:AA:k8", "b:AA:kZ", "c:AA:k1c9", "d:AZ:k9", "e:k9"])
    assert [lexeme.lemma for lexeme in read_majka(path, rejected)] == ["a"]
    assert [row[0] for _, row, _ in rejected] == ["b", "c", "d", "e"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "expected format"),
        (b"<html>Not found</html>", "expected format"),
        (HEADER, "cut short"),
        (automaton(["pes:AA:k1"])[:-3], "cut short"),
        (HEADER + bytes(4) + b"^\x42\0\0" + b"a\x42\0\0", "damaged"),  # a state leads to itself
        (automaton(f"a:AA:k{n}" for n in range(3000)), "larger than"),
    ],
    ids=["empty", "other file", "header only", "cut", "loop", "too many"],
)
def test_a_damaged_file_is_refused_by_name(write, content, cause):
    with pytest.raises(SlovoError, match=f"majka.w-lt is not a usable Majka .*{cause}"):
        list(read_majka(write(content), []))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SlovoError, match="absent: it does not exist"):
        list(read_majka(tmp_path / "absent", []))


@given(st.data())
def test_any_damage_gives_lexemes_or_our_error(tmp_path_factory, damage, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed.w-lt"
    strings = ["pes:AA:k1gMnSc1", "psa:ACes:k1gMnSc2", "sto-q:AA:k2", "stoq:AA:k2", "a:AA:k8"]
    path.write_bytes(damage(data, automaton(strings)))
    with suppress(SlovoError):
        assert all(lexeme.lemma for lexeme in read_majka(path, []))
