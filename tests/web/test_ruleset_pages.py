import pytest
from lxml.html import fromstring

from service.stores.host.defaults import Defaults
from tests.support.clubs import club, rule
from tests.support.pages import text_of

PAGES = "/committee/rulesets"


def change_form(client):
    return client.page(f"{PAGES}/change", rules="liga").forms[-1]


def send(client, form, **changed):
    return client.post(form.action, data=dict(form.form_values()) | changed)


def test_a_visitor_neither_sees_nor_makes_rulesets(visitor, home):
    for path in ("", "/new", "/change?rules=cas", "/delete?rules=cas", "/count.json?parent=cas"):
        assert visitor.get(PAGES + path).status_code == 403
    for path in ("/new", "/change", "/delete", "/deleted/1/restore"):
        assert visitor.submit(PAGES + path, title="Liga", parent="cas").status_code == 403
    assert not (home / "rulesets").exists()


def test_a_changed_ruleset_counts_at_once_and_keeps_its_rulings(member, home):
    member.submit(f"{PAGES}/new", title="Liga", parent="kriskros", tick=["all-cases", "other"])
    rule(home, "liga", "blemc", "admit")
    assert member.page(f"{PAGES}/change", rules="liga").xpath("//*[@checked]/@value") == [
        "all-cases"
    ]
    send(member, change_form(member), title="<i>Pohár</i>", tick="interjections")
    verdicts = [member.verdict(word, "liga") for word in ("hradem", "mňau", "blemc")]
    assert verdicts == ["invalid", "valid", "valid"]
    assert "<i>Pohár</i> Based on Kris Kros · Rulings in force: 1" in member.text(PAGES)


def test_a_taken_name_is_refused_and_the_ticks_stay(member):
    refused = member.submit(f"{PAGES}/new", title="Scracker", parent="cas", tick="vocative")
    assert refused.status_code == 409
    assert fromstring(refused.text).xpath("//*[@checked or @selected]/@value") == [
        "cas",
        "vocative",
    ]


def test_the_list_tells_of_mistakes_missed_rulings_and_copies(member, home):
    rule(home, "cas", "nesu", "ban")
    for name, text in [("liga", 'extends = "cas"'), ("liga (1)", 'extends = "cas"'), ("zlá", "?")]:
        club(home, name, text)
    cards = {
        card.get("data-ruleset"): text_of(card)
        for card in member.page(PAGES).xpath("//*[@data-ruleset]")
    }
    assert "does not follow the rulings" in cards["liga"]
    assert cards["liga (1)"].startswith("liga [liga (1)]")
    assert "zlá.toml" in cards["zlá"]


@pytest.mark.slow
def test_a_stale_form_does_not_undo_a_colleagues_change(member):
    member.submit(f"{PAGES}/new", title="Liga", parent="kriskros")
    stale = change_form(member)
    for _ in range(2):  # a double click is no conflict
        assert send(member, stale, tick="all-cases").status_code == 200
    refused = send(member, stale, tick="interjections")
    assert (refused.status_code, "Someone else" in refused.text) == (409, True)
    assert [member.verdict(word, "liga") for word in ("hradem", "mňau")] == ["valid", "invalid"]
    fresh = fromstring(refused.text).forms[-1]
    assert fresh.xpath(".//*[@checked]/@value") == ["all-cases"]
    send(member, fresh, tick=["all-cases", "interjections"])
    assert member.verdict("mňau", "liga") == "valid"


@pytest.mark.parametrize("text", ['# ours\nextends = "cas"', "a mistake"])
def test_a_deleted_ruleset_comes_back_whole(member, home, text):
    path = club(home, "liga", text)
    rule(home, "liga", "blemc", "admit")
    [link] = member.page(PAGES).xpath("//a[contains(@href, '/delete')]/@href")
    listed = fromstring(send(member, member.page(link).forms[-1]).text)
    assert not path.exists()
    assert [row["state"] for row in member.rows("rulings")] == ["in-force"]
    assert "deleted ruleset" in member.submit(f"{PAGES}/new", title="Liga", parent="cas").text
    club(home, "liga", 'extends = "kriskros"')
    assert send(member, listed.forms[-1]).status_code == 409
    path.unlink()
    assert "/restore" not in send(member, listed.forms[-1]).text
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("use", ["default", "based on it: letos", "number 1", "kept: Jaro"])
def test_a_ruleset_in_use_is_not_deleted(member, home, slovo, use):
    path = club(home, "liga", 'extends = "kriskros"')
    {
        "default": lambda: Defaults(home).choose("liga", {}),
        "based on it: letos": lambda: club(home, "letos", 'extends = "liga.toml"'),
        "number 1": lambda: slovo("game", "start", "kriskros", "A", "B", "--rules", "liga"),
        "kept: Jaro": lambda: slovo(
            "tournament", "new", "Jaro", "--rules", "liga", "--players", "-", stdin="Eva\nJan\n"
        ),
    }[use]()
    assert use in member.get(f"{PAGES}/delete?rules=liga").text
    refused = member.submit(f"{PAGES}/delete", rules="liga")
    assert (refused.status_code, use in refused.text, path.exists()) == (409, True, True)


def test_only_a_clubs_own_file_can_be_deleted(member, home):
    (other := home / "other.toml").write_text("")
    for name in ("cas", "", "../other"):
        assert member.submit(f"{PAGES}/delete", rules=name).status_code == 400
    assert other.exists()
