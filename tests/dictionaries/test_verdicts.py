"""What entries and tables do to verdicts, and that a build gives the same ones."""

import shutil

import pytest

from lexicon.inflection.analogies import Analogies
from scrapers.merge.dictionaries.families import revise
from service.judge import Judge
from service.stores.sources.dictionaries import Dictionaries
from tests.support import dictionary_pages as made

pytestmark = pytest.mark.usefixtures("toy")

VALID, INVALID = ("valid", "dictionary"), ("invalid", "dictionary")
PROVISIONAL = ("valid", "open-data")
UNSURE = ("unknown", "dictionary")
CAS = ("--rules", "cas")
NEST = made.conjugation("nesu neseš nese nes", "neseme nesete nesou neste", "nesl nesen nesení")
PROSIT = made.conjugation("prosím prosíš prosí pros", "prosíme prosíte prosí proste", "prosil - -")
PAN = made.declension(
    "pán pána pánovi pána pane pánovi pánem", "páni pánů pánům pány páni pánech pány"
)


def test_one_obsolete_sense_does_not_ban_a_word(save, check):
    save(made.ssjc_page("<bratr,> -a {m.} #1.# /sourozenec/ #2.# {zast.} /druh/"))
    assert check("bratři", *CAS) == VALID


def test_a_style_counts_under_cas_only_and_takes_the_derivatives_along(save, check):
    save(made.ssjc_page("<†bratr,> -a {m.} /sourozenec/"))
    assert check("bratr", *CAS) == check("bratrův", *CAS) == UNSURE
    assert (check.last["likely"], check.last["rule"]) == ("invalid", "obsolete")
    assert check("bratrem", *CAS) == INVALID
    assert check("bratr") == VALID


@pytest.mark.parametrize(
    ("labels", "likely"),
    [
        ("{kniž. a zast.} /a/", "valid"),
        ("#1.# {zast.} /a/ #2.# {kniž. a zast.} /b/", "valid"),
        ("{zř. kniž. a zast.} /a/", "invalid"),
    ],
)
def test_a_bookish_word_is_not_merely_obsolete(save, check, labels, likely):
    save(made.ssjc_page(f"<bratr,> -a {{m.}} {labels}"))
    assert (check("bratr", *CAS), check.last["likely"]) == (UNSURE, likely)


def test_an_entrys_form_displaces_that_of_open_data(save, check):
    save(made.ssjc_page("<pán,> -a {m. (mn. 1.} -ové) /muž/"))
    assert check("pánové") == VALID
    assert (check("páni"), check.last["evidence"]) == (UNSURE, "not-in-entry")
    assert check("pánem") == INVALID


@pytest.mark.parametrize("also", ["též", "často", "řidč.", "ve význ. 2"])
def test_an_alternative_displaces_nothing(save, check, also):
    save(made.ssjc_page(f"<pán,> -a {{m. (mn. 1. {also}}} -ové) /muž/"))
    assert check("pánové") == check("páni") == VALID


def test_a_table_keeps_a_form_that_the_entry_would_displace(save, check):
    article = "<pán,> -a {m. (mn. 1.} -ové) /muž/"
    save(made.prirucka_entry("pán", "rod: m. živ.", table=PAN, ssjc=[article]))
    assert check("páni") == VALID


@pytest.mark.real_data
def test_an_entry_leaves_the_forms_that_follow_from_its_own(real, save, check):
    save(
        made.ssjc_page(
            "<kupovati> {ned. (1. j.} -uji) /a/",
            "<psáti> {ned. (1. j.} píši, {3. mn.} píší, {rozk.} piš, {min.} psal, {trp.} psán) /a/",
            "<tisknouti> {ned. (min.} -skl) /a/",
            "<starý> {příd. (2. st.} starší) /a/",
        )
    )
    for form in [
        "kupuju",
        "nekupuju",
        "píšu",
        "píšou",
        "nepiš",
        "psala",
        "nepsali",
        "psána",
        "tiskla",
        "nejstarší",
    ]:
        assert check(form) == VALID, form
    assert check("tisknul") == check("netisknula") == UNSURE


def test_a_label_on_an_ending_is_on_that_form_alone(save, check):
    save(made.ssjc_page("<pán,> -a {m. (mn. 1.} -i, {zast.} -ové) /muž/"))
    assert check("pánové", *CAS) == UNSURE
    assert check("páni", *CAS) == VALID


