"""Articles in SSJČ's manner. Each is read in the site's markup, embedded, and as plain text."""

import json
import re

import pytest

from scrapers.prirucka import page as prirucka
from scrapers.ssjc import page as ssjc
from scrapers.ssjc.pasted import parse_text
from tests.support import dictionary_pages as made


@pytest.fixture(params=["site", "embedded", "pasted"])
def read(request):
    def page_of(article):
        if request.param == "site":
            return ssjc.parse(made.ssjc_page(article).encode(), "test")
        if request.param == "pasted":
            return parse_text(made.plain_text(article.replace("/a/", "/věc/")))
        page = prirucka.parse(made.prirucka_entry("jiné", ssjc=[article]).encode(), "test")
        return page._replace(listings=page.listings[1:])

    return page_of


def summary(page):
    """Each entry as its headword, class, gender and the labels of its least labelled sense."""
    return [
        " ".join(filter(None, (e.headword, e.word_class, e.gender, *sorted(mildest(e)))))
        for e in (listing.entry for listing in page.listings)
    ]


def mildest(entry):
    return min(entry.sense_labels(), key=lambda labels: (len(labels), sorted(labels)))


ARTICLES = {
    "<lampa,> -y {ž.} /svítidlo:/ stolní l.; m. ž. s. v. zast.": ["lampa noun f"],
    "<ten> {m.,} <ta> {ž.,} <to> {s. zájm.} /a/": ["ten pronoun", "ta pronoun", "to pronoun"],
    "<smáti se,> směji se {ned.} /a/": ["smáti verb"],
    "<oba,> {ž. a s.} <obě> {čísl.} /a/": ["oba numeral", "obě numeral"],
    "<lampa,> -y {ž. zast.} /svítidlo/": ["lampa noun f obsolete"],
    "<lampa,> -y {ž. (z řec.) poněk. zast.} /svítidlo/": ["lampa noun f dated"],
    "<†lampa II,> -y {ž.} #1.# /a/ #2.# /b/": ["lampa noun f obsolete"],
    "*<lampa,> -y {ž.} /svítidlo/": ["lampa noun f rare"],
    "<lampa,> -y {ž.} #†1.# /a/ #2.# /b/": ["lampa noun f"],
    "<lampa,> -y {ž.} #†1.# /a/ #2.# {zast.} /b/": ["lampa noun f obsolete"],
    "<lampa,> -y {ž.} /a:/ l. {(Jir.); zast.} /b/": ["lampa noun f"],
    "<lampa,> -y {ž. (2. mn. zast.} lamp) /a/": ["lampa noun f"],
    "<lampa,> -y {ž. dř.} /a/": ["lampa noun f dř."],
    "<lampa,> {zast.} <lampice,> *<lampna,> -y {ž.} /a/": [
        "lampa noun f",
        "lampice noun f obsolete",
        "lampna noun f rare",
    ],
    "<lampa> {(dř. ps.} lámpa{),} -y {ž.} /a/": ["lampa noun f", "lámpa noun f old-spelling"],
    "<lampa> ({zast.} <lampě>), -y {ž.} /a/": ["lampa noun f", "lampě noun f obsolete"],
    "<lampa> [-mpa], -y {ž. (z řec.} lampas) /a/": ["lampa noun f"],
    "<lampa,> -y {ž.} #1.# /a/ #2.# {(obl. též} <lampek,> -pku {m.)} /b/": [
        "lampa noun f",
        "lampek noun mi regional",
    ],
    "<realismus, -zmus,> -mu {m.} /a/": ["realismus noun mi", "realizmus noun mi"],
    "<fysika, fyz-,> -y {ž.} /a/": ["fysika noun f", "fyzika noun f"],
    "<kdykoli(v)> {přísl.} /a/": ["kdykoli adverb", "kdykoliv adverb"],
    "<sršeň,> -ně {m. i ž.} /a/": ["sršeň noun ma", "sršeň noun f"],
    "<řadič,> -e {m. (neživ.)} /a/": ["řadič noun mi"],
    "<lampář,> -e {m. (}<lampářka,> -y {ž.)} /a/": ["lampář noun ma", "lampářka noun f"],
    "<lampa,> -y {ž.} /a;/ #→# {expr. zdrob.} <lampička, lampinka,> -y {ž.; příd.} <lampový>": [
        "lampa noun f",
        "lampička noun f expressive",
        "lampinka noun f expressive",
        "lampový adjective",
    ],
    "<lampa,> -y {ž.} #1.# /a/ #2.# {nář.} /b/ #→# {zdrob. k 2} <lampka,> -y {ž.}": [
        "lampa noun f",
        "lampka noun f dialect",
    ],
    "<teta,> -y {ž.} /a;/ <tetin,> -ina, -ino {příd.}": ["teta noun f", "tetin adjective"],
    "<teta,> -y {ž. (2. mn.} tet, {příd.} tetin) /a/": ["teta noun f", "tetin adjective"],
    "<lampička,> -y {ž. zdrob. k} <lampa>": ["lampička noun f"],
    "<dojásati> {dok. k} jásati": ["dojásati verb"],
    "<báti se> {ned.} (koho, čeho) /a/": ["báti verb"],
    "<hráti> {ned. zast.} /a/ #—# <hráti si> {ned.} /b/": ["hráti verb obsolete", "hráti verb"],
    "<bosý> {příd. (v přísudku též} bos, -a, -o) /a/": ["bosý adjective", "bos adjective"],
    "<pěkný> {příd.} /a;/ #→# {přísl.} -ě": ["pěkný adjective", "pěkně adverb"],
    "<nu> {část. n. citosl.} /a/": ["nu particle", "nu interjection"],
    "<vedle> #I.# {přísl. zast.} #1.# /a/ #2.# /b/ #II.# {předl. s 2. p.} /c/": [
        "vedle adverb obsolete",
        "vedle preposition",
    ],
    "<†los I,> -u {m.} /a;/ <los II,> -u {m.} /b/": ["los noun mi obsolete", "los noun mi"],
    "<kudy> {zájm. přísl.} /a/": ["kudy adverb"],
    "<apod.> {zkr.} /a/": ["apod abbreviation"],
    "<dl> {zn.} /a/": ["dl symbol"],
    "<ad hoc> {přísl.} /a/": ["ad unclassified phrase-only", "hoc unclassified phrase-only"],
    "<mikro-> /první část složených slov:/ mikrosvět": ["mikro affix"],
    "<ypsilón> {v.} ypsilon": ["ypsilón unclassified cross-reference"],
    "<bach,> -a {m. jen ve spoj.} dát si bacha /pozor/": ["bach noun ma unused-form"],
    "<vniveč> {přísl. jen ve spoj.} přijít v. /nazmar/": ["vniveč adverb"],
    "<Opava,> -y {ž.} /město;/ <opavský> {příd.}": [
        "Opava noun f capital",
        "opavský adjective place-adjective",
    ],
    # Classes
    "<kudy> {zájm. přísl. a sp.} #I.# {zájm. přísl.} /a/ #II.# {sp.} /b/": [
        "kudy adverb",
        "kudy conjunction",
    ],
    "<nechť> {částice} #I.# /a/ #II.# {s příč. min.} /b/": ["nechť particle"],
    "<jak> {přísl.} #I.# /a/ #II.# {ve spoj. s příd. a podst.} /b/": ["jak adverb"],
    "<oba> {čísl. (ž. a s.} obě, {4. m.} oba) /a/": ["oba numeral"],
    "<třikrát> {čísl. nás. příslovečná} /a/": ["třikrát numeral"],
    "<onen> {zájm. (skloňuje se jako} ten, {druhá část} -en {se nemění)} /a/": ["onen pronoun"],
    "<velmi> {přísl.} /hodně; zesiluje příd. a přísl.:/ v. dobře": ["velmi adverb"],
    # Variants, and forms that only look like them
    "<péci> (*<peknouti>) {ned.} /a/": ["péci verb", "peknouti verb rare"],
    "<most,> -u {(zast.} mosta) {m.} /a/": ["most noun mi"],
    "<ty> {zájm.} #1.# /a/ #2.# {jen v podobě} ti {(zast.} tobě) /b/": ["ty pronoun"],
    "<kam> {přísl.} #1.# {(expr.} <kamže>) /a/ #2.# /b/": ["kam adverb", "kamže adverb expressive"],
    "<pes,> psa {m. (živ.)} /a/": ["pes noun ma"],
    # Sub-entries
    "<slovo,> -a {s.} /a;/ #→# {příd.} <-ový>": ["slovo noun n", "slovový adjective"],
    "<doktor,> -a {m. (živ.)} /a;/ #→# <-ka,> -y {ž.}": ["doktor noun ma", "doktorka noun f"],
    "<lampový> {příd.} /a;/ {přísl.} <-ově;> {podst.} <-ost,> -i {ž.}": [
        "lampový adjective",
        "lampově adverb",
        "lampovost noun f",
    ],
    "<bílý> {příd.} /a;/ {přísl.} <bíle:> b. natřít; *<bílo:> b. svítí": [
        "bílý adjective",
        "bíle adverb",
        "bílo adverb rare",
    ],
    "<hodný> {příd.} #1.# /a:/ h. syn #2.# /b:/ h. cti; {kniž. ve jmenném tvaru:} být hoden": [
        "hodný adjective",
        "hoden adjective bookish",
    ],
    "<bílý> {příd.} /a:/ bil se jako b. tygr": ["bílý adjective"],
    # A verb that exists only with its prefixes
    "<čnouti> {dok. jen s předp.} za-, po-": ["čnouti affix prefixed-only"],
    "<-čnouti> {dok.} #○# {předp.} za-": ["čnouti affix"],
    "<jmouti> {dok. zprav. jen s předp.} za-, po-": ["jmouti verb"],
}


