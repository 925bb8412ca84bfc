"""Scracker's referee: which variant is played, and which move may come when."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from lexicon.support.messages import Message
from rules.games import fields
from rules.games.referee import POINTS, Adjustment, Json, Referee, RefusalError
from rules.games.scracker import rounds, showdown, six
from rules.games.scracker.box import DICE, Box
from rules.games.scracker.chips import BETTING, Chips
from rules.games.scracker.match import Match
from rules.games.scracker.rounds import MOST_CHIPS
from rules.games.scracker.six import Six
from rules.games.scracker.words import Word, voted_spelling
from rules.games.seating import Seating, refusal

Scracker = Match | Six
VARIANTS = ("basic", "notebook", "chips", "six")
WINS = 5
TABLE_MOVES = ("throw", "vote", "score")  # these are no one player's
BEST = "best"  # not a move: our note of the best words, which follows the end of a deal


def _deal(match: Match, event: Json) -> Match:
    dealer, antes = match.next_dealer, match.next_antes
    if match.chips:
        ante = fields.integer(event, "ante", 1, MOST_CHIPS * 10, antes[0])
        if ante not in antes:
            key = "scracker.ante_range" if len(antes) > 1 else "scracker.ante_fixed"
            raise refusal(key, BETTING, low=antes[0], high=antes[-1])
        match = replace(match, chips=match.chips._replace(ante=ante))
    return rounds.begin_deal(match, dealer)


_MOVES: dict[str, tuple[Callable[[Match, Json], Match], tuple[str, ...]]] = {
    "throw": (rounds.throw, ("throw",)),
    "exchange": (rounds.exchange, ("exchange",)),
    "check": (rounds.bet, ("bet",)),
    "call": (rounds.bet, ("bet",)),
    "raise": (rounds.bet, ("bet",)),
    "fold": (rounds.fold, ("bet",)),
    "words": (showdown.lay, ("words",)),
    "vote": (showdown.vote, ("words", "score")),
    "score": (showdown.score, ("score",)),
    "deal": (_deal, ("deal",)),
}


class ScrackerReferee(Referee[Scracker]):
    def start(self, setup: Json) -> Scracker:
        seating, box = Seating.of(setup, 2, 9), Box.of(setup)
        variant = fields.choice(setup, "variant", VARIANTS, "basic")
        if variant == "six":
            return six.begin(seating, box, setup)
        target = fields.integer(setup, "target", 1, 1000) if variant == "notebook" else WINS
        match = Match(seating, box, variant, target, rounds.empty_deal(seating, 0))
        if variant == "chips":
            stack, count = fields.integer(setup, "chips", 1, MOST_CHIPS), len(seating.players)
            ante = fields.integer(setup, "ante", 1, stack)
            match = replace(match, chips=Chips((stack,) * count, ante, (0,) * count))
        return rounds.begin_deal(match, 0)

    def apply(self, state: Scracker, event: Json) -> Scracker:
        if event.get("type") == BEST and isinstance(state, Match):
            return showdown.note_best(state, event)
        moves: dict[str, Any] = six.MOVES if isinstance(state, Six) else _MOVES
        kind = fields.choice(event, "type", (*moves, "end"))
        if state.over:
            raise RefusalError("table.over")
        if kind == "end":
            return _broken_off(state)
        move, phases = moves[kind]
        if state.phase not in phases:
            raise _untimely(state, kind, phases)
        if kind == "throw":
            _thrower(state, event)
        after: Scracker = move(state, event)
        return after

    def is_step(self, event: Json) -> bool:
        return event.get("type") != BEST

    def mover(self, state: Scracker, event: Json) -> int | None:
        if event.get("type") == "throw":
            return _thrower(state, event)
        if event.get("type") in (*TABLE_MOVES, "end"):
            return None
        if isinstance(state, Match) and event.get("type") == "deal":
            return state.next_dealer
        if state.turn is None and event.get("player") is None:
            return None
        return state.seating.seat(event, state.turn)

    def adjust(self, state: Scracker, adjustment: Adjustment) -> Scracker:
        seat, points, _ = adjustment
        state = replace(state, adjustments=(*state.adjustments, adjustment))
        if isinstance(state, Six):
            return state
        if state.chips:
            if points < 0 and state.chips.stacks[seat] + points < 1:
                raise RefusalError("scracker.last_chip", stack=state.chips.stacks[seat])
            return replace(state, chips=state.chips.given(seat, points))
        reached = state.deal.closed and max(state.scores) >= state.target
        return replace(state, over=state.over or reached)

    def is_mid_turn(self, state: Scracker) -> bool:
        return isinstance(state, Six) and state.phase in ("score", "throw")

    def restated(self, state: Scracker, event: Json, first: Scracker) -> Json:
        """A vote on a mistyped word was meant for the one that has replaced it."""
        gone, right = _spellings(first) - _spellings(state), _spellings(state) - _spellings(first)
        if event["type"] == "vote" and right and voted_spelling(laid(first), event) in gone:
            return event | {"word": min(right)}
        return event

    def in_turn(self, state: Scracker, event: Json) -> Json:
        # A word of a deal goes with its hand, in whatever order it was laid.
        by_turn = state.phase in ("bet", "play") and state.turn is not None
        return event | {"player": None} if by_turn and event["type"] != POINTS else event

    def reapply(self, state: Scracker, event: Json, first: Scracker) -> Scracker:
        if event["type"] == BEST and _pieces(state) != _pieces(first):
            return state  # these were the best words of other cards
        if event["type"] == "vote" and voted_spelling(laid(first), event) not in _spellings(state):
            return state  # its word has been struck out
        return self.apply(state, event)


def laid(state: Scracker) -> Sequence[Word]:
    return state.laid if isinstance(state, Six) else showdown.laid_words(state)


def _thrower(state: Scracker, event: Json) -> int | None:
    """Anyone may enter the dice. It is known who did only if they used their seat's link."""
    if event.get("by") is None:
        return None
    return fields.integer(event, "by", 0, len(state.seating.players) - 1)


def _spellings(state: Scracker) -> set[str]:
    return {word.spelling for word in laid(state)}


def _pieces(state: Scracker) -> object:
    """All that the best words depend on."""
    assert isinstance(state, Match)
    return state.deal.closed, state.deal.dice, showdown.known_hands(state)


def awaited(state: Scracker) -> Message:
    """What a game that is not over is waiting for."""
    doubted = [word for word in laid(state) if word.stands is None]
    if state.phase == "score" and doubted:
        return Message("scracker.await_vote", word=doubted[0].spelling)
    if state.phase == "play" and state.turn is None:
        return Message("scracker.await_race")
    seat = state.next_dealer if isinstance(state, Match) and state.phase == "deal" else state.turn
    player = "" if seat is None else state.seating.players[seat]
    return Message(f"scracker.await_{state.phase}", player=player)


def _broken_off(state: Scracker) -> Scracker:
    if isinstance(state, Match) and state.chips:
        state = replace(state, chips=state.chips.refunded())
    return replace(state, over=True)


def _untimely(state: Scracker, kind: str, phases: tuple[str, ...]) -> RefusalError:
    if kind == "throw" and state.seating.dealt:
        return RefusalError("table.we_throw")
    if isinstance(state, Match):
        if "bet" in phases and not state.chips:
            return RefusalError("scracker.no_chips")
        if kind == "exchange" and len(state.deal.dice) == DICE:
            return refusal("scracker.no_third_exchange", "Průběh třetího kola")
        if kind == "exchange" and not state.seating.dealt:
            return RefusalError("scracker.exchanges_unseen")
    return RefusalError("scracker.not_now", awaited=awaited(state))