def test_a_word_that_lives_in_a_phrase_keeps_its_other_cases(save, check):
    save(made.ssjc_page("<truc,> -u {m. jen ve spoj.} z trucu /ze vzdoru/"))
    assert check("truc", *CAS) == INVALID
    assert check("trucu", "--rules", "cas-plus") == VALID


def test_one_homonym_does_not_speak_for_those_not_seen(save, check):
    save(made.ssjc_page("<†kosa II,> -y {ž.} /zima/"))
    assert check("kosa", *CAS) == PROVISIONAL


def test_any_one_named_dictionary_admits_a_word(save, check):
    save(made.prirucka_entry("chata", ssjc=["<†chata,> -y {ž.} /a/"], ssc=["<chata,> -y {ž} /a/"]))
    assert check("chaty", *CAS) == VALID


def test_each_ruleset_has_its_own_dictionaries(save, check):
    save(
        made.prirucka_entry("blog", "rod: m. neživ.", ssc=["<blog,> -u {m} /deník/"]),
        made.prirucka_entry("vlog", "rod: m. neživ."),
    )
    assert check("blogy", *CAS) == VALID
    assert check("blogy") == check("vlogy") == check("vlogy", *CAS) == PROVISIONAL


def test_a_listed_place_adjective_stays_out_of_kris_kros(save, check):
    save(made.ssjc_page("<ostravský> {příd.} /z toho města/"))
    assert check("ostravská") == INVALID
    assert check("ostravská", *CAS) == VALID


def test_the_dictionarys_class_overrides_open_data(save, check):
    save(made.ssjc_page("<kéž> {citosl.} /přání/"))
    assert check("kéž") == INVALID


def test_a_masculine_of_unknown_animacy_has_no_sure_plural(save, check):
    save(made.ssjc_page("<blivajs,> -e {m.} /něco/"))
    assert check("blivajs") == VALID
    for plural in ("blivajsi", "blivajse"):
        assert (check(plural), check.last["likely"]) == (UNSURE, "valid")
        assert check.last["evidence"] == "unsure-animacy"
    assert (check("blivajsovi")[0], check.last["likely"]) == ("unknown", "invalid")


def test_a_genitive_in_a_speaks_for_the_animate_plural(save, check):
    save(made.ssjc_page("<chrchloun,> -a {m.} /někdo/"))
    assert (check("chrchlouni"), check.last["likely"]) == (UNSURE, "valid")
    assert (check("chrchlouny")[0], check.last["likely"]) == ("unknown", "invalid")


@pytest.mark.parametrize(
    ("article", "forms", "no_words"),
    [
        ("<čísti> {ned. (1. j.} čtu, {min.} četl, četla) /a/", "četla četli", "četlaa četlay"),
        ("<jísti> {ned. (rozk.} jez, jezte) /a/", "jezte jezme", "jezteme jeztete"),
        ("<jísti> {ned. (přech. přít.} jeda, jedouc) /a/", "jedouc jedouce", "jedouíc jedouící"),
        ("<býti> {ned. (rozk.} buď, {kniž.} budiž) /a/", "buďte", "budižme budižte"),
        ("<okolně> {přísl.} /a/", "okolně", "okolněji nejokolněji"),
        ("<dům,> domu {m. (6. j.} -ě, -u) /a/", "domě domu", "důmě důmu"),
    ],
)
def test_the_hints_of_one_row_make_up_no_words(save, check, article, forms, no_words):
    save(made.ssjc_page(article))
    assert {check(form, "--rules", "cas-plus") for form in forms.split()} == {VALID}
    assert {check(form, "--rules", "cas-plus")[0] for form in no_words.split()} == {"unknown"}


@pytest.mark.real_data
def test_an_entry_unsettles_nothing_that_it_does_not_speak_of(real, save, check):
    save(made.ssjc_page("<rád> {příd.} /a/", "<tři> {čísl. (2.} tří, {7.} třemi) /a/"))
    assert check("raději") == PROVISIONAL
    assert check("třemi") == INVALID


def test_a_short_form_counts_where_it_is_listed(save, check):
    save(made.ssjc_page("<bosý> {příd. (v přísudku též} bos, -a, -o) /neobutý/"))
    assert check("bos") == check("bosa") == check("bosi") == VALID


def test_a_cross_reference_counts_under_cas_only_if_its_target_has_the_word(ssjc, check):
    ssjc.add_articles(ze="<ze> {v.} z", z="<z, ze> {předl.} /a/", ač="<ač> {v.} ačkoli")
    assert check("ze", "--online", *CAS) == VALID
    assert check("ač", "--online", *CAS) == INVALID
    assert check.last["rule"] == "cross-reference"


