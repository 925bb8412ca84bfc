"""Learners' decks and quizzes, as the terminal and the pages share them."""

import random
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.fields import checked_text, checked_word
from service.finder import Finder
from service.judge import Judge
from service.stores.learners import Answer, Learner, Learners, Records, StoredDeck
from service.study.cards import Card, Reply, Result, make_card
from service.study.decks import OWN, Deck, deck_from
from service.study.listing import Listing, Listings
from service.study.schedule import state_after

ROUND = 10  # cards in one quiz
LONGEST_NAME = 40
MOST_CARDS_OF_LEARNER = 200_000  # so that all their decks stay listed in memory at once
MOST_OWN_WORDS = 2_000
MOST_ADDED = 100  # words at once
_PUZZLES = {"anagrams": 16, "hooks": 12, "verdict": 14}  # as many as fit on A4 with their answers
_LOOK_UPS = 20  # past so many, reading all of a deck's answered cards is quicker


class Turn(NamedTuple):
    deck: Deck
    card: Card
    answered: int  # how often, before now


class Progress(NamedTuple):
    id: int
    deck: Deck
    total: int = 0
    due: int = 0
    new: int = 0
    learnt: tuple[str, ...] = ()  # a word of each card that was last answered rightly
    wait: int = 0  # seconds until another card is due; 0 if none will be
    trouble: SlovoError | None = None  # why it cannot be studied now


class CardGoneError(SlovoError):
    """A ruling or a list took the card out of its deck after it was shown."""


