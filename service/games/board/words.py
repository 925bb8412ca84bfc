"""A game's words, as the searches need them."""

from typing import NamedTuple

from lexicon.search.automaton import Automaton
from rules.games.board.settings import BoardSettings
from rules.words import Decider
from service.games.automata import automaton
from service.games.board.verdicts import rules_of
from service.judge import Judge


class GameWords(NamedTuple):
    decider: Decider
    valid: Automaton


def words_of(settings: BoardSettings, judge: Judge) -> GameWords:
    decider, has_ch = judge.decider(rules_of(settings)), "ch" in settings.tiles.points
    most_letters = settings.layout.size + settings.tiles.counts.get("ch", 0)
    most_letters += settings.tiles.blanks * has_ch
    return GameWords(decider, automaton(judge, decider, most_letters, ch_is_one=has_ch))


def prepare(settings: BoardSettings, judge: Judge) -> None:
    words_of(settings, judge)