def test_a_part_of_a_phrase_neither_passes_nor_bans_a_word(save, check):
    save(made.ssjc_page("<salto mortale> {neskl. s.} /skok/", "<auto da fé> {neskl. s.} /soud/"))
    assert check("mortale") == INVALID
    assert check("auto") == PROVISIONAL


def test_a_table_outranks_other_forms(save, check):
    save(made.prirucka_entry("pán", "rod: m. živ.", table=PAN, ssjc=["<pán,> -a {m.} /muž/"]))
    assert check("páni") == VALID
    assert check("pánové") == INVALID
    assert check.last["rule"] == "not-in-table"


def test_what_tables_never_print_is_not_banned(save, check):
    save(made.prirucka_entry("nést", table=NEST, ssjc=["<nésti> {ned.} /a/"]))
    for form in ("nésti", "nesem", "nesme", "nesly", "nesena", "nenesu", "ponesu", "nesení"):
        assert check(form) == VALID, form


def test_passives_and_verbal_nouns_follow_the_table(save, check):
    assert check("prošena") == PROVISIONAL
    save(made.prirucka_entry("prosit", table=PROSIT))
    assert {check(form)[0] for form in ("prošena", "neprošen", "neprošeno")} == {"invalid"}
    assert check("prosila") == PROVISIONAL


def test_comparatives_follow_the_entry(save, check):
    save(made.prirucka_entry("nový", pos="A"), made.prirucka_entry("malý", "2. stupeň: menší"))
    assert check("novější")[0] == check("nejnovější")[0] == "invalid"
    assert check("menší") == check("nejmenší") == check("nová") == PROVISIONAL


def test_the_table_of_one_homonym_bans_nothing(save, check):
    save(made.prirucka_entry("pán", "rod: m. živ.", table=PAN, own="pán_1"))
    assert check("pánové") == PROVISIONAL


def test_a_restored_store_counts_in_place_of_the_later_one(save, check, home):
    store = home / "dictionaries.db"
    save(made.ssjc_page("<†kosa,> -y {ž.} /a/"))
    backup = store.read_bytes()
    store.unlink()
    shutil.rmtree(home / "cache")
    save(made.ssjc_page("<†bratr,> -a {m.} /a/"))
    assert (check("kosa", *CAS), check("bratr", *CAS)) == (PROVISIONAL, UNSURE)
    store.write_bytes(backup)
    assert (check("kosa", *CAS), check("bratr", *CAS)) == (UNSURE, PROVISIONAL)


def test_the_real_pages(shared, slovo, check):
    slovo("import", "pages", shared / "samples/prirucka")
    assert check("manželé") == check("manžílci") == check("manželka", *CAS) == VALID
    assert check("manželka") == check("dvéře") == check("jest") == check("není") == PROVISIONAL


@pytest.fixture
def answered(trusted, save, check):
    trusted.add_articles(zelený="<zelený> {příd.} /a/", strýc="<strýc,> -e {m.} /a/")
    save(made.prirucka_entry("prosit", table=PROSIT), made.ssjc_page("<†lampa,> -y {ž.} /a/"))
    for word in ("nezelený", "strýcův", "hrady", "matčin", "dělal", "nová"):
        check(word, "--online")


@pytest.mark.slow
def test_a_build_gives_the_verdicts_that_the_supplement_gave(answered, home, slovo, toy_manifest):
    def outcomes():
        judge = Judge(home)
        return [
            (verdict.word, verdict.verdict, verdict.rule, verdict.basis)
            for rules in ("kriskros", "cas")
            for verdict in judge.check_many(forms, rules)
        ]

    forms = sorted(Judge(home).decider().amended_forms())
    before, edition = outcomes(), Judge(home).edition.id
    slovo("build", "--sources", toy_manifest)
    assert Judge(home).edition.id != edition
    assert Judge(home).decider().amended_forms() == set()
    assert outcomes() == before


@pytest.mark.slow
@pytest.mark.parametrize("family", ["zelený", "strýc", "hrad", "prosit", "dělat", "lampa", "nový"])
def test_revising_twice_changes_nothing(answered, home, family):
    edition = Judge(home).edition
    analogies = Analogies.load(edition.asset("analogies"))
    lexemes = [lexeme for lexeme in edition.lexemes(family) if lexeme.family == family]
    with Dictionaries(home).reader() as answers:
        once = revise(family, lexemes, answers.about, analogies)
        assert once != lexemes
        assert revise(family, once, answers.about, analogies) == once