class Study:
    """Safe to share between threads."""

    def __init__(
        self, judge: Judge, finder: Finder, clock: Callable[[], float] = time.time
    ) -> None:
        self._finder, self._clock = finder, clock
        self.learners = Learners(judge.home)
        self.listings = Listings(judge, finder)

    def now(self) -> int:
        return int(self._clock())

    def learner_with(self, key: str) -> Learner | None:
        with self.learners.reading() as records:
            return records.learner_with(key)

    def add_learner(self, name: str, key: str) -> Learner:
        """One who is known by the secret on their device. Two may have the same name."""
        name = checked_name(name)
        with self.learners.writing() as records:
            return records.add_learner(name, key, self.now())

    def terminal_learner(self, name: str) -> Learner:
        """One who is known by name alone, and whom no page can reach. Made on first use."""
        name = checked_name(name)
        with self.learners.writing() as records:
            return records.terminal_learner(name) or records.add_learner(name, None, self.now())

    def add_deck(self, learner: Learner, deck: Deck) -> int:
        """Its id. A deck that the learner already has is not added again."""
        sizes = {own.deck: own.total for own in self.overview(learner)}
        sizes[deck] = len(self.filled(deck).words)
        if sum(sizes.values()) > MOST_CARDS_OF_LEARNER:
            raise SlovoError("study.many_cards", limit=MOST_CARDS_OF_LEARNER)
        with self.learners.writing() as records:
            same = (own.id for own in records.decks(learner) if deck_from(own.definition) == deck)
            return next(same, None) or records.add_deck(learner, deck.to_json())

    def filled(self, deck: Deck) -> Listing:
        if not (listing := self.listings.of(deck)).words:
            raise SlovoError("study.empty_deck")
        return listing

    def own_deck(self, words: Iterable[str], rules: str) -> Deck:
        """Of those of the words that can have a card."""
        checked = tuple(dict.fromkeys(map(checked_word, words)))
        if len(checked) > MOST_ADDED:
            raise SlovoError("study.many_words", limit=MOST_ADDED)
        deck = Deck(OWN, "hooks", rules, common=True, words=checked)  # a card for every word
        return deck._replace(kind="anagrams", words=tuple(self.listings.of(deck).words))

    def add_words(self, learner: Learner, added: Deck) -> tuple[int, int]:
        """Join an `own_deck` to the learner's. Gives that one's id, and how many words were new."""
        with self.learners.writing() as records:
            for stored in records.decks(learner):
                deck = deck_from(stored.definition)
                if (deck.source, deck.rules) == (OWN, added.rules):
                    words = tuple(dict.fromkeys(deck.words + added.words))
                    if len(words) > MOST_OWN_WORDS:
                        raise SlovoError("study.own_deck_full", limit=MOST_OWN_WORDS)
                    records.redefine(stored, deck._replace(words=words).to_json())
                    return stored.id, len(words) - len(deck.words)
            return records.add_deck(learner, added.to_json()), len(added.words)

    def deck(self, learner: Learner, id: int) -> Deck:
        with self.learners.reading() as records:
            return deck_from(records.deck(learner, id).definition)

    def delete_deck(self, learner: Learner, id: int) -> None:
        with self.learners.writing() as records:
            records.delete_deck(records.deck(learner, id))

    def overview(self, learner: Learner) -> list[Progress]:
        with self.learners.reading() as records:
            decks = records.decks(learner)
        return [self.progress(learner, stored.id) for stored in decks]

    def progress(self, learner: Learner, id: int) -> Progress:
        with self.learners.reading() as records:
            stored = records.deck(learner, id)
            answered = records.cards(stored)
        deck, now = deck_from(stored.definition), self.now()
        try:
            words = self.listings.of(deck).words
        except SlovoError as error:  # its ruleset is gone, say; the other decks still work
            return Progress(id, deck, trouble=error)
        cards = [card for card in answered if card.question in words]
        cards.sort(key=lambda card: card.due_at)
        later = [card.due_at for card in cards if card.due_at > now]
        learnt = tuple(words[card.question] for card in reversed(cards) if card.is_learnt)
        due, new = len(cards) - len(later), len(words) - len(cards)
        return Progress(id, deck, len(words), due, new, learnt, later[0] - now if later else 0)

    def next_turn(self, learner: Learner, id: int) -> Turn | None:
        """The card that has been due longest, or else a new one. None if there is neither."""
        deck = self.deck(learner, id)
        listing = self.listings.of(deck)  # may be slow, so no transaction waits for it
        with self.learners.reading() as records:
            stored = records.deck(learner, id)
            due = (row for row in records.due(stored, self.now()) if row[0] in listing.words)
            question, answered = next(due, None) or ("", 0)
            if not question:
                place = _first_new(records, stored, listing)
                question = listing.questions[place] if place < len(listing.questions) else ""
        return Turn(deck, self._card(deck, listing, question), answered) if question else None

    def turn(self, learner: Learner, id: int, question: str, answered: int) -> Turn:
        """One that was shown before, as the rules stand now."""
        deck = self.deck(learner, id)
        if question not in (listing := self.listings.of(deck)).words:
            raise CardGoneError("study.card_gone")
        return Turn(deck, self._card(deck, listing, question), answered)

    def answer(self, learner: Learner, id: int, turn: Turn, reply: Reply) -> Result:
        """Mark it and keep it. An answer that is sent twice is kept once."""
        result, question = turn.card.mark(reply), turn.card.question
        if result.is_open:
            return result
        listing = self.listings.of(turn.deck)
        with self.learners.writing() as records:
            stored = records.deck(learner, id)
            earlier = records.answers(stored, question)
            if len(earlier) == turn.answered:
                # A clock that was set back must not put an answer before the last.
                now = max([self.now(), *(answer.made_at for answer in earlier)])
                answer = Answer(now, result.is_right, result.given)
                records.add_answer(stored, answer, state_after(question, [*earlier, answer]))
                records.note_first_new(stored, listing.digest, _first_new(records, stored, listing))
        return result

    def worksheet(self, deck: Deck, number: int) -> list[Card]:
        """Sheet 1, 2 and so on. They share no card until the deck has been gone through."""
        listing = self.filled(deck)
        questions = random.Random(0).sample(listing.questions, len(listing.questions))
        size = min(_PUZZLES[deck.kind], len(questions))
        places = range((number - 1) * size, number * size)
        return [self._card(deck, listing, questions[place % len(questions)]) for place in places]

    def _card(self, deck: Deck, listing: Listing, question: str) -> Card:
        return make_card(deck, question, listing.words[question], listing.decider, self._finder)


def checked_name(typed: str) -> str:
    if not (name := checked_text(typed, "member", len(typed) * 3, required=False)):
        raise SlovoError("study.no_name")
    if len(name) > LONGEST_NAME:
        raise SlovoError("study.long_name", limit=LONGEST_NAME)
    return name


def _first_new(records: Records, deck: StoredDeck, listing: Listing) -> int:
    """The place of the first card that was never answered, or the number of cards."""
    questions = listing.questions
    start = deck.first_new if deck.listing == listing.digest else 0
    for place in range(start, start + _LOOK_UPS):
        if place == len(questions) or not records.is_answered(deck, questions[place]):
            return place
    answered = {card.question for card in records.cards(deck)}
    new = (place for place in range(start, len(questions)) if questions[place] not in answered)
    return next(new, len(questions))
