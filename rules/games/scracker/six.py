"""Na Šest: three open cards each and three shared dice, played until the deck is used up."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from rules.games import fields
from rules.games.chance import shuffled
from rules.games.referee import Adjustment, Json
from rules.games.scracker.box import Box, Cards, lacking, without
from rules.games.scracker.rounds import check_held
from rules.games.scracker.words import (
    Word,
    check_decided,
    check_not_rejected,
    check_spelled,
    voted,
    words_in,
)
from rules.games.seating import Seating, adjusted, refusal
from rules.games.seats import put

SIZE = 3  # of a hand, and of the throw
EXCHANGES = ("deck", "open", "secret")
_SIX = "Hra „Na Šest“"
_SPEED = "Postřehová varianta"


class Scored(NamedTuple):
    seat: int
    word: Word
    points: int


@dataclass(frozen=True)
class Six:
    seating: Seating
    box: Box
    speed: bool
    exchanges: str  # where exchanged cards go: one of EXCHANGES
    dice_points: bool
    hands: tuple[Cards, ...]  # all empty at a real table
    received: tuple[Cards, ...]  # from the player on the right, in secret
    deck: Cards = ()
    pile: Cards = ()  # face up, for anyone to take
    removed: Cards = ()
    dice: tuple[str, ...] = ("",) * SIZE  # "" awaits its throw
    seat: int = 0  # whose turn it is, or whose words are on the table
    laid: tuple[Word, ...] = ()
    rejected: tuple[Word, ...] = ()
    scored: tuple[Scored, ...] = ()
    passed: frozenset[int] = frozenset()  # since the last word or exchange
    waited: frozenset[int] = frozenset()  # in the race: have exchanged or passed in this round
    over: bool = False
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def phase(self) -> Literal["throw", "play", "score", "over"]:
        if self.over:
            return "over"
        return "throw" if "" in self.dice else "score" if self.laid else "play"

    @property
    def turn(self) -> int | None:
        return None if self.over or (self.speed and not self.laid) else self.seat

    @property
    def scores(self) -> tuple[int, ...]:
        earned = (
            sum(one.points for one in self.scored if one.seat == seat)
            for seat in self.seating.seats
        )
        return adjusted(earned, self.adjustments)

    @property
    def won(self) -> Cards:
        return tuple(card for one in self.scored for card in one.word.cards)

    def counted(self, word: Word) -> tuple[str, ...]:
        return word.pieces if self.dice_points else word.cards

    def points(self, word: Word) -> int:
        return self.box.worth(self.counted(word))


def begin(seating: Seating, box: Box, setup: Json) -> Six:
    nothing: tuple[Cards, ...] = ((),) * len(seating.players)
    exchanges = fields.choice(setup, "exchange", EXCHANGES, "deck")
    speed, dice_points = fields.flag(setup, "speed"), fields.flag(setup, "dice_points")
    six = Six(seating, box, speed, exchanges, dice_points, hands=nothing, received=nothing)
    if seating.seed is not None:
        six = replace(six, deck=shuffled(box.deck, seating.seed, "deck"))
        for seat in seating.seats:
            six = _refilled(six, seat, ())
    return _rethrown(six)


def _throw(six: Six, event: Json) -> Six:
    thrown = list(six.box.dice_in(event))
    if len(thrown) != six.dice.count(""):
        raise refusal("scracker.dice_count", _SIX, count=six.dice.count(""))
    return replace(six, dice=tuple(die or thrown.pop(0) for die in six.dice))


def _lay(six: Six, event: Json) -> Six:
    seat, words = _mover(six, event), words_in(event)
    cards = [card for word in words for card in word.cards]
    if six.speed and len(words) > 1:
        raise refusal("scracker.first_word_only", _SPEED)
    check_not_rejected(words, six.rejected)
    check_spelled(words, six.hands[seat] if six.seating.dealt else cards, six.dice)
    if not 0 < len(cards) <= SIZE:
        raise refusal("scracker.one_to_three", _SIX, given=len(cards))
    six.box.check_supply((*six.won, *cards))
    return replace(six, seat=seat, laid=tuple(words))


def _vote(six: Six, event: Json) -> Six:
    word = voted(six.laid, event, len(six.seating.players))
    if not word.stands:
        return replace(six, laid=(), rejected=(*six.rejected, word))
    laid = (word if other.spelling == word.spelling else other for other in six.laid)
    return replace(six, laid=tuple(laid))


def _score(six: Six, event: Json) -> Six:
    check_decided(six.laid)
    seat, words, dice = six.seat, six.laid, six.dice
    for die in (die for word in words for die in word.dice):
        dice = put(dice, dice.index(die), "")
    scored = (*six.scored, *(Scored(seat, word, six.points(word)) for word in words))
    six = replace(six, dice=dice, scored=scored, laid=(), passed=frozenset(), waited=frozenset())
    if six.seating.dealt:
        kept = without(six.hands[seat], (card for word in words for card in word.cards))
        six = _refilled(six, seat, kept)
    return _close_turn(_rethrown(six), seat)


def _exchange(six: Six, event: Json) -> Six:
    seat = _mover(six, event)
    if seat in six.waited:
        raise refusal("scracker.exchanged_already", _SPEED, player=six.seating.players[seat])
    if six.seating.dealt:
        six = _exchanged(six, seat, six.box.cards_in(event), six.box.cards_in(event, "take"))
    return _close_turn(_waited(replace(six, passed=frozenset()), seat), seat)


def _exchanged(six: Six, seat: int, cards: Cards, taken: Cards) -> Six:
    check_held(cards, six.hands[seat], _SIX)
    if not cards or len(taken) > len(cards):
        raise refusal("scracker.card_for_card", _SIX)
    if missing := lacking(taken, six.pile + six.received[seat]):
        raise refusal("scracker.not_on_offer", _SIX, cards=missing)
    if len(cards) - len(taken) > len(six.deck):
        raise refusal("scracker.deck_short", _SIX, left=len(six.deck))
    if six.exchanges == "open":
        six = replace(six, pile=without(six.pile, taken) + cards)
    elif six.exchanges == "secret":
        received, left = six.received, six.seating.left_of(seat)
        received = put(received, seat, without(received[seat], taken))
        six = replace(six, received=put(received, left, received[left] + cards))
    else:
        six = replace(six, deck=six.deck + cards)
    size = len(six.hands[seat])
    return _refilled(six, seat, without(six.hands[seat], cards) + taken, size)


def _pass(six: Six, event: Json) -> Six:
    seat = _mover(six, event)
    return _close_turn(_waited(replace(six, passed=six.passed | {seat}), seat), seat)


def _mover(six: Six, event: Json) -> int:
    seat = six.seating.seat(event, six.turn)
    if not six.speed and seat != six.seat:
        raise refusal("table.not_your_turn", _SIX, player=six.seating.players[six.seat])
    return seat


def _holders(six: Six) -> set[int]:
    """The seats that may still have cards to play."""
    if six.seating.dealt:
        return {seat for seat, hand in enumerate(six.hands) if hand}
    return set(six.seating.seats) if len(six.won) < len(six.box.deck) else set()


def _waited(six: Six, seat: int) -> Six:
    waited = six.waited | {seat}
    return replace(six, waited=waited if six.speed and _holders(six) - waited else frozenset())


def _refilled(six: Six, seat: int, kept: Cards, size: int = SIZE) -> Six:
    drawn = size - len(kept)
    return replace(six, hands=put(six.hands, seat, kept + six.deck[:drawn]), deck=six.deck[drawn:])


def _rethrown(six: Six) -> Six:
    seed, occasion = six.seating.seed, len(six.scored)
    if seed is None:
        return six
    dice = tuple(face or six.box.throw(die, seed, occasion) for die, face in enumerate(six.dice))
    return replace(six, dice=dice)


def _close_turn(six: Six, seat: int) -> Six:
    """Cards that were passed to this player and not taken leave the game."""
    removed, received = six.removed + six.received[seat], put(six.received, seat, ())
    six = replace(six, removed=removed, received=received)
    holders = _holders(six)
    if holders <= six.passed:
        return replace(six, over=True)
    return replace(six, seat=next(s for s in six.seating.clockwise(seat + 1) if s in holders))


# Each event, with the phases in which it may come.
MOVES: dict[str, tuple[Callable[[Six, Json], Six], tuple[str, ...]]] = {
    "throw": (_throw, ("throw",)),
    "words": (_lay, ("play",)),
    "exchange": (_exchange, ("play",)),
    "pass": (_pass, ("play",)),
    "vote": (_vote, ("score",)),
    "score": (_score, ("score",)),
}
