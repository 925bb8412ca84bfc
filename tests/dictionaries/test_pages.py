"""Telling the kinds of pages apart, and refusing what is none of them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from scrapers.cas import parse_blex
from scrapers.pages import TemporaryError, UnrecognisedPageError
from scrapers.prirucka import page as prirucka
from scrapers.sites import SSJC
from scrapers.ssjc import page as ssjc
from tests.support import dictionary_pages as made
from tests.support.dictionary_site import MATKA, WELL_KNOWN_ENTRIES

ASKED = SSJC.search_query("kolej")


def of_prirucka(page, query="slovo=x"):
    return prirucka.parse(page.encode(), "the-page", query)


def of_ssjc(page, query=ASKED):
    return ssjc.parse(page.encode(), "the-page", query)


def entries(page, source="prirucka"):
    return [listing.entry for listing in page.listings if listing.entry.source == source]


def forms(entry, **features):
    return list(
        dict.fromkeys(
            form.spelling
            for form in entry.forms
            if all(getattr(form.features, name) == value for name, value in features.items())
        )
    )


@pytest.fixture
def sample(shared):
    return lambda name: prirucka.parse(
        (shared / f"samples/prirucka/{name}.html").read_bytes(), name
    )


def test_the_real_noun(sample):
    page = sample("manzel-abridged")
    (noun,) = entries(page)
    assert (noun.headword, noun.word_class, noun.gender) == ("manžel", "noun", "ma")
    assert forms(noun, number="pl", case=1) == ["manželé", "manželové"]
    assert forms(noun, number="sg", case=5) == ["manželi"]
    assert [entry.headword for entry in entries(page, "ssjc")] == ["manžel", "manžílek"]
    assert [(entry.headword, entry.gender) for entry in entries(page, "ssc")] == [
        ("manžel", "ma"),
        ("manželka", "f"),
        ("manželský", ""),
        ("manželství", "n"),
    ]
    assert entries(page, "ssjc")[0].senses == (set(), {"rarer"}, set())


def test_the_real_plural_only_noun_and_its_variant(sample):
    noun, variant = entries(sample("dvere"))
    assert (noun.plural_only, forms(noun, number="sg"), forms(noun, case=7)) == (
        True,
        [],
        ["dveřmi"],
    )
    assert (variant.headword, variant.gender, variant.plural_only) == ("dvéře", "f", True)


def test_the_real_verb(sample):
    (verb,) = entries(sample("byt"))
    assert (verb.headword, verb.word_class) == ("být", "verb")
    assert forms(verb, verb_form="present") == ["jsem", "jsme", "jsi", "jste", "jest", "je", "jsou"]
    assert forms(verb, verb_form="passive") == []
    assert forms(verb, verb_form="past-transgressive", gender="f") == ["byvše", "byvši"]
    assert forms(verb, word_class="noun") == ["bytí"]


def test_the_real_pages_without_an_entry(sample):
    selection = sample("stat-disambiguation")
    assert selection.kind == "selection"
    assert selection.links == tuple(map(prirucka.entry_query, ("stát", "stát_1", "stát se")))
    assert sample("hnat-se-no-entry")[:3] == ("mentions", (), ())
    with pytest.raises(TemporaryError) as busy:
        sample("server-busy")
    assert str(busy.value) == "The server is busy."


def test_an_ambiguous_form_leads_to_its_headwords_but_not_to_look_alikes():
    rows = "".join(
        f"<tr><td>{made.link(word, more=more)}</td><td><L>4. pád</L>: je</td></tr>"
        for word, more in (("ono", "&amp;ascii=0"), ("jé", "&amp;ascii=1"))
    )
    page = of_prirucka(
        made.prirucka_page("select", "je", f"<div id='dalsiz'><table>{rows}</table></div>")
    )
    assert (page.kind, page.links) == ("form-hits", ("id=ono",))


def test_not_found_and_an_unknown_id():
    assert of_prirucka(made.prirucka_not_found("x")).kind == "not-found"
    assert of_prirucka(made.PRIRUCKA_UNKNOWN_ID, "id=x").kind == "unknown-id"


def test_homonyms_are_linked_and_sound_alikes_are_not():
    others = f"jiné je: {made.link('pila_2', 'pila')}, ž., {made.link('pyla')}"
    page = of_prirucka(made.prirucka_entry("pila", "rod: ž.", others, own="pila_1"))
    assert (page.query, page.links) == ("id=pila_1", ("id=pila", "id=pila_2"))


def test_a_reflexive_verb_loses_its_particle():
    table = made.conjugation("ptám_se - - -", "- - - -", "ptal_se - ptaní_(se)")
    (verb,) = entries(of_prirucka(made.prirucka_entry("ptát se", table=table)))
    assert (verb.headword, forms(verb)) == ("ptát", ["ptám", "ptal", "ptaní"])


def test_the_other_infinitive_is_a_form_and_a_variant_has_its_own_gender():
    table = made.conjugation("peču - - -", "- - - -", "pekl pečen pečení")
    (verb,) = entries(of_prirucka(made.prirucka_entry("péct", "lze i: péci", table=table)))
    assert forms(verb, verb_form="infinitive") == ["péci"]
    page = of_prirucka(made.prirucka_entry("okurka", "rod: ž.", "lze i: okurek, m. neživ."))
    assert [(e.headword, e.gender) for e in entries(page)] == [("okurka", "f"), ("okurek", "mi")]


@pytest.mark.parametrize(
    ("page", "word_class"),
    [
        (made.prirucka_entry("hbitý", "2. stupeň: hbitější"), "adjective"),
        (made.prirucka_entry("hbitě", "2. stupeň: hbitěji"), "adverb"),
        (made.prirucka_entry("podél", pos="R"), "preposition"),
        (made.prirucka_entry("bác", ssjc=["<bác> {citosl.} /a/"]), "interjection"),
        (made.prirucka_entry("ona", "rod: ž.", pos="P"), "pronoun"),
        (made.prirucka_entry("arci"), "unclassified"),
    ],
)
def test_the_word_class_is_inferred(page, word_class):
    assert entries(of_prirucka(page))[0].word_class == word_class


def test_each_embedded_dictionary_is_its_own_source():
    article = ["<kliše,> -e {s.} /a/"]
    page = of_prirucka(made.prirucka_entry("klišé", ssjc=article, ssc=article, scs=article))
    assert [one.entry.source for one in page.listings] == ["prirucka", "ssjc", "ssc", "scs"]


def test_several_headings_each_own_their_fields():
    second = "<div class='hlavicka'><h2>tón</h2></div><p class='polozky'>rod: m. neživ.</p>"
    page = of_prirucka(made.prirucka_entry("tůň", "rod: ž.", table=second))
    assert [(e.headword, e.gender) for e in entries(page)] == [("tůň", "f"), ("tón", "mi")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hlavicka", "nadpis"),
        ("class='para'", "class='tvary'"),
        ("polozky", "pole"),
        ("3. pád", "dativ"),
        ("action=single", "action=other"),
        ("id='content'", "id='main'"),
        ("small", "span"),
    ],
)
def test_changed_markup_of_prirucka_is_an_error_that_names_the_page(old, new):
    with pytest.raises(UnrecognisedPageError, match="the-page"):
        of_prirucka(WELL_KNOWN_ENTRIES["matka"].replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [('"entry"', '"lemma"'), ("entryhead", "head"), ("hw bo", "word"), ('"np"', '"small"')],
)
def test_changed_markup_of_ssjc_is_an_error_that_names_the_page(old, new):
    with pytest.raises(UnrecognisedPageError, match="the-page"):
        of_ssjc(made.ssjc_page(MATKA).replace(old, new))


@pytest.mark.parametrize("text", ["Chyba databáze.", "kolej: stopa po kolech", "x " * 2000])
def test_a_page_with_the_search_form_is_not_always_not_found(text):
    with pytest.raises(UnrecognisedPageError):
        of_ssjc(made.ssjc_page(extra=f"<p>{text}</p>"))


@pytest.mark.parametrize("page", [made.ssjc_not_found("kolej"), made.ssjc_page()])
def test_ssjc_not_found(page):
    assert of_ssjc(page).kind == "not-found"


def test_a_list_of_hits_and_its_next_page():
    more = '<a href="search.php?heslo=kolej&amp;page=2">další</a></body>'
    page = of_ssjc(made.ssjc_hits([(7, "kolej I"), (8, "kolej II")]).replace("</body>", more))
    assert page.kind == "selection"
    assert page.links == (f"{ASKED}&sti=7", f"{ASKED}&sti=8", "heslo=kolej&page=2")


def test_no_cut_of_a_page_passes_for_a_whole_one():
    for read, whole in (
        (of_ssjc, made.ssjc_page(MATKA)),
        (of_prirucka, WELL_KNOWN_ENTRIES["matka"]),
    ):
        for end in range(0, len(whole), 7):
            with suppress(SlovoError):
                assert read(whole[:end]) == read(whole)


def test_blex_is_read_without_its_title_and_prose():
    page = (
        "<html><head><title>Blex, seznam</title></head><body><h1>Blex</h1>"
        "<p>Slova, která smíte položit, jsou tato:</p>\n<b>A</b><br>aby, ač,\nano<hr>\n"
        "<b>B</b>b&aacute;ba, by<HR>\nxu<hr>Vydala asociace, 2020</body></html>"
    )
    assert parse_blex(page, "x") == ["aby", "ač", "ano", "bába", "by", "xu"]


def test_a_page_without_blex_is_refused():
    with pytest.raises(UnrecognisedPageError, match="the-page"):
        parse_blex(
            "<html><body>Stránka není, zkuste to později<hr>Server</body></html>", "the-page"
        )


PIECES = (
    "<lampa,>|<II>|<-ka>|<a->|<†>|<a b>|<x.>|-y|-|se|,|;|:|(|)|[|]|†|*|—|{m.}|{ž.}|{ned.}|{příd.}|"
    "{přísl.}|{zast.}|{dř. ps.}|{v.}|{v. t.}|{k}|{1.}|{2. st.}|{mn.}|{rozk.}|{jm. tvar}|{zdrob.}|"
    "{předp.}|{též}|{jen ve spoj.}|/výklad/|/první část/|#1.#|#2.#|#I.#|#→#|#—#|#○#|lampa|do-|²"
)


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=25))
def test_any_article_gives_entries_or_our_error(pieces):
    with suppress(SlovoError):
        page = of_ssjc(made.ssjc_page(" ".join(["<lampa>", *pieces])))
        assert all(listing.entry.headword for listing in page.listings)


@given(
    st.sampled_from([*WELL_KNOWN_ENTRIES.values(), made.ssjc_page(MATKA), "aby, ač<hr>"]),
    st.integers(0, 2000),
    st.integers(0, 40),
    st.binary(max_size=20),
)
def test_any_damage_gives_a_result_or_our_error(page, start, length, junk):
    content = page.encode()
    start %= len(content)
    damaged = content[:start] + junk + content[start + length :]
    for parse in (ssjc.parse, prirucka.parse):
        with suppress(SlovoError):
            assert parse(damaged, "x", ASKED).kind
    with suppress(SlovoError):
        assert parse_blex(damaged.decode("cp1250", "replace"), "x")


@pytest.mark.parametrize("heading", ["dát se", "dát (si)", "dát (se, si)", "dát se/si"])
def test_a_heading_loses_its_reflexive_particles(heading):
    page = of_prirucka(made.prirucka_entry(heading, pos="V"))
    assert [(entry.headword, entry.labels) for entry in entries(page)] == [("dát", set())]


def test_the_parts_of_a_name_keep_their_capital():
    page = of_prirucka(made.prirucka_entry("Nové Město"))
    assert [entry.labels for entry in entries(page)] == [{"capital", "phrase-only"}] * 2
