"""Parameters of messages that read differently in each language."""

from collections.abc import Callable

from lexicon.support.fields import show_day
from lexicon.support.messages import Language, Message, Surface, number
from rules.words import Ruleset


class Worded(Message):
    def __init__(self, words: Callable[[Language], str]) -> None:
        super().__init__("")
        self._words = words

    def text(self, language: Language, surface: Surface = "page") -> str:
        return self._words(language)


def counted(value: int) -> Message:
    return Worded(lambda language: number(value, language))


def title_of(ruleset: Ruleset) -> Message:
    return Worded(ruleset.title.__getitem__)


def day_of(stored: str) -> Message:
    return Worded(lambda language: show_day(stored, language))
