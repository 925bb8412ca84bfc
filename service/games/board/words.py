"""A game's words, as the searches need them."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from lexicon.search.automaton import Automaton
from rules.games.board.settings import BoardSettings
from rules.words import Decider, is_common, is_vulgar
from service.games.automata import automaton
from service.games.board.verdicts import rules_of
from service.judge import Judge

WORDS_REMEMBERED = 100_000


class GameWords(NamedTuple):
    decider: Decider
    valid: Automaton
    is_barred: Callable[[str], bool]  # valid, but not to be offered in this game
    is_uncommon: Callable[[str], bool]  # valid, but not one that a pupil knows; so is a barred word


def words_of(settings: BoardSettings, judge: Judge) -> GameWords:
    decider, has_ch = judge.decider(rules_of(settings)), "ch" in settings.tiles.points
    most_letters = settings.layout.size + settings.tiles.counts.get("ch", 0)
    most_letters += settings.tiles.blanks * has_ch

    @lru_cache(WORDS_REMEMBERED)
    def is_barred(word: str) -> bool:
        return not settings.vulgar and is_vulgar(*decider.decide([word]))

    @lru_cache(WORDS_REMEMBERED)
    def is_uncommon(word: str) -> bool:
        return not is_common(*decider.decide([word]))

    valid = automaton(judge, decider, most_letters, ch_is_one=has_ch)
    return GameWords(decider, valid, is_barred, is_uncommon)


def prepare(settings: BoardSettings, judge: Judge) -> None:
    words_of(settings, judge)
