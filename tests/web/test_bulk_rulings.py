import pytest
from lxml.html import fromstring

from service.stores.committee.rulings import Rulings
from tests.support.pages import text_of

BULK = "/committee/rulings/bulk"
TERMS = {
    "rules": "kriskros",
    "decision": "admit",
    "scope": "form",
    "reason": "Ano",
    "previewed": "",
}


def send(client, file=None, **fields):
    client.get("/")
    data = {"csrftoken": client.cookies["ds_csrftoken"], **fields}
    return fromstring(client.post(BULK, data=data, files={"file": file or ("", b"")}).text)


def again(client, page, **changed):
    return send(client, **dict(page.forms[-1].form_values()) | changed)


def group(page, name):
    return text_of(page.xpath(f"//*[@data-group='{name}']")[0])


def test_ticked_words_fill_the_form_and_nothing_is_saved(member, home):
    (home / "rulesets").mkdir()
    (home / "rulesets" / "nase.toml").write_text('id = "klub"\nextends = "cas"')
    sent = member.submit(BULK, word=["blog", "vlog", "blog"], rules="klub", reason="x")
    fields = fromstring(sent.text).forms[-1].fields
    assert (fields["words"].split(), fields["rules"]) == (["blog", "vlog"], "nase")
    assert Rulings(home).history() == []


def test_what_was_previewed_is_saved_once_and_revoked_together(member, home):
    member.rule(word="pes", rules="kriskros", decision="ban", reason="Ne.")
    shown = send(member, words="Blog, hradem\nnesu; pes web <b>", **TERMS)
    assert group(shown, "to_valid").endswith("blog, hradem, pes")
    assert group(shown, "still_valid").endswith("nesu")
    assert group(shown, "overturned").endswith("pes")
    assert all(word in group(shown, "refused") for word in ("web", "<b>"))
    assert "Nothing is saved" in again(member, shown, words="blog vlog").text_content()
    assert len(Rulings(home).history()) == 1

    assert "4 rulings are saved" in again(member, shown).text_content()
    again(member, shown)
    assert [one.word for one in Rulings(home).history()[1:]] == ["blog", "hradem", "nesu", "pes"]
    assert "one of 4 rulings" in member.text("/rulings/3")
    assert "4 words admitted" in member.text(BULK)

    member.submit("/rulings/2/revoke")
    assert "3 rulings are revoked" in member.submit("/rulings/2/together/revoke").text
    assert [one.id for one in Rulings(home).in_force("kriskros")] == [1]
    assert member.submit("/rulings/2/together/revoke").status_code == 400


def test_a_files_words_join_the_typed_ones(member, home):
    content = "slovo;význam\r\nťup;míra\r\nŽBLUŇK;zvuk\r\n".encode("cp1250")
    shown = send(member, ("nová.csv", content), words="blog", **TERMS)
    assert group(shown, "to_valid").endswith("blog, ťup, žbluňk")
    again(member, shown)
    assert len(Rulings(home).history()) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "No word was found"),
        (b"blog vlog\nmem spam\n", "say what to take"),
        (b"word;decision\nblog;ban\n", "a decision for each word"),
        (bytes(range(256)), "is not a text file"),
    ],
)
def test_a_bad_file_is_explained_and_what_was_typed_stays(member, content, cause):
    page = send(member, ("a.txt", content), words="pes", **TERMS)
    alert = page.xpath("string(//*[@role='alert'])")
    assert cause in alert
    assert "--" not in alert
    assert page.forms[-1].fields["words"] == "pes"


def test_a_visitor_saves_and_revokes_nothing_but_keeps_the_words(member, visitor, home):
    shown = send(member, words="blog vlog", **TERMS)
    fields = dict(shown.forms[-1].form_values())
    del fields["csrftoken"]
    refused = visitor.submit(BULK, **fields)
    assert (refused.status_code, "blog\nvlog" in refused.text) == (403, True)
    assert (visitor.get(BULK).status_code, Rulings(home).history()) == (403, [])
    assert member.post(BULK, data=fields, files={"file": ("", b"")}).status_code == 403  # no token
    again(member, shown)
    assert visitor.submit("/rulings/1/together/revoke").status_code == 403
    assert "blog, vlog" in visitor.text("/rulings/1/together")


def test_the_heading_of_a_pasted_column_gets_no_ruling(member, home):
    shown = send(member, **TERMS, words="Slovo\r\nTvar\r\nblog")
    assert "header: Slovo" in text_of(shown)
    again(member, shown)
    assert [one.word for one in Rulings(home).history()] == ["tvar", "blog"]
