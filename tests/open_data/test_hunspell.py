import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from scrapers.hunspell import Dictionary, entries_of
from scrapers.merge.open_data import compile_open_data
from tests.support.toy import TOY

AFF, DIC = ((TOY / name).read_text("utf-8") for name in ("cs_CZ.aff", "cs_CZ.dic"))


def read(folder, aff=AFF, dic=DIC, encoding="utf-8", rejected=None):
    (folder / "x.aff").write_bytes(aff.encode(encoding))
    (folder / "x.dic").write_bytes(dic.encode(encoding))
    return Dictionary(folder / "x.aff", folder / "x.dic", [] if rejected is None else rejected)


@pytest.mark.parametrize(
    ("line", "kinds"),
    [
        ("pán/PIV", "noun ma"),
        ("hrad/HR", "noun mi"),
        ("stroj/S", "noun mi"),
        ("stavení/SN", "noun n"),
        ("domek/Q", "noun mi"),
        ("žena/ZQ", "noun f"),
        ("kalhoty/ZQ", "noun f plural"),
        ("kost/K", "noun f"),
        ("kuře/K", "noun n"),
        ("housle/C", "noun f plural"),
        ("vstupné/Y", "noun n"),
        ("zelený/YKRN", "adjective"),
        ("matčin/Y", "adjective"),
        ("prosit/ACN", "verb"),
        ("být/IN", "verb"),
        ("hnát/HI", "noun mi, verb"),
        ("dvacet/IF", ""),
        ("jdu/BN", ""),
        ("psa/", ""),
    ],
)
def test_the_class_follows_from_flags_and_ending(line, kinds):
    found = (entry for entry, _ in entries_of(*line.split("/")))
    named = (f"{x.word_class} {x.gender} {'plural' * x.plural_only}".strip() for x in found)
    assert ", ".join(named) == kinds


def test_a_rule_applies_only_where_its_condition_holds(tmp_path):
    affixes = read(tmp_path).affixes
    assert affixes.endings("rok", "H") == (0, {"", "u", "em", "y", "ů", "ům"})
    assert "ech" in affixes.endings("hrad", "H")[1]
    assert {"ští", "ská"} < affixes.endings("pražský", "Y")[1]


def test_a_form_that_declines_again_is_no_form_of_the_headword(tmp_path):
    affixes = read(tmp_path).affixes
    assert ("pánův", "Y") in affixes.forms("pán", "P")
    assert "ův" not in affixes.endings("pán", "P")[1]


def test_marked_and_unusable_lines_are_set_apart(tmp_path):
    rejected = []
    dictionary = read(tmp_path, AFF + "SFX H 0\nSFX H 0 x [ab\n", rejected=rejected)
    assert (dictionary.forbidden, dictionary.offensive) == ({"lípě"}, {"mrdat"})
    assert [row for _, row, _ in rejected] == ["SFX H 0", "SFX H 0 x [ab", "al-Džazíra/Z"]


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text.replace("UTF-8", "ISO8859-2"), "iso-8859-2"),  # the older edition
        (lambda text: text.replace("\n", "\r\n\r\n"), "utf-8-sig"),
        (lambda text: unicodedata.normalize("NFD", text), "utf-8"),
    ],
)
def test_other_ways_to_save_give_the_same(tmp_path, change, encoding):
    clean, other = read(tmp_path), read(tmp_path, change(AFF), change(DIC), encoding)
    assert other.words == clean.words
    assert other.affixes.endings("lípa", "Z") == clean.affixes.endings("lípa", "Z")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"aff": DIC}, "x.aff .* expected format"),
        ({"aff": "SET UTF-8"}, "x.aff .* expected format"),
        ({"dic": AFF}, "x.dic .* expected format"),
        ({"dic": DIC[:100]}, "x.dic .* cut short"),
        ({"encoding": "cp1250"}, "x.aff .* encoding UTF-8"),
        ({"aff": AFF.replace("UTF-8", "ISO8859-2")}, "x.aff .* encoding ISO8859-2"),
    ],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, files, cause):
    with pytest.raises(SlovoError, match=cause):
        read(tmp_path, **files)


@pytest.mark.slow
@given(st.data())
def test_any_damage_gives_lexemes_or_our_error(tmp_path_factory, damage, data):
    files = {name: tmp_path_factory.getbasetemp() / name for name in ("cs_CZ.aff", "cs_CZ.dic")}
    spoilt = data.draw(st.sampled_from(sorted(files)))
    for name, path in files.items():
        content = (TOY / name).read_bytes()
        path.write_bytes(damage(data, content) if name == spoilt else content)
    with suppress(SlovoError):
        lexemes = compile_open_data({"hunspell": files}, lambda message: None).lexemes
        assert all(lexeme.lemma for lexeme in lexemes)
