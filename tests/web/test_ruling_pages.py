import shutil

from service.stores.rulings import Rulings

RULING = {"word": "hradem", "rules": "kriskros", "decision": "admit", "reason": "Smí se."}


def test_a_ruling_counts_at_once_everywhere_until_it_is_revoked(member, slovo):
    assert "counts from now on" in member.submit("/rulings/new", **RULING).text
    assert "Jana" in slovo("check", "hradem").out
    assert "hradem" in slovo("export").out.split()
    assert (member.verdict("hradem"), member.verdict("hradem", "cas")) == ("valid", "invalid")
    assert "by Jana. Omyl." in member.submit("/rulings/1/revoke", reason="Omyl.").text
    assert member.verdict("hradem") == "invalid"
    assert [row["state"] for row in member.rows("rulings")] == ["revoked"]


def test_a_new_headword_needs_its_class_and_then_has_all_its_forms(member, home):
    fields = RULING | {"word": "blog", "scope": "headword", "rules": "cas-plus"}
    refused = member.submit("/rulings/new", **fields)
    assert refused.status_code == 400
    assert "Smí se.</textarea>" in refused.text
    assert Rulings(home).history() == []
    member.submit("/rulings/new", **fields, word_class="noun", gender="mi")
    assert member.verdict("blogem", "cas-plus") == "valid"
    assert "blog (noun" in member.text("/", word="blogem", rules="cas-plus")


def test_a_ruling_needs_a_reason(member, home):
    assert member.submit("/rulings/new", **RULING | {"reason": " "}).status_code == 400
    assert Rulings(home).history() == []


def test_a_declined_proposal_leaves_the_queue_and_changes_nothing(visitor, member, home):
    assert "waiting for the committee" in visitor.submit("/proposals", **RULING).text
    assert "Smí se." in member.text("/proposals")
    assert "No proposal is waiting" in member.submit("/proposals/1/decline").text
    assert visitor.verdict("hradem") == "invalid"
    assert member.submit("/rulings/new", **RULING, proposal="1").status_code == 400
    assert Rulings(home).history() == []


def test_a_flood_of_proposals_is_refused(visitor):
    assert 429 in (visitor.submit("/proposals", **RULING).status_code for _ in range(40))


def test_another_club_can_import_the_download(member, slovo, tmp_path, monkeypatch):
    member.submit("/rulings/new", **RULING)
    (tmp_path / "rulings.csv").write_bytes(member.get("/rulings.csv").content)
    shutil.copytree(tmp_path / "home" / "editions", tmp_path / "club" / "editions")
    monkeypatch.setenv("SLOVO_HOME", str(tmp_path / "club"))
    assert slovo("ruling", "import", tmp_path / "rulings.csv").status == 0
    assert slovo("check", "hradem").status == 0


def test_a_ruling_that_is_not_there_is_not_found(visitor):
    assert {visitor.get(f"/rulings/{n}").status_code for n in ("7", "x", "9" * 30)} == {404}
