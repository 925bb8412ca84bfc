"""Scracker's moves in words, which never name a card of a hidden hand."""

from lexicon.support.messages import Message
from rules.games.history import Step
from rules.games.scracker.match import Match
from rules.games.scracker.referee import Scracker, laid
from rules.games.scracker.six import Six
from rules.games.scracker.words import voted, words_in


def describe(step: Step[Scracker]) -> Message:
    event, state = step.events[0], step.before
    match step.type:
        case "throw":
            return Message("scracker.move_throw", dice=" ".join(event["dice"]).upper())
        case "exchange" if state.seating.dealt:
            count = len(event.get("cards", ()))
            return Message("scracker.move_cards" if count else "scracker.move_keep", count=count)
        case "raise":
            return Message("scracker.move_raise", count=event["chips"])
        case "words" if words := words_in(event):
            spelled = ", ".join(word.spelling.upper() for word in words)
            return Message("scracker.move_words", words=spelled)
        case "words":
            return Message("scracker.no_word")
        case "vote":
            word = voted(laid(state), event, len(state.seating.players)).spelling.upper()
            return Message(
                "scracker.move_vote", word=word, ayes=event["for"], noes=event["against"]
            )
    return Message(f"scracker.move_{step.type}")


def warning(step: Step[Scracker]) -> Message | None:
    state = step.before
    if isinstance(state, Six) and step.type == "pass" and step.after.over:
        return Message("scracker.warn_last_pass")
    if isinstance(state, Match) and step.type == "fold" and state.chips:
        free = not state.chips.to_call(state.deal.turns[0].seat)
        return Message("scracker.warn_free_fold") if free else None
    return None
