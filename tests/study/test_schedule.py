"""When cards come back, and what is kept."""

from collections import Counter

import pytest

from lexicon.support.errors import SlovoError
from service.finder import Query
from service.stores import learners
from service.stores.backups.backup import back_up
from service.stores.learners import DAY, Learners, NoDeckError
from service.study.cards import Reply
from service.study.decks import checked_deck
from service.study.schedule import state_after

DECK = checked_deck("", "anagrams", "kriskros", Query(rack="kosael"))


def reply(card, *, right):
    return Reply(" ".join(one.form for one in card.answers)) if right else Reply(gave_up=True)


def answer_next(study, learner, id, *, right=True):
    turn = study.next_turn(learner, id)
    study.answer(learner, id, turn, reply(turn.card, right=right))
    return turn


@pytest.mark.slow
def test_in_a_month_of_restarts_wrong_cards_come_back_sooner(restart, clock, eva):
    id = restart().add_deck(eva, DECK)
    questions = restart().listings.of(DECK).questions
    hard, days_shown = set(questions[::2]), {question: [] for question in questions}
    for day in range(30):
        study, tries = restart(), Counter()
        while turn := study.next_turn(eva, id):
            question = turn.card.question
            days_shown[question].append(day)
            tries[question] += 1
            is_right = question not in hard or tries[question] > 1
            study.answer(eva, id, turn, reply(turn.card, right=is_right))
            clock.now += 61
        clock.now += DAY
    wrong = [sorted(set(days_shown[question])) for question in hard]
    right = [days_shown[question] for question in questions if question not in hard]
    assert len(wrong) > 1 and len(right) > 1
    assert max(days[1] for days in wrong) < min(days[1] for days in right)
    assert min(map(len, wrong)) > 3 * max(map(len, right))
    with restart().learners.reading() as records:
        deck = records.deck(eva, id)
        for card in records.cards(deck):
            assert card == state_after(card.question, records.answers(deck, card.question))


def test_progress_tells_new_due_and_learnt_apart(study, clock, eva):
    id = study.add_deck(eva, DECK)
    learnt = answer_next(study, eva, id).card
    missed = answer_next(study, eva, id, right=False).card
    assert study.progress(eva, id).due == 0
    clock.now += 60
    progress = study.progress(eva, id)
    assert (progress.learnt, progress.due, progress.new) == ((learnt.word,), 1, progress.total - 2)
    assert study.next_turn(eva, id).card.question == missed.question


def test_an_answer_sent_twice_is_kept_once(study, eva):
    id = study.add_deck(eva, DECK)
    turn = answer_next(study, eva, id, right=False)
    study.answer(eva, id, turn, reply(turn.card, right=True))
    assert study.progress(eva, id).learnt == ()


def test_a_deck_is_only_its_learners(study, eva):
    id = study.add_deck(eva, DECK)
    assert study.add_deck(eva, DECK) == id
    for other in (study.add_learner("Eva", "another"), study.terminal_learner("Eva")):
        assert study.overview(other) == []
        with pytest.raises(NoDeckError):
            study.next_turn(other, id)


def test_a_backup_has_the_answers_and_no_secret(toy, study, eva, tmp_path):
    id = study.add_deck(eva, DECK)
    question = answer_next(study, eva, id).card.question
    back_up(toy, tmp_path / "copy")
    with Learners(tmp_path / "copy").reading() as records:
        assert len(records.answers(records.deck(records.learner_with("secret"), id), question)) == 1
    assert b"Evasecret" not in (tmp_path / "copy" / "learners.db").read_bytes()


def test_a_deleted_learner_leaves_no_trace(toy, study):
    learner = study.add_learner("Bonifac", "key")
    answer_next(study, learner, study.add_deck(learner, DECK))
    study.learners.delete([learner])
    content = (toy / "learners.db").read_bytes()
    assert study.learner_with("key") is None
    assert b"Bonifac" not in content and b"kosael" not in content


def test_a_full_store_drops_only_old_learners_who_never_answered(study, clock, eva, monkeypatch):
    monkeypatch.setattr(learners, "MOST_LEARNERS", 2)
    answer_next(study, eva, study.add_deck(eva, DECK))
    study.add_learner("Nikdo", "unused")
    with pytest.raises(SlovoError, match="no more room"):
        study.add_learner("Petr", "third")
    clock.now += 2 * DAY
    study.add_learner("Petr", "third")
    assert (study.learner_with("secret"), study.learner_with("unused")) == (eva, None)


@pytest.mark.parametrize("limit", ["MOST_DECKS", "MOST_ANSWERS", "MOST_ANSWERS_IN_ALL"])
def test_past_a_limit_nothing_is_added(study, eva, monkeypatch, limit):
    monkeypatch.setattr(learners, limit, 1)
    answer_next(study, eva, study.add_deck(eva, DECK))
    with pytest.raises(SlovoError, match=r"[Aa]t most 1|no more room"):
        answer_next(study, eva, study.add_deck(eva, DECK._replace(common=True)))


def test_a_learner_has_only_so_many_cards(study, eva, monkeypatch):
    monkeypatch.setattr("service.study.study.MOST_CARDS_OF_LEARNER", len(study.filled(DECK).words))
    assert study.add_deck(eva, DECK) == study.add_deck(eva, DECK)
    with pytest.raises(SlovoError, match="Narrow the search"):
        study.add_deck(eva, DECK._replace(kind="hooks"))
