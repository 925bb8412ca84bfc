"""Every headword of the sources is kept with its forms, whether or not it is spelled out."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from rules.words.valid_words import valid_words
from service.build import build
from service.committee.tables.cache import VerdictCache
from service.judge import Judge
from service.web.browser.mirror import Mirror
from tests.support.clubs import club, rule
from tests.support.dictionary_pages import ssjc_page
from tests.support.manifests import hashes
from tests.support.morphodita import dictionary, packed
from tests.support.paradigms import forms_left_behind

MORFFLEX = """
Blemcavec_;S  Blemcavec:NNMS1
dělat_:T  delat:Vf delam:VB-S---1P-AA dela:VB-S---3P-AA
dělávat_:T_^(*4at)  delavat:Vf delavam:VB-S---1P-AA delava:VB-S---3P-AA
dělávání_^(*3at)  delavani:NNNS1
dělávatelný_^(*4)  delavatelny:AAMS1----1A
dělávatelně_^(*1ý)  delavatelne:Dg-------1A delavatelneji:Dg-------2A
dělávatelnost_^(*3ý)  delavatelnost:NNFS1
hvězdář  hvezdar:NNMS1 hvezdare:NNMS2 hvezdari:NNMP1
hvězdářka_^(*2)  hvezdarka:NNFS1 hvezdarky:NNFS2 hvezdarkou:NNFS7
kupovat_:T  kupovat:Vf kupuji:VB-S---1P-AA kupuje:VB-S---3P-AA
male_^(*1ý)  male:Dg-------1A
malý  maly:AAMS1----1A
nesu  nes:VB-S---3P-AA
odkupovat_:W  odkupovat:Vf odkupuji:VB-S---1P-AA odkupuje:VB-S---3P-AA
ostravský  ostravsky:AAMS1----1A
ostravsky_^(*1ý)  ostravsky:Dg-------1A
ostravskost_^(*3ý)  ostravskost:NNFS1
rozkvítat_:T  rozkvitat:Vf rozkvitam:VB-S---1P-AA rozkvita:VB-S---3P-AA
rozkvítací_^(*2t)  rozkvitaci:AAMS1----1A
rozkvítající_^(*4t)  rozkvitajici:AAMS1----1A
rozkvítá_,h  rozkvita:NNFS1
štěbetavý  stebetavy:AAMS1----1A stebetavejsi:AAMS1----2A
zelený  zeleny:AAMS1----1A
zelenost_^(*3ý)  zelenost:NNFS1 zelenosti:NNFS2
čtyřicetibodový  ctyricetibodovy:AAMS1----1A
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory, toy_manifest):
    folder = tmp_path_factory.mktemp("whole")
    (source := folder / "morfflex.dict").write_bytes(packed(dictionary(MORFFLEX.splitlines())))
    (manifest := folder / "sources.toml").write_text(
        f"{toy_manifest.read_text('utf-8')}\n[morfflex]\nsha256 = {hashes({source.name: source})}\n"
        f"[[morfflex.place]]\nfolder = {json.dumps(str(folder))}\n",
        "utf-8",
    )
    build(folder, lambda message: None, manifest=manifest)
    return folder


@pytest.fixture
def judge(built, home):
    shutil.copytree(built / "editions", home / "editions")
    return Judge(home)


def is_spelled_out(judge, form):
    return bool(judge.edition.query("SELECT 1 FROM readings WHERE form = ?", form))


def every_form(judge):
    stems = judge.decider("cas").stems()
    return {prefix + stem + ending for *_, stem, slots in stems for prefix, ending, _ in slots}


@pytest.mark.parametrize(
    ("word", "likely", "evidence", "base"),
    [
        ("rozkvítat", "valid", "attested", ""),
        ("nerozkvítám", "valid", "attested", ""),
        ("hvězdářka", "valid", "feminine", "hvězdář"),
        ("nedělávám", "valid", "iterative", "dělat"),
        ("dělávání", "valid", "verbal-noun", "dělávat"),
        ("odkupovat", "valid", "prefixed-verb", ""),
        ("male", "valid", "plain-adverb", "malý"),
        ("zelenost", "valid", "quality-noun", "zelený"),
        ("ostravskost", "invalid", "unsure-derivative", "ostravský"),
        ("dělávatelný", "invalid", "wholesale", "dělávat"),
        ("dělávatelnosti", "invalid", "unsure-derivative", "dělávatelný"),
        ("dělávatelněji", "invalid", "unsure-degree", "dělávatelný"),
        ("nejštěbetavější", "invalid", "unsure-degree", "štěbetavý"),
        ("čtyřicetibodová", "invalid", "wholesale", ""),
        ("blemcavec", "invalid", "weakly-forbidden", ""),
    ],
)
def test_a_word_is_named_and_spelled_out_if_it_is_likely(judge, word, likely, evidence, base):
    verdict = judge.check(word, "kriskros")
    assert (verdict.likely, verdict.evidence, verdict.readings[0].base) == (likely, evidence, base)
    assert is_spelled_out(judge, word) == (likely == "valid")


