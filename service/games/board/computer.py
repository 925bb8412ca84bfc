"""The computer's seat: what it does when the game waits for it."""

from functools import cache

from rules.games.board.challenges import challengeable_words
from rules.games.board.state import State
from rules.games.referee import Json
from rules.games.search.opponent import Position, choose_move
from rules.games.search.vocabulary import beginner_knows
from rules.words import Decider
from rules.words.vulgar import may_be_rude
from service.games.board.words import words_of
from service.judge import Judge


def computer_move(state: State, judge: Judge) -> Json:
    """It challenges a person's wrong word. Otherwise it takes its turn, or lets the game end."""
    settings = state.settings
    decider, valid, is_barred, _ = words_of(settings, judge)
    if _sees_wrong_word(state, decider):
        return {"type": "challenge", "by": settings.computer_seat}
    if not state.in_play:
        return {"type": "end"}
    if settings.computer == "beginner":
        is_barred = cache(lambda word: may_be_rude(*decider.decide([word])))
    is_uncommon = cache(lambda word: not beginner_knows(*decider.decide([word])))
    position = Position.of(state)
    return choose_move(position, settings.computer, valid, is_uncommon, is_barred=is_barred)


def _sees_wrong_word(state: State, decider: Decider) -> bool:
    last = state.last
    if not last or last.challenged or state.sheet[last.row].seat == state.settings.computer_seat:
        return False
    for verdict in decider.decide(challengeable_words(state)):
        decision = verdict.provisional and state.decisions.get(verdict.form)
        if (decision or verdict.likely) == "invalid":
            return True
    return False
