"""The three rounds of a deal: dice, bets and exchanges, up to the laying of words."""

from dataclasses import replace
from typing import Any

from rules.games import fields
from rules.games.chance import shuffled
from rules.games.referee import Json
from rules.games.scracker.box import DICE, Cards, lacking, without
from rules.games.scracker.chips import BETTING
from rules.games.scracker.match import FIRST_DICE, HAND, Deal, Match, Result, Turn
from rules.games.seating import Seating, refusal
from rules.games.seats import put

MOST_CHIPS = 1_000_000
FIRST_ROUND = "Průběh prvního kola a tah jednoho hráče"
CHIPS_TURN = "Zahájení hry a průběh tahu"


def changed(match: Match, /, **changes: Any) -> Match:
    return replace(match, deal=replace(match.deal, **changes))


def empty_deal(seating: Seating, dealer: int) -> Deal:
    count = len(seating.players)
    return Deal(dealer, seating.clockwise(dealer), hands=((),) * count, shown=(None,) * count)


def begin_deal(match: Match, dealer: int) -> Match:
    seating = match.seating
    match = replace(match, deal=empty_deal(seating, dealer))
    if match.chips:
        chips, paying = match.chips.antes_paid()
        playing = tuple(seat for seat in seating.clockwise(dealer + 1) if seat in paying)
        match = changed(replace(match, chips=chips), playing=playing)
    if seating.seed is not None:
        deck = shuffled(match.box.deck, seating.seed, "deck", len(match.results))
        hands = match.deal.hands
        for seat in match.deal.playing:
            hands, deck = put(hands, seat, deck[:HAND]), deck[HAND:]
        match = changed(match, hands=hands, deck=deck)
    playing = match.deal.playing
    return _next_round(match) if len(playing) > 1 else close_deal(match, playing)


def close_deal(match: Match, winners: tuple[int, ...]) -> Match:
    result = Result(match.deal.dice, match.deal.shown, winners)
    if chips := match.chips:
        result = result._replace(winnings=tuple(chips.shares(winners).values()))
        match = replace(match, chips=chips.paid_out(winners))
    match = changed(replace(match, results=(*match.results, result)), turns=(), phase="deal")
    over = len(match.chips.holders) == 1 if match.chips else max(match.scores) >= match.target
    return replace(match, over=over)


def throw(match: Match, event: Json) -> Match:
    """A real table's dice. With no bets to enter between throws, several may come at once."""
    dice = (*match.deal.dice, *match.box.dice_in(event))
    due = dice_due(match.deal)
    if not due <= len(dice) <= (due if match.chips else DICE):
        count = due - len(match.deal.dice)
        raise refusal("scracker.dice_count", "Začátek hry", count=count)
    return _begin_round(match, dice)


def exchange(match: Match, event: Json) -> Match:
    deal, seat = match.deal, whose_turn(match, event, FIRST_ROUND)
    cards = match.box.cards_in(event)
    check_held(cards, deal.hands[seat], FIRST_ROUND)
    deck, discards = deal.deck, deal.discards + cards
    if len(cards) > len(deck):
        deck, discards = deck + discards, ()
    hand = without(deal.hands[seat], cards) + deck[: len(cards)]
    hands, deck = put(deal.hands, seat, hand), deck[len(cards) :]
    return _go_on(changed(match, hands=hands, deck=deck, discards=discards), deal.turns[1:])


def check_held(cards: Cards, hand: Cards, section: str) -> None:
    if missing := lacking(cards, hand):
        raise refusal("scracker.not_held", section, cards=missing)


def whose_turn(match: Match, event: Json, section: str) -> int:
    due = match.deal.turns[0].seat
    if match.seating.seat(event, due) != due:
        raise refusal("table.not_your_turn", section, player=match.seating.players[due])
    return due


def bet(match: Match, event: Json) -> Match:
    """A check, a call, or a raise by so many chips above the call."""
    chips, seat = match.chips, whose_turn(match, event, CHIPS_TURN)
    assert chips  # without them nobody has a turn to bet
    owed, stack = chips.to_call(seat), chips.stacks[seat]
    extra = fields.integer(event, "chips", 1, MOST_CHIPS * 10) if event["type"] == "raise" else 0
    if owed > stack:
        raise refusal("scracker.must_fold", BETTING, owed=owed, stack=stack)
    if owed and event["type"] == "check":
        raise refusal("scracker.must_call", CHIPS_TURN, owed=owed)
    if owed + extra > stack:
        raise refusal("scracker.no_loans", BETTING, most=stack - owed)
    turns = match.deal.turns[1:]
    if extra:
        # Everyone else must answer, but those who have exchanged do not exchange again.
        others = set(match.deal.playing) - {seat}
        turns = tuple(
            turn
            for other in match.seating.clockwise(seat)
            for turn in (Turn(other, "bet"), Turn(other, "exchange"))
            if turn in turns or (turn.action == "bet" and other in others)
        )
    match = replace(match, chips=chips.bet(seat, owed + extra))
    return _go_on(changed(match, last_caller=seat), turns)


def fold(match: Match, event: Json) -> Match:
    deal, seat = match.deal, whose_turn(match, event, CHIPS_TURN)
    match = changed(
        match,
        playing=tuple(other for other in deal.playing if other != seat),
        hands=put(deal.hands, seat, ()),
        discards=deal.discards + deal.hands[seat],
        folded=(*deal.folded, (seat, deal.hands[seat])),
    )
    if len(match.deal.playing) == 1:
        return close_deal(match, match.deal.playing)
    return _go_on(match, tuple(turn for turn in deal.turns if turn.seat != seat))


def dice_due(deal: Deal) -> int:
    return max(FIRST_DICE, len(deal.dice) + 1)


def _go_on(match: Match, turns: tuple[Turn, ...]) -> Match:
    match = changed(match, turns=turns)
    if turns:
        return match
    deal = match.deal
    chips = match.chips and match.chips.new_round()
    match = changed(replace(match, chips=chips), deck=deal.deck + deal.discards, discards=())
    if len(deal.dice) < DICE:
        return _next_round(match)
    first = deal.playing[0] if deal.last_caller is None else deal.last_caller
    order = (seat for seat in match.seating.clockwise(first) if seat in deal.playing)
    return changed(match, turns=tuple(Turn(seat, "words") for seat in order), phase="score")


def _next_round(match: Match) -> Match:
    seed = match.seating.seed
    if seed is None:
        return match
    dice = (match.box.throw(die, seed, len(match.results)) for die in range(dice_due(match.deal)))
    return _begin_round(match, tuple(dice))


def _begin_round(match: Match, dice: tuple[str, ...]) -> Match:
    due = {"bet": match.chips is not None, "exchange": match.seating.dealt and len(dice) < DICE}
    turns = tuple(
        turn
        for seat in match.deal.playing
        for turn in (Turn(seat, "bet"), Turn(seat, "exchange"))
        if due[turn.action]
    )
    return _go_on(changed(match, dice=dice), turns)