@pytest.mark.parametrize("article", ARTICLES)
def test_entries_and_the_scope_of_labels(read, article):
    assert summary(read(article)) == ARTICLES[article]


def hints(page):
    return [
        (spelling, f.number, f.case or f.person or f.degree, f.verb_form, *sorted(labels))
        for spelling, f, labels, _ in page.listings[0].entry.hints
    ]


def test_a_nouns_hints_keep_their_number_and_labels(read):
    page = read(
        "<kmotr,> -a, {řidč.} -u {m. (6. j.} -u, {mn. 1.} -ři, {nář.} -rové, {4.} -ry, "
        "{zast. 2., 4.} -ří, {3.} -řím) /a/"
    )
    assert hints(page) == [
        ("-a", "sg", 2, ""),
        ("-u", "sg", 2, "", "rarer"),
        ("-u", "sg", 6, ""),
        ("-ři", "pl", 1, ""),
        ("-rové", "pl", 1, "", "dialect"),
        ("-ry", "pl", 4, ""),
        ("-ří", "pl", 2, "", "obsolete"),
        ("-ří", "pl", 4, "", "obsolete"),
        ("-řím", "pl", 3, "", "obsolete"),
    ]


def test_a_verbs_numbers_are_persons_and_its_objects_are_no_forms(read):
    page = read(
        "<vézti> {ned. i dok. (1. j.} vezu, {3. mn.} -ou, {rozk.} vez, {trp.} -zen, "
        "{přech. min.} vezši, {podst.} vezení) {(}koho, co{)} /a/"
    )
    assert page.listings[0].entry.aspect == "both"
    assert hints(page) == [
        ("vezu", "sg", 1, "present"),
        ("-ou", "pl", 3, "present"),
        ("vez", "sg", 2, "imperative"),
        ("-zen", "sg", 0, "passive"),
        ("vezši", "sg", 0, "past-transgressive"),
    ]


