"""The end of a deal: words are laid, voted on and scored."""

from dataclasses import replace

from rules.games.referee import Json
from rules.games.scracker.box import Box, Cards
from rules.games.scracker.match import HAND, Match, Shown, Turn
from rules.games.scracker.rounds import CHIPS_TURN, changed, close_deal, whose_turn
from rules.games.scracker.words import (
    SCORING,
    Word,
    advised,
    check_decided,
    check_not_rejected,
    check_spelled,
    net_points,
    voted,
    words_in,
)
from rules.games.seating import refusal
from rules.games.seats import leaders, put


def lay(match: Match, event: Json) -> Match:
    """Of several words only the best counts, and with none the whole hand is subtracted."""
    deal = match.deal
    seat = (
        whose_turn(match, event, CHIPS_TURN)
        if match.chips
        else match.seating.seat(event, match.turn)
    )
    if not match.may_lay(seat):
        raise refusal("scracker.one_word", SCORING, player=match.seating.players[seat])
    hand, words = _hand(match, seat, event), words_in(event)
    check_not_rejected(words, deal.rejected)
    for word in words:
        check_spelled([word], hand, deal.dice)
    offers = [_shown(hand, word, match.box) for word in words] or [_shown(hand, None, match.box)]
    return changed(
        match,
        shown=put(deal.shown, seat, max(offers, key=lambda offer: offer.points)),
        turns=tuple(turn for turn in deal.turns if turn.seat != seat),
    )


def vote(match: Match, event: Json) -> Match:
    """A word that is voted down is taken back, and its player lays another or none."""
    deal, word = match.deal, voted(laid_words(match), event, len(match.seating.players))
    shown, again = deal.shown, []
    for seat, laid in enumerate(deal.shown):
        if laid and laid.word and laid.word.spelling == word.spelling:
            kept = laid._replace(word=word) if word.stands else _shown(laid.hand, None, match.box)
            shown = put(shown, seat, kept)
            again += [] if word.stands else [Turn(seat, "words")]
    rejected = deal.rejected if word.stands else (*deal.rejected, word)
    return changed(match, shown=shown, turns=(*again, *deal.turns), rejected=rejected)


def laid_words(match: Match) -> list[Word]:
    return [shown.word for shown in match.deal.shown if shown and shown.word]


def score(match: Match, event: Json) -> Match:
    check_decided(laid_words(match))
    points = [shown.points if shown else 0 for shown in match.deal.shown]
    return close_deal(match, leaders(points, among=match.deal.playing))


def known_hands(match: Match) -> list[Cards]:
    """Each seat's last hand in this deal, where we dealt it or have been shown it."""
    deal, folded = match.deal, dict(match.deal.folded)
    return [
        shown.hand if shown else folded.get(seat, deal.hands[seat])
        for seat, shown in enumerate(deal.shown)
    ]


def note_best(match: Match, event: Json) -> Match:
    """Keep with the last result the best word that each known hand could have made."""
    best = tuple(
        _shown(hand, advised(word, event) if word else None, match.box) if hand else None
        for hand, word in zip(known_hands(match), event["words"], strict=True)
    )
    return replace(match, results=(*match.results[:-1], match.results[-1]._replace(best=best)))


def _shown(hand: Cards, word: Word | None, box: Box) -> Shown:
    return Shown(hand, word, net_points(word, hand, box))


def _hand(match: Match, seat: int, event: Json) -> Cards:
    if match.seating.dealt:
        return match.deal.hands[seat]
    hands = known_hands(match)
    hand = match.box.cards_in(event) or hands[seat]
    if len(hand) != HAND:
        raise refusal("scracker.hand_size", SCORING, given=len(hand))
    match.box.check_supply(card for held in put(tuple(hands), seat, hand) for card in held)
    return hand
