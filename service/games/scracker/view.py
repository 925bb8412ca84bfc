"""What a viewer may see of a game of Scracker."""

from collections.abc import Sequence

from lexicon.support.messages import Language, text
from rules.games.referee import Json
from rules.games.scracker.box import DICE, Box, without
from rules.games.scracker.match import HAND, Match, Result, Shown
from rules.games.scracker.referee import Scracker
from rules.games.scracker.rounds import dice_due
from rules.games.scracker.six import SIZE, Six
from rules.games.scracker.words import Word
from service.games.kinds import Viewer
from service.judge.headlines import Headline


def sheet(state: Scracker, viewer: Viewer) -> Json:
    box = state.box
    return {
        "phase": state.phase,
        "turn": state.turn,
        "points": box.points,
        "cards": list(dict.fromkeys(box.deck)),
        "faces": box.faces,
        **(_six(state, viewer) if isinstance(state, Six) else _match(state, viewer)),
    }


def _match(match: Match, viewer: Viewer) -> Json:
    deal, chips = match.deal, match.chips
    seats = [
        {
            "folded": seat in dict(deal.folded),
            "out": seat not in deal.playing and seat not in dict(deal.folded),
            "holds": len(deal.hands[seat]),
            "hand": (deal.hands[seat] or None) if seat == viewer.seat else None,
            "shown": _shown(deal.shown[seat], match.box, viewer.language),
            "may_lay": match.may_lay(seat),
            "stake": chips and chips.stakes[seat],
        }
        for seat in match.seating.seats
    ]
    return {
        "variant": match.variant,
        "target": None if chips else match.target,
        "deal": len(match.results) + (not deal.closed),
        "closed": deal.closed,
        "dealer": deal.dealer,
        "next_dealer": match.next_dealer if match.phase == "deal" else None,
        "dice": _padded(deal.dice, DICE),
        "dice_due": dice_due(deal) - len(deal.dice),
        "hand_size": HAND,
        "deck": len(deal.deck) if match.seating.dealt else None,
        "seats": seats,
        "rejected": [_word(word, viewer.language) for word in deal.rejected],
        "chips": chips
        and {
            "pot": chips.pot,
            "ante": chips.ante,
            "to_call": 0 if match.turn is None else chips.to_call(match.turn),
            "next_antes": [match.next_antes[0], match.next_antes[-1]] if deal.closed else None,
        },
        "results": [_result(result, viewer) for result in match.results],
    }


def _result(result: Result, viewer: Viewer) -> Json:
    def best(seat: int) -> Json | None:
        # A hand that was folded, or that won unseen, stays its player's secret.
        known = result.best and (result.shown[seat] or seat == viewer.seat)
        found = result.best[seat] if known else None
        return _best(found, result.shown[seat], viewer.language) if found else None

    return {
        "words": [shown and shown.word and shown.word.spelling for shown in result.shown],
        "points": [shown and shown.points for shown in result.shown],
        "winners": result.winners,
        "winnings": result.winnings,
        "best": [best(seat) for seat in range(len(result.shown))],
    }


def _best(best: Shown, laid: Shown | None, language: Language) -> Json:
    word = best.word and best.word.spelling
    unbeaten = laid and laid.word and laid.points >= best.points
    key = "unbeaten" if unbeaten else "best" if word else "no_best"
    worded = text(f"scracker.{key}", language, word=(word or "").upper(), points=best.points)
    reading = _word(best.word, language)["advice"] if best.word and not unbeaten else ""
    worded = " – ".join(filter(None, (worded, reading)))
    return {"word": word, "points": best.points, "text": worded}


def _shown(shown: Shown | None, box: Box, language: Language) -> Json | None:
    if shown is None:
        return None
    word = shown.word
    unused = without(shown.hand, word.cards if word else ())
    sums = _added(word.pieces, box) if word else "0"
    return {
        "hand": shown.hand,
        "word": word and _word(word, language),
        "unused": unused,
        "points": shown.points,
        "arithmetic": "".join((sums, *(f" - {box.points[card]}" for card in unused))),
    }


def _six(six: Six, viewer: Viewer) -> Json:
    # Passing cards in secret would mean nothing if the hands lay open.
    hidden = six.exchanges == "secret"
    seats = [
        {
            "holds": len(hand),
            "hand": hand if six.seating.dealt and (not hidden or seat == viewer.seat) else None,
            "offered": len(six.received[seat]),
            "received": six.received[seat] if seat == viewer.seat else None,
            "passed": seat in six.passed,
            "words": [[one.word.spelling, one.points] for one in six.scored if one.seat == seat],
        }
        for seat, hand in enumerate(six.hands)
    ]
    return {
        "variant": "six",
        "speed": six.speed,
        "exchange": six.exchanges,
        "dice_points": six.dice_points,
        "dice": [die or None for die in six.dice],
        "dice_due": six.dice.count(""),
        "hand_size": SIZE,
        "deck": len(six.deck) if six.seating.dealt else None,
        "pile": six.pile,
        "seats": seats,
        "laid": [
            {
                "word": _word(word, viewer.language),
                "points": six.points(word),
                "arithmetic": _added(six.counted(word), six.box),
            }
            for word in six.laid
        ],
        "rejected": [_word(word, viewer.language) for word in six.rejected],
    }


def _word(word: Word, language: Language) -> Json:
    stored = word.advice.get
    said = Headline(
        stored("verdict", "unknown"), stored("likely", ""), stored("provisional", False)
    )
    return {
        "spelling": word.spelling,
        "pieces": word.pieces,
        "verdict": said.verdict,
        "likely": said.likely or None,
        "provisional": said.provisional,
        "answer": said.answer,
        "marked": said.marked,
        "advice": word.advice.get("words", {}).get(language, ""),
        "vote": word.vote,
        "stands": word.stands,
    }


def _added(pieces: Sequence[str], box: Box) -> str:
    return " + ".join(str(box.points[piece]) for piece in pieces) or "0"


def _padded(dice: Sequence[str], count: int) -> list[str | None]:
    return [*dice, *[None] * (count - len(dice))]
