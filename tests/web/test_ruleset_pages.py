from lxml.html import fromstring

from tests.support.clubs import club, rule
from tests.support.pages import text_of

PAGES = "/committee/rulesets"


def test_a_visitor_neither_sees_nor_makes_rulesets(visitor, home):
    for path in ("", "/new", "/change?rules=cas", "/count.json?parent=cas"):
        assert visitor.get(PAGES + path).status_code == 403
    for path in ("/new", "/change"):
        assert visitor.submit(PAGES + path, title="Liga", parent="cas").status_code == 403
    assert not (home / "rulesets").exists()


def test_a_changed_ruleset_counts_at_once_and_keeps_its_rulings(member, home):
    member.submit(f"{PAGES}/new", title="Liga", parent="kriskros", tick=["all-cases", "other"])
    rule(home, "liga", "blemc", "admit")
    assert member.page(f"{PAGES}/change", rules="liga").xpath("//*[@checked]/@value") == [
        "all-cases"
    ]
    member.submit(f"{PAGES}/change", rules="liga", title="<i>Pohár</i>", tick="interjections")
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
