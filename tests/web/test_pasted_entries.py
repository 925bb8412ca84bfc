"""Pasting an entry on the page, and who gets to see a stored definition."""

import base64
import gzip
import re

import lxml.html
import pytest

from service.dictionaries.pasting import Paste
from service.stores.sources.dictionaries import Dictionaries

PAGE = "/committee/entries"
SECRET = "tajemna"  # without accents, so that it is the same however it is escaped
ENTRY = f"blemc, -u m. {SECRET} <b>kaše</b>: jíst b."
WITH_DEFINITIONS = ("/?word=blemcy", "/headword?word=blemc")


def confirmed(member, shown, **fields):
    (code,) = lxml.html.fromstring(shown.text).xpath("//input[@name='previewed']/@value")
    return member.submit(PAGE, previewed=code, **fields)


def test_a_member_previews_stores_and_removes_an_entry(member, home):
    shown = member.submit(PAGE, text=ENTRY)
    assert "noun, masculine inanimate" in shown.text
    assert "<b>kaše" not in shown.text
    assert member.verdict("blemc") == "unknown"
    assert "Nothing is stored yet" in confirmed(member, shown, text="lampa, -y ž. a").text
    assert "is stored, and counts" in confirmed(member, shown, text=ENTRY).text
    assert member.verdict("blemc") == "valid"
    (entry,) = Dictionaries(home).pasted()
    assert entry.member == "Jana"
    assert "is removed" in member.submit(f"{PAGE}/{entry.id}/remove").text
    assert member.verdict("blemc") == "unknown"
    assert member.submit(f"{PAGE}/{entry.id}/remove").status_code == 404


def test_it_leads_back_to_the_challenged_word(member):
    fields = {"text": ENTRY, "word": "blemcy", "rules": "kriskros"}
    answer = confirmed(member, member.submit(PAGE, **fields), **fields)
    assert "<h1>Valid</h1>" in answer.text


def test_a_text_that_is_no_entry_is_kept_in_the_form(member):
    answer = member.submit(PAGE, text="dobrý den")
    assert (answer.status_code, "no entry" in answer.text) == (400, True)
    assert "dobrý den</textarea>" in answer.text


@pytest.fixture
def stored(toy):
    Paste(toy, ENTRY).store("Jana")


def test_a_visitor_can_paste_and_remove_nothing(stored, visitor, home):
    assert visitor.get(PAGE).status_code == 403
    refused = visitor.submit(PAGE, text="lampa, -y ž. a")
    assert (refused.status_code, "blemc" in refused.text) == (403, False)
    assert visitor.submit(f"{PAGE}/1/remove").status_code == 403
    assert len(Dictionaries(home).pasted()) == 1


def test_a_definition_is_shown_to_members_and_at_the_terminal(stored, member, slovo):
    for path in WITH_DEFINITIONS:
        assert SECRET in member.get(path).text, path
    assert SECRET in slovo("check", "blemcy").out
    assert SECRET not in member.get("/?word=blemcy&tournament=1").text


def test_it_never_reaches_a_visitor(stored, visitor):
    others = ("/committee/why?word=blemc", "/api/check?word=blemc", "/find?pattern=blem*")
    for path in (*WITH_DEFINITIONS, *others, "/committee/forms.json?_search=blemc"):
        text = visitor.get(path).text
        assert ("blemc" in text.lower(), SECRET in text) == (True, False), path


def test_it_never_reaches_a_pocket_judge(stored, slovo, tmp_path):
    assert slovo("pocket", "-o", tmp_path / "judge.html").status == 0
    page = (tmp_path / "judge.html").read_text("utf-8")
    tables = gzip.decompress(base64.b64decode(re.search(r"H4sI[\w+/=]+", page)[0]))
    assert b"ssjc" in tables or "SSJČ".encode() in tables
    assert SECRET.encode() not in tables + page.encode()


def test_it_never_reaches_an_export(stored, slovo, member):
    results = slovo("export"), slovo("check", "blemc", "--json")
    table = member.get("/committee/forms.csv?_search=blemc").text
    for text in (*(result.out for result in results), table):
        assert ("blemc" in text, SECRET in text) == (True, False)


def test_it_never_reaches_a_seasons_package(stored, slovo, tmp_path):
    slovo("ruling", "admit", "blemc", "--reason", "ze slovníku", "--by", "Jana")
    assert slovo("season", "export", tmp_path / "liga.slovo", "--rules", "kriskros").status == 0
    content = gzip.decompress((tmp_path / "liga.slovo").read_bytes())
    assert (b"blemc" in content, SECRET.encode() in content) == (True, False)


@pytest.mark.slow
def test_it_never_reaches_an_edition(stored, slovo, toy, toy_manifest):
    assert slovo("build", "--sources", toy_manifest).status == 0
    files = [*(toy / "editions").glob("*.db"), *(toy / "cache").rglob("*.db")]
    assert files
    assert not any(SECRET.encode() in file.read_bytes() for file in files)
