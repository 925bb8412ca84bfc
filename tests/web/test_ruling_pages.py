import shutil

import pytest
from lxml.html import fromstring

from service.stores.committee.rulings import Rulings
from tests.support.pages import PASSWORD

RULING = {"word": "hradem", "rules": "kriskros", "decision": "admit", "reason": "Smí se."}


def test_a_ruling_counts_at_once_everywhere_until_it_is_revoked(member, slovo):
    assert "counts from now on" in member.rule(**RULING).text
    assert "Jana" in slovo("check", "hradem").out
    assert "hradem" in slovo("export").out.split()
    assert (member.verdict("hradem"), member.verdict("hradem", "cas")) == ("valid", "invalid")
    assert "by Jana. Omyl." in member.submit("/rulings/1/revoke", reason="Omyl.").text
    assert member.verdict("hradem") == "invalid"
    assert [row["state"] for row in member.rows("rulings")] == ["revoked"]


def test_a_new_headword_needs_its_class_and_then_has_all_its_forms(member, home):
    fields = RULING | {"word": "blog", "scope": "headword", "rules": "cas-plus"}
    refused = member.rule(**fields)
    assert refused.status_code == 400
    assert "Smí se.</textarea>" in refused.text
    assert Rulings(home).history() == []
    member.rule(**fields, word_class="noun", gender="mi")
    assert member.verdict("blogem", "cas-plus") == "valid"
    assert "blog (noun" in member.text("/", word="blogem", rules="cas-plus")


def test_a_ruling_needs_a_reason(member, home):
    assert member.rule(**RULING | {"reason": " "}).status_code == 400
    assert Rulings(home).history() == []


def test_a_declined_proposal_leaves_the_queue_and_changes_nothing(visitor, member, home):
    assert "waiting for the committee" in visitor.submit("/proposals", **RULING).text
    assert "Smí se." in member.text("/proposals")
    assert "No proposal is waiting" in member.submit("/proposals/1/decline").text
    assert visitor.verdict("hradem") == "invalid"
    assert member.rule(**RULING, proposal="1").status_code == 400
    assert Rulings(home).history() == []


@pytest.mark.slow
def test_a_flood_of_proposals_is_refused(visitor):
    assert 429 in (visitor.submit("/proposals", **RULING).status_code for _ in range(40))


def test_another_club_can_import_the_download(member, slovo, tmp_path, monkeypatch):
    member.rule(**RULING)
    (tmp_path / "rulings.csv").write_bytes(member.get("/rulings.csv").content)
    shutil.copytree(tmp_path / "home" / "editions", tmp_path / "club" / "editions")
    monkeypatch.setenv("SLOVO_HOME", str(tmp_path / "club"))
    assert slovo("ruling", "import", tmp_path / "rulings.csv").status == 0
    assert slovo("check", "hradem").status == 0


def test_a_ruling_that_is_not_there_is_not_found(visitor):
    assert {visitor.get(f"/rulings/{n}").status_code for n in ("7", "x", "9" * 30)} == {404}


def test_the_page_saves_only_what_it_has_shown_and_only_once(member, home):
    def send(previewed, **changed):
        fields = RULING | {"word": "hrad", "decision": "ban", "scope": "headword"} | changed
        return fromstring(member.submit("/rulings/new", **fields, previewed=previewed).text)

    member.submit("/rulings/new", **RULING)
    shown = send("")
    assert shown.xpath("//*[@data-group='to_invalid']/p/text()") == ["hrad, hrady"]
    (previewed,) = shown.xpath("//input[@name='previewed']/@value")
    assert "changes no verdict" in send(previewed, decision="admit").text_content()
    assert Rulings(home).history() == []
    send(previewed)
    send(previewed)
    assert len(Rulings(home).history()) == 1


def test_an_error_on_the_page_names_no_option(member):
    for more in ({"word": "blog"}, {"word": "blog", "word_class": "noun"}, {"gender": "ma"}):
        fields = RULING | {"scope": "headword", "word": "hrad"} | more
        refused = member.rule(**fields)
        assert refused.status_code == 400
        assert "--" not in fromstring(refused.text).xpath("string(//*[@role='alert'])")


def test_what_was_typed_comes_back_after_signing_in_again(visitor, jana):
    refused = visitor.submit("/rulings/new", **RULING)
    assert refused.status_code == 403
    form = visitor.page(*fromstring(refused.text).xpath("//a[text()='Sign in']/@href"))
    (back,) = form.xpath("//input[@name='next']/@value")
    page = visitor.submit("/-/login", username="Jana", password=PASSWORD, next=back)
    assert "Smí se.</textarea>" in page.text


def test_proposals_are_declined_in_bulk_with_a_reason_and_put_back(member, home):
    rulings = Rulings(home)
    for word in ("blog", "vlog", "mrak", "drak"):
        rulings.propose("kriskros", word)
    member.submit("/proposals/decline", reason="Too new.", **{"tick-2": "1"})
    assert "2 proposals are declined" in member.submit("/proposals/decline", through="3").text
    assert [one.word for one in rulings.queue()] == ["drak"]
    assert "Too new." in member.text("/proposals/settled")
    member.submit("/proposals/1/reopen", together="1")
    assert [one.word for one in rulings.queue()] == ["blog", "mrak", "drak"]


def test_the_queue_does_not_show_a_word_that_a_parents_ruling_has_settled(member, home):
    Rulings(home).propose("kriskros-school", "blemc")
    member.rule(word="blemc", rules="kriskros", decision="admit", scope="form", reason="ours")
    assert "blemc" not in member.text("/proposals")
    assert "blemc" in member.text("/proposals/settled")