def test_a_classless_lemma_that_is_a_form_of_a_sound_word_is_left_out(judge):
    assert {reading.lemma for reading in judge.check("nesu").readings} == {"nést"}


def test_every_form_is_found_with_just_its_lexemes(judge):
    expected = {}
    for lemma, base, stem, slots in judge.decider("cas").stems():
        for prefix, ending, profile in slots:
            expected.setdefault(prefix + stem + ending, []).append((lemma, base, profile))
    found = judge.lexicon.matches([*expected, "dělávatelnx", "nedělávatel"])
    assert {form: list(matches) for form, matches in found.items()} == expected


@pytest.mark.parametrize("rules", ["kriskros", "cas", "cas-plus", "scracker"])
def test_stored_verdicts_count_the_unspelled_readings_of_a_form(judge, rules):
    assert {reading.lemma for reading in judge.check("rozkvítá").readings} > {"rozkvítat"}
    stored = dict(judge.edition.query(f"SELECT form, {rules.replace('-', '_')}_rule FROM words"))
    assert {each.form: each.rule for each in judge.check_many(stored, rules)} == stored


def test_a_word_typed_without_diacritics_is_shown_an_unspelled_one(judge):
    assert judge.check("nedelavatelnost").spellings == ("nedělávatelnost",)


@pytest.mark.parametrize("rules", ["kriskros", "cas", "cas-plus", "scracker", "kriskros-school"])
def test_a_headword_brings_its_forms(judge, rules):
    assert forms_left_behind(judge.decider(rules)) == []


def test_a_club_that_admits_an_unspelled_word_has_it_everywhere(judge, home):
    # A rule of this name gives a reading the evidence of a letter's name, which is likely valid.
    club(
        home,
        "klub",
        'extends = "kriskros"\ndecide = true\n[[rule]]\nid = "letter-or-tone"\n'
        'when = { derivation = "potential-adjective" }\n',
    )
    decider = judge.decider("klub")
    valid = {v.form for v in decider.decide_all(every_form(judge)) if v.verdict == "valid"}
    assert {"dělávatelný", "hvězdářka"} <= valid
    assert set(valid_words(decider)) == valid
    assert {
        form for (form,) in tables(judge, "SELECT form FROM forms WHERE klub = 'valid'")
    } == valid


def tables(judge, sql):
    (cache := VerdictCache(judge)).keep_up()
    with closing(Mirror(judge).connect(cache)) as connection:
        connection.row_factory = None
        return sqlite3.Connection.execute(connection, sql).fetchall()


def test_a_ruling_on_an_unspelled_headword_brings_its_forms(judge, home):
    rule(home, "cas-plus", "dělávatelný", "admit", scope="headword")
    forms = ["dělávatelný", "dělávatelnými", "nedělávatelného"]
    assert {each.verdict for each in judge.check_many(forms, "cas-plus")} == {"valid"}
    assert set(forms) < set(valid_words(judge.decider("cas-plus")))
    sql = "SELECT form FROM {} WHERE cas_plus = 'valid' AND form LIKE '%vateln%'"
    assert set(tables(judge, sql.format("forms"))) == set(
        tables(judge, sql.format("headword_forms"))
    )
    assert ("nedělávatelného",) in tables(judge, sql.format("forms"))


@pytest.mark.parametrize(
    ("word", "kind", "forms"),
    [
        ("blemcavec", {"word_class": "noun", "gender": "ma"}, "blemcavci blemcavcem"),
        ("blemcavý", {"word_class": "adjective"}, "blemcavými neblemcavá"),
        ("zablemcat", {"word_class": "verb"}, "zablemcáš nezablemcali nezablemcej"),
    ],
)
def test_a_ruled_headword_that_is_at_most_a_name_brings_its_forms(judge, home, word, kind, forms):
    rule(home, "cas-plus", word, "admit", scope="headword", **kind)
    assert {each.verdict for each in judge.check_many(forms.split(), "cas-plus")} == {"valid"}


def test_a_name_does_not_hide_a_word_that_no_source_has(judge, slovo):
    assert "Blemcavec" not in judge.check("blemcavec").look_up
    assert "blemcavcem" in slovo("inflect", "blemcavec").out
    assert slovo("ruling", "admit", "blemcavec", "--headword", "--reason", "x").status == 2


def test_inflect_shows_an_unspelled_headword(judge, slovo):
    assert "dělávatelnostmi" in slovo("inflect", "dělávatelnost").out


def test_a_dictionary_replaces_an_unspelled_family_and_brings_its_forms(judge, slovo, tmp_path):
    (tmp_path / "pages").mkdir()
    page = ssjc_page("<dělávatelný> {příd.} /takový, že se dá dělávat/")
    (tmp_path / "pages" / "1.html").write_text(page, "utf-8")
    assert slovo("import", "pages", tmp_path / "pages").status == 0
    verdicts = list(judge.check_many(["dělávatelný", "nedělávatelnými"], "cas-plus"))
    assert {(each.verdict, each.basis) for each in verdicts} == {("valid", "dictionary")}
    assert "dělávatelná" in set(valid_words(judge.decider("kriskros")))
    assert forms_left_behind(judge.decider("cas-plus")) == []
