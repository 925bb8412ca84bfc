"""The study pages, as a phone with no script uses them."""

import lxml.html
import pytest

from service.games.games import Games
from service.stores.committee.rulings import Rulings, draft
from service.stores.sources.lists import ClosedLists
from service.tournaments.tournaments import Tournaments
from service.web.access import allowance
from tests.support.pages import text_of


def start(client, name="Eva", **deck):
    return client.submit("/study/new", name=name, **(deck or {"pattern": "pes"}))


def send(client, shown, **fields):
    [form] = lxml.html.fromstring(shown.text).xpath("//main//form")
    return client.post(form.action, data=dict(form.form_values()) | fields)


def said(response):
    return text_of(lxml.html.fromstring(response.text).find(".//main"))


def add(client, words, **more):
    return client.post("/api/study/words", json={"words": words, "rules": "kriskros", **more})


def test_a_search_becomes_a_quiz_and_its_progress_shows(site):
    client = site.client()
    [href] = client.page("/find", pattern="pes").xpath(
        "//main//a[starts-with(@href, '/study')]/@href"
    )
    card = send(client, client.get(href), name="<b>Eva</b>")
    assert "mind the accents" in said(send(client, card, words="peš"))
    assert "no mistake" in said(send(client, card, words="sep"))
    answered = send(client, card, words="pes")
    assert "Right! PES found" in said(answered) and "pes (noun" in said(answered)
    [onward] = lxml.html.fromstring(answered.text).xpath("//a[.='Next']/@href")
    assert "Right answers: 1 of 1" in said(client.get(onward))
    front = client.text("/study")
    assert "<b>Eva</b>" in front and "Come back in 2 days" in front
    assert "PES" in client.text("/study/decks/1")


def test_nobody_else_sees_or_changes_a_deck(site):
    eva, petr, stranger = site.client(), site.client(), site.client()
    start(eva)
    start(petr, "Eva", deck="two")
    for other in (petr, stranger):
        assert "pattern pes" not in other.text("/study")
        for path in ("/study/decks/1", "/study/decks/1/quiz", "/study/sheet?id=1"):
            assert other.get(path).status_code == 404
        for path in ("/study/decks/1/quiz", "/study/decks/1/delete"):
            assert other.submit(path, question="e p s", words="pes").status_code == 404
    assert "pattern pes" in eva.text("/study")


def test_a_deck_and_a_learner_can_be_deleted(site):
    client = site.client()
    start(client)
    key = client.cookies["slovo_learner"]
    assert "pattern pes" not in said(client.submit("/study/decks/1/delete"))
    assert "Eva is deleted" in said(send(client, client.get("/study/delete")))
    client.cookies.set("slovo_learner", key)
    assert "Eva" not in client.text("/study")


def test_missed_words_wait_for_a_name_and_later_ones_join_them(site):
    client = site.client()
    first = add(client, ["HRAD", "hradem", "pes"]).json()
    assert first["added"] == 0
    card = send(client, client.get(first["path"]), name="Eva")
    assert "My words" in said(card)
    assert add(client, ["pes", "kolo"]).json() == {"added": 1, "path": "/study/decks/1/quiz"}
    assert client.page("/study").xpath("//*[@data-count='new']/text()") == ["3"]


@pytest.mark.parametrize(
    "words", ["pes", [1], ["p3s"], [f"a{'b' * (n // 10)}{'c' * (n % 10)}" for n in range(101)]]
)
def test_bad_words_are_refused(site, words):
    assert add(site.client(), words).status_code == 400


def test_a_bad_name_or_an_empty_deck_makes_no_learner(site):
    client = site.client()
    for refused in (start(client, " "), start(client, "E" * 41), start(client, pattern="xxx")):
        assert refused.status_code == 400
    assert "slovo_learner" not in client.cookies


def test_a_card_that_a_ruling_took_away_is_not_marked(toy, site):
    client = site.client()
    card = start(client)
    Rulings(toy).add(draft("kriskros", "pes", "ban", reason="klub", member="Jana"))
    assert "no longer in the deck" in said(send(client, card, words="pes"))


@pytest.mark.parametrize("kind", ["anagrams", "hooks", "verdict"])
def test_a_worksheet_needs_no_learner_and_keeps_its_answers_apart(site, kind):
    client = site.client()
    page = lxml.html.fromstring(start(client, "", pattern="osa", kind=kind, sheet="1").text)
    puzzles, solutions = (text_of(page.get_element_by_id(id)) for id in ("puzzles", "solutions"))
    answer = "kosa" if kind == "hooks" else "osa (noun"
    assert answer in solutions and answer not in puzzles
    assert "slovo_learner" not in client.cookies


def test_a_tournament_closes_it_but_a_learner_can_still_be_deleted(toy, site):
    client = site.client()
    card = start(client)
    options = {"game": "kriskros", "seed": 1, "turn_seconds": 0, "closes_aids": True}
    tournaments = Tournaments(Games(toy))
    started = tournaments.start("jaro", options, [{"name": name} for name in "ABCD"])
    tournaments.change(started.heading.id, {"type": "round"})
    paths = ("", "/new?deck=two", "/sheet?deck=two", "/decks/1", "/decks/1/quiz")
    refused = [client.get(f"/study{path}") for path in paths]
    refused += [send(client, card, words="pes"), start(client), add(client, ["pes"])]
    assert {response.status_code for response in refused} == {403}
    assert client.get("/study/delete").status_code == 200


def test_cards_and_sheets_use_up_the_finders_allowance(toy, site, monkeypatch):
    monkeypatch.setattr(allowance, "DAILY_WORDS", 2)
    ClosedLists(toy).add("Blex", "cas", range(2, 4), ["les", "pes", "ves", "ryk"])
    client = site.client()
    assert client.get("/study/sheet?deck=three&rules=cas").status_code == 429
    assert client.get("/api/find?pattern=ves&rules=cas").status_code == 200
    assert start(client, pattern="les", rules="cas").status_code == 200
    assert start(client, pattern="ryk", rules="cas").status_code == 429
