"""What the word list adds to Scracker: advice on a word, and the best word in a hand."""

from collections.abc import Sequence
from functools import cache

from lexicon.support.messages import LANGUAGES, Language
from rules.games.referee import Json
from rules.games.scracker.box import Box, Cards
from rules.games.scracker.search import best_of, spellings
from service.judge import Judge, wording

RULES = "scracker"


def on(word: str, judge: Judge) -> Json:
    """The verdict to store, already in words, so that it reads the same after any rebuild."""
    verdict = judge.check(word, RULES)

    def reason(language: Language) -> str:
        if verdict.unsure:
            return wording.grounds(verdict, language)
        # That any common word counts need not be said again under each one.
        valid = verdict.verdict == "valid"
        why = (wording.authority if valid else wording.reason)(verdict, language)
        return " – ".join(filter(None, (wording.reading(verdict, language), why)))

    kept = ("verdict", "likely", "evidence", "rule", "basis", "edition", "provisional")
    return {
        **{name: getattr(verdict, name) for name in kept},
        "words": {language: reason(language) for language in LANGUAGES},
    }


def on_best(word: str, judge: Judge) -> Json:
    """Which form of which headword it is, as the best word is often one that nobody knows."""
    verdict = judge.check(word, RULES)
    return {"words": {language: wording.reading(verdict, language) for language in LANGUAGES}}


def best_words(
    hands: Sequence[Cards], dice: Sequence[str], box: Box, judge: Judge
) -> list[str | None]:
    """For each hand, the valid word with the most points, if there is one."""
    decider = judge.decider(RULES)
    may_begin = cache(decider.may_begin)

    def best(hand: Cards) -> str | None:
        verdicts = decider.decide_all({*spellings((*hand, *dice), may_begin)})
        return best_of((one.form for one in verdicts if one.verdict == "valid"), hand, box)

    return [best(hand) if hand else None for hand in hands]
