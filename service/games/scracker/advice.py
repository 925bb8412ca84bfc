"""What the word list adds to Scracker: advice on a word, and the best word in a hand."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from lexicon.messages import LANGUAGES, Language, text
from rules.games.referee import Json
from rules.games.scracker.box import Box, Cards
from rules.games.scracker.search import best_of, can_spell, spellings

if TYPE_CHECKING:
    from service.judge import Judge

RULES = "scracker"


def on(word: str, judge: "Judge") -> Json:
    """The verdict to store, already in words, so that it reads the same after any rebuild."""
    verdict = judge.check(word, RULES)
    given = {language: verdict.to_dict(language) for language in LANGUAGES}
    kept = ("verdict", "rule", "basis", "edition", "provisional")
    return {
        **{name: given["en"][name] for name in kept},
        "words": {language: _reason(given[language], language) for language in LANGUAGES},
    }


def _reason(given: Json, language: Language) -> str:
    reason = text("scracker.advice", language, **given)
    if not given["readings"]:
        return reason
    return text("scracker.advice_reading", language, **given["readings"][0], reason=reason)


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
