"""The best word in a hand of Scracker."""

from collections.abc import Sequence

from lexicon.search.automaton import NOWHERE, Automaton
from rules.games.scracker.box import DICE, Box, Cards
from rules.games.scracker.match import HAND
from rules.games.scracker.search import best_of, spellings
from service.games.automata import automaton
from service.games.scracker.advice import RULES
from service.judge import Judge


def best_words(
    hands: Sequence[Cards], dice: Sequence[str], box: Box, judge: Judge
) -> list[str | None]:
    """For each hand, the valid word with the most points, if there is one."""
    valid = _valid_words(box, judge)

    def best(hand: Cards) -> str | None:
        spelt = spellings((*hand, *dice), lambda start: valid.walk(start) != NOWHERE)
        return best_of(filter(valid.holds, spelt), hand, box)

    return [best(hand) if hand else None for hand in hands]


def prepare(box: Box, judge: Judge) -> None:
    _valid_words(box, judge)


def _valid_words(box: Box, judge: Judge) -> Automaton:
    most_letters = HAND + DICE + box.deck.count("CH")
    return automaton(judge, judge.decider(RULES), most_letters, ch_is_one=False)
