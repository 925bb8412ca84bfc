"""What the word list adds to Scracker: advice on a word, and the best word in a hand."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from lexicon.messages import LANGUAGES, Language
from rules.games.referee import Json
from rules.games.scracker.box import Box, Cards
from rules.games.scracker.search import best_of, can_spell, spellings

if TYPE_CHECKING:
    from service.judge import Judge

RULES = "scracker"


def on(word: str, judge: "Judge") -> Json:
    """The verdict to store, already in words, so that it reads the same after any rebuild."""
    from service.judge import wording  # here, as most moves need no judge

    verdict = judge.check(word, RULES)

    def reason(language: Language) -> str:
        # That any common word counts need not be said again under each one.
        valid = verdict.verdict == "valid"
        why = (wording.authority if valid else wording.reason)(verdict, language)
        return " – ".join(filter(None, (wording.reading(verdict, language), why)))

    kept = ("verdict", "rule", "basis", "edition", "provisional")
    return {
        **{name: getattr(verdict, name) for name in kept},
        "words": {language: reason(language) for language in LANGUAGES},
    }


def best_words(
    hands: Sequence[Cards], dice: Sequence[str], box: Box, judge: "Judge"
) -> list[str | None]:
    """For each hand, the valid word with the most points, if there is one."""
    bench = judge.bench(RULES)
    begins_a_word = cache(judge.edition.has_prefix)
    # Rulings, fetched pages and closed lists may hold words that the edition lacks.
    others = bench.amended_forms()
    for length in bench.covering:
        others.update(bench.valid_words(range(length, length + 1)))

    def best(hand: Cards) -> str | None:
        pieces = (*hand, *dice)
        candidates = {*spellings(pieces, begins_a_word)}
        candidates.update(word for word in others if can_spell(word, pieces))
        verdicts = bench.decide_all(candidates)
        return best_of((one.form for one in verdicts if one.verdict == "valid"), hand, box)

    return [best(hand) if hand else None for hand in hands]