def test_plural_only_and_indeclinable_nouns(read):
    sane = read("<sáně,> -í {ž. pomn. (7.} -ěmi) /a/")
    assert sane.listings[0].entry.plural_only
    assert hints(sane) == [("-í", "pl", 2, ""), ("-ěmi", "pl", 7, "")]
    assert read("<želé> {neskl. s.} /a/").listings[0].entry.indeclinable


def test_a_short_form_loses_its_mobile_vowel(read):
    short = read("<vinný> {příd. (jm. tvar} <vinen,> -nna, -nno) /a/").listings[1].entry
    assert {form.spelling for form in short.forms} == {"vinen", "vinna", "vinno", "vinni", "vinny"}


def test_words_with_entries_of_their_own_are_only_named(read):
    page = read(
        "<vézti> {ned.} /a/ {srov.} <nésti> #○# {předp.} do-, od-; #→# {nás.} <vozívati> {v. t.}"
    )
    assert summary(page) == ["vézti verb"]
    assert page.named == ("dovézti", "odvézti", "vozívati")


def test_a_nested_word_knows_its_parent(read):
    head, nested = read("<teta,> -y {ž.} /a;/ #→# <tetin> {příd.}").listings
    assert (head.entry.parent, head.partial) == ("", False)
    assert (nested.entry.parent, nested.partial) == ("teta", True)


