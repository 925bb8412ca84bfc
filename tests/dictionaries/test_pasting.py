"""`slovo import entry`, and stored pages after an upgrade."""

import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from scrapers.ssjc.pasted import MAX_TEXT, parse_text
from service.judge.rereading import reread
from service.stores.sources.dictionaries import Dictionaries
from tests.support import dictionary_pages as made
from tests.support.dictionary_site import Reply

pytestmark = pytest.mark.usefixtures("toy")

VALID = ("valid", "dictionary")
BLEMC = "blemc, -u m. (6. j. -u) nář. řídká kaše: jíst b.; zdrob. blemček, -čku m."


@pytest.fixture
def paste(slovo):
    return lambda text, *options: slovo("import", "entry", "-", "--yes", *options, stdin=text)


def test_it_shows_what_it_read_and_stores_only_on_a_yes(slovo, check, tmp_path):
    file = tmp_path / "heslo.txt"
    file.write_text(BLEMC, "utf-16")
    refused = slovo("import", "entry", file, stdin="no\n")
    assert (refused.status, check("blemc")[0]) == (2, "unknown")
    for shown in ("blemc: noun, masculine inanimate, dialect", "řídká kaše", "under blemc"):
        assert shown in refused.out
    assert slovo("import", "entry", file, stdin="ano\n").status == 0
    assert check("blemc") == check("blemčky") == VALID


def test_standard_input_needs_yes(slovo, home):
    result = slovo("import", "entry", "-", stdin=BLEMC)
    assert (result.status, "--yes" in result.err) == (2, True)
    assert Dictionaries(home).page_count() == 0


def test_it_is_stored_as_pasted_and_by_whom(paste, home, slovo):
    paste(BLEMC, "--by", "Jana")
    store = Dictionaries(home)
    (entry,) = store.pasted()
    assert (entry.title, entry.member) == ("blemc", "Jana")
    assert store.content(entry.id).decode().strip() == BLEMC
    assert "SSJČ, blemc: řídká kaše (pasted by Jana, " in slovo("check", "blemcy").out


def test_pasting_again_replaces_the_entry_but_not_its_homonym(paste, check, home):
    paste(BLEMC, "--by", "Jana")
    paste("blemc citosl. zvuk")
    assert "that Jana pasted" in paste("blemc, -u m. kaše").out
    assert (check("blemček")[0], len(Dictionaries(home).pasted())) == ("unknown", 2)


def test_a_pasted_entry_proves_no_absence(trusted, paste, check):
    before = check("strýcův"), check("nezelený")
    paste("strýc, -e m. bratr otce\n\nzelený příd. barvy trávy")
    assert check("strýc") == check("zelený") == VALID
    assert (check("strýcův")[0], check("nezelený")[0]) == (before[0][0], before[1][0])
    assert "invalid" not in before[0] + before[1]
    assert trusted.requests == []


def test_a_title_and_wrapped_lines_change_nothing():
    wrapped = "Slovník spisovného jazyka českého\r\n\r\n" + BLEMC.replace(", ", ",\r\n")
    assert parse_text(wrapped) == parse_text(BLEMC)


def test_homonyms_begin_lines():
    page = parse_text("†los I, -u m. lístek\nlos II, -a m. (živ.) zvíře")
    assert [(one.entry.gender, one.entry.labels) for one in page.listings] == [
        ("mi", {"obsolete"}),
        ("ma", set()),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("Heslo blemc nebylo nalezeno.", "no entry"),
        ("dobrý m.; starý m.", "no entry"),
        ("řídká kaše: jíst b.", "no entry"),
        (made.ssjc_page("<blemc,> -u {m.} /a/"), "slovo import pages"),
        ("a " * MAX_TEXT, "longer than"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_entry_is_refused(paste, home, text, cause):
    result = paste(text)
    assert (result.status, cause in result.err) == (2, True)
    assert Dictionaries(home).page_count() == 0


PIECES = (
    "lampa -y ž. m. s ( ) , ; : 1. 2. I. II † * → — v. t. dále předp. vy- jen příd. -ě se k [ -"
)


@given(st.lists(st.sampled_from(PIECES.split()), max_size=25))
def test_no_text_is_a_crash(pieces):
    try:
        assert parse_text(" ".join(["lampa", *pieces])).listings
    except SlovoError as error:
        assert error.key.startswith("pasting.")


def as_an_older_parser_left_it(home):
    with closing(sqlite3.connect(home / "dictionaries.db")) as store, store:
        store.execute("UPDATE pages SET parser = 'older'")
        store.execute("DELETE FROM words")
        store.execute("UPDATE changes SET stamp = stamp + 1")


def test_the_first_check_after_an_upgrade_reads_stored_pages_again(save, paste, check, home):
    save(made.ssjc_page("<blivajs,> -u {m.} /něco/"))
    paste(BLEMC)
    as_an_older_parser_left_it(home)
    assert check("blivajs") == check("blemc") == VALID
    store = Dictionaries(home)
    before = store.store.path.read_bytes()
    reread(store)
    assert store.store.path.read_bytes() == before


def test_a_prefixed_verb_that_is_named_is_not_denied(paste, home):
    paste("nésti ned. držet ○ předp. vy- (povy-)")
    with Dictionaries(home).reader() as reader:
        assert reader.about("povynést").named_by == {"ssjc"}


@pytest.mark.parametrize("path", ["/robots.txt", "matka"])
def test_a_403_is_a_refusal_and_no_failed_self_test(trusted, slovo, home, path):
    trusted.pages[path] = Reply("Blocked", 403)
    result = slovo("scrape", "ssjc", "--self-test")
    assert result.status == 2
    assert "school" in result.err
    assert "changed" not in result.out + result.err
    assert "https://bara.ujc.cas.cz/ssjc/" in result.err
    assert Dictionaries(home).self_test("ssjc", trusted.url).passed


def test_a_failed_check_names_the_second_address(ssjc, slovo):
    ssjc.close()
    result = slovo("check", "blemc", "--online")
    assert "https://bara.ujc.cas.cz/ssjc/search.php?heslo=blemc" in result.out
    assert "slovo import entry" in result.out
