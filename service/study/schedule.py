"""When a card comes back. FSRS works that out from the card's answers alone."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

from service.stores.learners import Answer, CardState

# One short step: a wrong card comes back within the same sitting, and a right one on another day.
# With no fuzz, the same answers always give the same day.
_STEPS = [timedelta(minutes=1)]
_SCHEDULER = Scheduler(learning_steps=_STEPS, relearning_steps=_STEPS, enable_fuzzing=False)


def state_after(question: str, answers: Sequence[Answer]) -> CardState:
    card = Card(card_id=0)
    for answer in answers:
        rating = Rating.Good if answer.is_right else Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(answer.made_at, UTC))
    return CardState(question, len(answers), int(card.due.timestamp()), card.state == State.Review)