def marked_up(text, headword):
    """The samples have lost their markup, so the type is put back by rule of thumb."""
    nested = "manžílek|bratříček|bratřík|potůček|potůčkový|dělička"
    text = re.sub(r"(?<=[;)] )(\d\.) (?!-|\d\.|j\.|mn\.)|(?<=[a-ž] )(\d\.) ", r"#\1\2# ", text)
    text = re.sub(rf"^{headword},|\b({nested})\b", r"<\g<0>>", text)
    small = r"(?<!#)\b(\d\.|(?:j|mn|m|v|t|řidč|expr|zdrob|příd|zast|kniž|živ|neživ|žert|přen)\.)"
    text = re.sub(small, r"{\1}", text).replace("{kniž.} a {zast.}", "{kniž. a zast.}")
    text = text.replace(" k 1 ", " {k 1} ")
    return re.sub(r"(?<=# )(\{řidč\.\} )?(\w+)", r"\1/\2/", text)


def test_the_real_samples(read, shared):
    lines = (shared / "samples/ssjc/entries.jsonl").read_text("utf-8").splitlines()
    samples = [json.loads(line) for line in lines]
    assert [summary(read(marked_up(one["text"], one["headword"]))) for one in samples] == [
        ["manžel noun ma", "manžílek noun ma expressive"],
        ["bratr noun ma", "bratříček noun ma"],
        ["potok noun mi", "potůček noun mi", "potůčkový adjective"],
        ["dělič noun ma"],
        ["dělič noun mi"],
    ]


@pytest.mark.parametrize(
    "senses",
    [
        "v 1. význ.",
        "v 1. význ. častěji",
        "ve 3. a 4. význ.",
        "v 1., 3. významu",
        "ve význ. 1",
        "ve význ. 1, 3",
        "ve význ. 1.",
        "1. význ.",
        "v tomto význ.",
    ],
)
def test_the_number_of_a_sense_is_neither_a_case_nor_a_label(read, senses):
    page = read(f"<ruka,> -y {{ž. (mn. 7.}} rukami, {{{senses} 2., 6.}} rukou) /a/")
    hints = page.listings[0].entry.hints
    found = [(hint.features.case, hint.labels) for hint in hints if hint.spelling == "rukou"]
    assert found == [(2, frozenset()), (6, frozenset())]


@pytest.mark.parametrize(
    ("run", "entries", "named"),
    [
        ("{zdrob.} <lampka, lampička> {v. t.}", [], ["lampka", "lampička"]),
        ("{zdrob.} <lampka,> -y {ž.,} <lampička> {v. t.}", ["lampka noun f"], ["lampička"]),
        (
            "{zdrob.} <lampka> {v. t., expr.} <lampička, lampinka,> -y {ž.}",
            ["lampička noun f expressive", "lampinka noun f expressive"],
            ["lampka"],
        ),
        (
            "{expr. zdrob.} <lampka,> -y {ž.,} <lampinka,> -y {ž.}",
            ["lampka noun f expressive", "lampinka noun f expressive"],
            [],
        ),
        (
            "<lampka,> {nář.} <lampice, lampna,> {zast.} <lampule,> -e {ž.}",
            [
                "lampka noun f",
                "lampice noun f dialect",
                "lampna noun f dialect",
                "lampule noun f obsolete",
            ],
            [],
        ),
        (
            "{zdrob.} <†lampka, lampinka,> -y {ž.}",
            ["lampka noun f obsolete", "lampinka noun f"],
            [],
        ),
    ],
)
def test_a_label_or_a_pointer_reaches_a_whole_run_of_nested_words(read, run, entries, named):
    page = read(f"<lampa,> -y {{ž.}} /a;/ #→# {run}")
    assert (summary(page)[1:], list(page.named)) == (entries, named)


