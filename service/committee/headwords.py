"""Whether a ruling can do what its author means. Ask before storing it, as it is never erased."""

from lexicon.support.errors import SlovoError
from rules.words import Ruleset
from rules.words.rulings import Ruling
from service.judge import Judge


def check_spelling(ruleset: Ruleset, ruling: Ruling) -> None:
    """No committee can admit a form that the tiles cannot lay."""
    if ruling.scope == "form" and ruleset.misspelling(ruling.word) and ruling.decision == "admit":
        raise SlovoError("rulings.cannot_be_laid", word=ruling.word, ruleset=ruleset.id)


def check_headword(judge: Judge, ruling: Ruling) -> None:
    """A headword that no source has needs its word class, and a noun its gender, to get forms."""
    if ruling.scope == "form":
        return
    readings = judge.check(ruling.word).readings
    known = [*judge.lexemes(ruling.word), *judge.lexemes(ruling.word.title())]
    classes = {lexeme.word_class for lexeme in known if lexeme.lemma.lower() == ruling.word}
    if ruling.word_class == "noun" and not ruling.gender and "noun" not in classes:
        raise SlovoError("rulings.needs_gender", word=ruling.word)
    if classes or ruling.word_class:
        return
    if lemmas := ", ".join(dict.fromkeys(reading.lemma for reading in readings)):
        raise SlovoError("rulings.not_a_headword", word=ruling.word, lemmas=lemmas)
    raise SlovoError("rulings.needs_class", word=ruling.word)
