"""What the word list adds to Scracker: advice on a word."""

from lexicon.support.messages import LANGUAGES, Language
from rules.games.referee import Json
from service.judge import Judge
from service.judge.wording import WordedVerdict

RULES = "scracker"


def on(word: str, judge: Judge) -> Json:
    """The verdict to store, already in words, so that it reads the same after any rebuild."""
    verdict = judge.check(word, RULES)

    def reason(language: Language) -> str:
        worded = WordedVerdict(verdict, language)
        if verdict.unsure:
            return worded.grounds
        # That any common word counts need not be said again under each one.
        return " – ".join(filter(None, (worded.summary, worded.authority)))

    kept = ("verdict", "likely", "evidence", "rule", "basis", "edition", "provisional")
    return {
        **{name: getattr(verdict, name) for name in kept},
        "words": {language: reason(language) for language in LANGUAGES},
    }


def on_best(word: str, judge: Judge) -> Json:
    """Which form of which headword it is, as the best word is often one that nobody knows."""
    verdict = judge.check(word, RULES)
    return {"words": {language: WordedVerdict(verdict, language).reading for language in LANGUAGES}}