def test_the_runs_and_senses_of_the_real_pages(shared):
    page = ssjc.parse((shared / "samples/ssjc/ssjc-dno.html").read_bytes(), "dno")
    assert (summary(page), page.named) == (["dno noun n"], ("dýnko", "dénko"))
    page = prirucka.parse((shared / "samples/prirucka/noha-abridged.html").read_bytes(), "noha")
    assert {"noženka noun f expressive", "nožinka noun f expressive"} <= set(summary(page))
    hints = [hint for one in page.listings for hint in one.entry.hints if hint.spelling == "-ou"]
    assert [(hint.features.case, *hint.labels) for hint in hints] == [(2,), (6,)]


@pytest.mark.parametrize(
    ("note", "forms"),
    [
        ("{bez 1. p., 2.} lampy, {3.} lampě", ["lampě 3"]),
        ("{kromě 1., 4. p.} lampou", []),
        ("{ve všech pádech kromě 1. mn.} lampy, {3.} lampám", []),
        ("{mn. kromě 2. p., 1.} lampi; {j. 6.} lampě", ["lampě 6"]),
        ("{mn. 1.} lampi {se neužívá}", []),
        ("{mn. nemá}", []),
        ("{2. mn. chybí}", []),
        ("{6.} o lampě, {7.} lampou", ["lampou 7"]),
        ("{7.} lampou {Jir., mn. 2.} lamp", ["lampou 7", "lamp 2"]),
    ],
)
def test_a_note_that_is_not_understood_gives_no_forms(read, note, forms):
    page = read(f"<lampa,> -y {{ž. (}}{note}) /a/")
    assert summary(page) == ["lampa noun f"]
    assert [f"{spelling} {case}" for spelling, _, case, *_ in hints(page)[1:]] == forms


def test_a_form_can_stand_beside_the_usual_one(read):
    page = read("<kmotr,> -a {m. (mn. 1.} -ři, {též} -rové, {2.} -rů) #1.# {(6. j.} -u) /a/")
    found = [hint.spelling for hint in page.listings[0].entry.hints if hint.alternative]
    assert found == ["-rové", "-u"]


def test_a_degree_is_told_by_its_form(read):
    page = read("<malý> {příd. (2. st.} menší, {3. st.} nejmenší, {často} malejší) /a/")
    assert [degree for _, _, degree, _ in hints(page)] == [2, 3, 2]


@pytest.mark.parametrize("prefixes", ["do-, vy- (povy-), za- se", "<do-, vy-> (<povy->), <za-> se"])
def test_a_list_of_prefixes_may_have_brackets(read, prefixes):
    page = read(f"<vézti> {{ned.}} /a/ #○# {{předp.}} {prefixes}")
    assert summary(page) == ["vézti verb"]
    assert page.named == ("dovézti", "vyvézti", "povyvézti", "zavézti")


@pytest.mark.parametrize("pointer", ["{v.} lampice {dále}", "{v. dále}"])
def test_a_pointer_to_a_later_place_is_no_word_and_bans_none(read, pointer):
    page = read(f"<lampa,> -y {{ž.}} /a;/ {{zdrob.}} <lampka> {pointer}")
    assert (summary(page), page.links) == (["lampa noun f"], ())
    assert page.named == ("lampka",)


def test_a_word_that_is_treated_in_another_entry_is_no_mere_cross_reference():
    page = ssjc.parse(made.ssjc_page("<lampka> {v.} lampa {dále}").encode(), "test")
    assert (page.listings, page.named) == ((), ("lampka",))
    assert page.links == ("heslo=lampa&where=hesla&hsubstr=no",)


def test_a_definition_has_each_sense_and_no_example(read):
    page = read("<lampa,> -y {ž.} #1.# /svítidlo, světlo; kahan:/ stolní l. #2.# {ob.} /sklenice/")
    assert page.listings[0].definition == "1. svítidlo, světlo; kahan 2. sklenice"
