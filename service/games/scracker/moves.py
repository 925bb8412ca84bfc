"""Scracker's moves in words, which never name a card of a hidden hand."""

from collections.abc import Sequence

from lexicon.support.messages import Message
from rules.games.history import Step
from rules.games.scracker.match import Match
from rules.games.scracker.referee import Scracker, laid
from rules.games.scracker.six import Six
from rules.games.scracker.words import voted_spelling, words_in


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
            word = voted_spelling(laid(state), event).upper()
            return Message(
                "scracker.move_vote", word=word, ayes=event["for"], noes=event["against"]
            )
    return Message(f"scracker.move_{step.type}")


def touches_others(step: Step[Scracker], later: Sequence[Step[Scracker]]) -> bool:
    """Whether taking the move back would change a vote, or another player's cards or turn."""
    state = step.before
    if isinstance(state, Six):
        # An exchange has shown its player the deck's next cards, and has ended the others' passes.
        lasting = step.type == "exchange" and (state.seating.dealt or bool(state.passed))
        return lasting or bool(later)
    votes = (each for each in later if each.type == "vote")
    spellings = {word.spelling for word in words_in(step.events[0])}
    return any(voted_spelling(laid(vote.before), vote.events[0]) in spellings for vote in votes)


def warning(step: Step[Scracker]) -> Message | None:
    state = step.before
    if isinstance(state, Six) and step.type == "pass" and step.after.over:
        return Message("scracker.warn_last_pass")
    if isinstance(state, Match) and step.type == "fold" and state.chips:
        free = not state.chips.to_call(state.deal.turns[0].seat)
        return Message("scracker.warn_free_fold") if free else None
    return None
