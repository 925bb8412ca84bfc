"""What cards ask, and how answers are marked."""

import pytest

from lexicon.support.errors import SlovoError
from rules.words.valid_words import valid_words
from service.finder import Finder, Query
from service.judge import Judge
from service.stores.committee.rulings import Rulings, draft
from service.stores.sources.glosses import Glosses
from service.stores.sources.lists import ClosedLists
from service.study.cards import Reply, SlipError
from service.study.decks import OWN, READY, Deck, checked_deck
from service.study.listing import Listings
from service.study.study import CardGoneError
from service.study.wording import worded_answers


def search(kind, rules="kriskros", **query):
    return checked_deck("", kind, rules, Query(**query))


def rule(home, word, decision):
    return Rulings(home).add(draft("kriskros", word, decision, reason="klub", member="Jana"))


def first_card(study, learner, deck):
    return study.next_turn(learner, study.add_deck(learner, deck)).card


def marks(result):
    return {verdict.form: mark for verdict, mark in result.words}


def test_an_anagram_card_asks_for_every_anagram_even_outside_the_search(toy, study, eva):
    rule(toy, "sok", "admit")
    card = first_card(study, eva, search("anagrams", pattern="kos"))
    assert "".join(card.tiles) not in ("kos", "sok")
    assert card.mark(Reply("KOS, sok")).is_right
    result = card.mark(Reply("kos"))
    assert (result.is_right, marks(result)) == (False, {"kos": "found", "sok": "missed"})


def test_a_forbidden_word_is_wrong_and_an_unknown_one_never(study, eva):
    card = first_card(study, eva, search("anagrams", pattern="pes"))
    assert marks(card.mark(Reply("pes pse")))["pse"] == "wrong"
    with_unknown = card.mark(Reply("pes sep"))
    assert (with_unknown.is_right, marks(with_unknown)["sep"]) == (True, "unsure")


def test_an_unknown_word_alone_leaves_the_card_open_and_its_answer_hidden(study, eva):
    id = study.add_deck(eva, search("anagrams", pattern="pes"))
    turn = study.next_turn(eva, id)
    result = study.answer(eva, id, turn, Reply("sep"))
    assert [answer.word for answer in worded_answers(turn.card, result, "en")] == ["sep"]
    assert result.is_open and study.progress(eva, id).new == 1


@pytest.mark.parametrize("typed", ["", "muz", "mužů", "m1ž", "a" * 301])
def test_a_slip_is_not_marked(study, eva, typed):
    with pytest.raises(SlipError):
        first_card(study, eva, search("anagrams", pattern="muž")).mark(Reply(typed))


def test_hooks_are_named_by_their_letters(study, eva):
    card = first_card(study, eva, search("hooks", pattern="osa"))
    assert (card.hooks("front"), card.hooks("back")) == (["k"], [])
    assert card.mark(Reply(front="K")).is_right
    assert not card.mark(Reply()).is_right


def test_does_it_count_mixes_in_forbidden_forms_and_answers_with_the_rule(toy, study, eva):
    Glosses(toy).add("klub", {"hradem": "sídlo"})
    listing = study.listings.of(search("verdict", pattern="hrad*"))
    verdicts = listing.decider.decide(listing.questions)
    assert sorted(one.verdict for one in verdicts) == ["invalid", "invalid", "valid", "valid"]
    rule(toy, "hradem", "ban")
    card = first_card(study, eva, checked_deck("changes", "", "kriskros", Query()))
    [answer] = worded_answers(card, card.mark(Reply(counts=True)), "en")
    assert (answer.word, answer.mark) == ("hradem", "missed")
    assert all(part in answer.reading for part in ("hrad (noun", "instrumental", "sídlo"))
    assert "klub" in answer.rule
    assert card.mark(Reply(counts=False)).is_right


def test_a_forbidden_form_is_as_long_as_the_decks_words(study):
    listing = study.listings.of(checked_deck("two", "", "kriskros", Query()))
    assert {len(word) for word in listing.questions} == {2}
    assert {one.verdict for one in listing.decider.decide(listing.questions)} == {
        "valid",
        "invalid",
    }


def test_a_ruling_changes_a_card_between_showing_and_answering(toy, study, eva):
    id = study.add_deck(eva, search("anagrams", pattern="kos"))
    question = study.next_turn(eva, id).card.question
    rule(toy, "sok", "admit")
    assert not study.turn(eva, id, question, 0).card.mark(Reply("kos")).is_right
    rule(toy, "kos", "ban")
    with pytest.raises(CardGoneError):
        study.turn(eva, id, question, 0)
    assert study.next_turn(eva, id) is None


def test_a_list_changes_a_deck_at_once(toy, study):
    deck = checked_deck("two", "hooks", "cas", Query())
    assert "do" in study.listings.of(deck).words
    ClosedLists(toy).add("Blex", "cas", range(2, 3), ["ex", "na"])
    assert set(study.listings.of(deck).words) == {"ex", "na"}


def test_a_word_that_is_only_decided_by_recommendation_has_no_card(toy, study):
    (toy / "rulesets").mkdir()
    (toy / "rulesets" / "klub.toml").write_text('extends = "kriskros"\ndecide = true\n', "utf-8")
    listing = study.listings.of(search("hooks", "klub", length="2-9"))
    unsure = [one for one in listing.decider.decide_all(valid_words(listing.decider)) if one.unsure]
    assert unsure and not any(one.form in listing.words for one in unsure)


@pytest.mark.real_data
@pytest.mark.parametrize("kind", ["anagrams", "hooks", "verdict"])
def test_no_card_is_made_of_a_vulgar_word(real, kind):
    judge = Judge(real)
    assert judge.check("hovno").verdict == "valid"
    listing = Listings(judge, Finder(judge)).of(
        Deck(OWN, kind, "kriskros", words=("hovno", "hrad"))
    )
    assert "hrad" in listing.words.values()
    assert not any(word.startswith("hov") for word in listing.words.values())


@pytest.mark.parametrize("name", READY)
def test_each_ready_deck_has_cards(toy, study, eva, name):
    rule(toy, "ex", "admit")
    assert first_card(study, eva, checked_deck(name, "", "kriskros", Query())).answers


def test_worksheets_go_through_a_deck_without_repeating(study):
    deck = search("anagrams", length="3-6")
    one, two = ({card.question for card in study.worksheet(deck, n)} for n in (1, 2))
    assert (len(one), len(two), one & two) == (16, 16, set())


@pytest.mark.parametrize(
    ("source", "kind", "query"),
    [("four", "", {}), ("two", "riddles", {}), ("", "", {}), ("two", "", {"length": "3"})],
)
def test_a_bad_choice_of_deck_is_refused(source, kind, query):
    with pytest.raises(SlovoError):
        checked_deck(source, kind, "kriskros", Query(**query))
