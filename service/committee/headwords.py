"""Whether a ruling can do what its author means. Ask before storing it, as it is never erased."""

from lexicon.describe import describe_class
from lexicon.features import Features
from lexicon.lexemes import Lexeme
from lexicon.support.errors import SlovoError
from lexicon.support.messages import LANGUAGES, Message
from rules.words import DEFAULT, Ruleset
from rules.words.rulings import Ruling
from service.judge import Judge


def check_spelling(ruleset: Ruleset, ruling: Ruling) -> None:
    """No committee can admit a form that the tiles cannot lay."""
    if ruling.scope == "form" and ruleset.misspelling(ruling.word) and ruling.decision == "admit":
        raise SlovoError("rulings.cannot_be_laid", word=ruling.word, ruleset=ruleset.id)


def check_headword(
    judge: Judge, ruling: Ruling, rules: Ruleset | str = DEFAULT, *, homonym: bool = False
) -> None:
    """A class and a gender must be the headword's own, unless a `homonym` is being admitted.

    A headword that no source has needs its word class, and a noun its gender, to get forms.
    """
    if ruling.scope == "form":
        return
    readings = judge.check(ruling.word, rules).readings
    known = [*judge.lexemes(ruling.word), *judge.lexemes(ruling.word.title())]
    if ruling.decision == "admit":  # a surname says nothing of the word that is spelt like it
        known = [lexeme for lexeme in known if not lexeme.is_only_named]
    classes = {lexeme.word_class for lexeme in known if lexeme.lemma.lower() == ruling.word}
    if ruling.decision == "ban":  # it reaches names, and headwords that only a ruling knows
        kinds = [_kind(one) for one in known if one.lemma.lower() == ruling.word]
        kinds += [_kind(one.analysis.features) for one in readings if one.lemma == ruling.word]
        classes |= {kind.word_class for kind in kinds}
        _check_kind(ruling, kinds)
    elif not homonym:
        kinds = [_kind(one) for one in known if one.lemma == ruling.word]
        _check_kind(ruling, [kind for kind in kinds if kind.word_class != "unclassified"])
    if ruling.word_class == "noun" and not ruling.gender and "noun" not in classes:
        raise SlovoError("rulings.needs_gender", word=ruling.word)
    if classes or ruling.word_class:
        return
    others = (reading.lemma for reading in readings if reading.lemma.lower() != ruling.word)
    if lemmas := ", ".join(dict.fromkeys(others)):
        raise SlovoError("rulings.not_a_headword", word=ruling.word, lemmas=lemmas)
    raise SlovoError("rulings.needs_class", word=ruling.word)


def _kind(word: Lexeme | Features) -> Features:
    return Features(word.word_class, word.gender if word.word_class == "noun" else "")


def _check_kind(ruling: Ruling, kinds: list[Features]) -> None:
    """A ruling that fits no known headword would ban nothing, or invent a paradigm."""
    if kinds and not any(
        ruling.word_class in ("", kind.word_class) and ruling.gender in ("", kind.gender)
        for kind in kinds
    ):
        named = {
            language: "; ".join(describe_class(kind, language) for kind in dict.fromkeys(kinds))
            for language in LANGUAGES
        }
        known = Message("rulings.worded", **named)
        raise SlovoError(f"rulings.other_kind_{ruling.decision}", word=ruling.word, known=known)
