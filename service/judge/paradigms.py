"""A headword's forms with what each ruleset makes of them: those known, or else by analogy."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lexicon.alphabet import normalise
from lexicon.entries import Entry
from lexicon.features import Derivation, Gender, WordClass, grammar_order
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.derivation import derive
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Analysis, Lexeme, Tag
from lexicon.outcomes import Answer
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from rules.words import Ruleset
from service.judge import Judge

MAX_LENGTH = 60
_REFLEXIVE = re.compile(r"\s+s[ei]$")


class Standing(NamedTuple):
    """What one ruleset makes of a form."""

    ruleset: str
    verdict: Answer
    through: str = ""  # another headword, if only its form is playable: ženu, from hnát


class Line(NamedTuple):
    form: str
    tags: tuple[Tag, ...]
    standings: tuple[Standing, ...]


class JudgedParadigm(NamedTuple):
    """The paradigm of one word, joined from all the sources that have it."""

    lexeme: Lexeme
    sources: tuple[str, ...]
    lines: list[Line]


class Found(NamedTuple):
    lexemes: list[Lexeme]
    derived: list[Lexeme]
    notes: list[Message]
    supposed: bool = False  # no source has the headword


def find_headword(
    judge: Judge,
    typed: str,
    rulesets: Sequence[Ruleset],
    word_class: WordClass | None,
    gender: Gender,
) -> Found:
    """The words to show for what the user typed, which may be a form or an unknown word."""
    word = _REFLEXIVE.sub("", normalise(typed))
    if len(word) > MAX_LENGTH:
        raise SlovoError("inflect.too_long", limit=MAX_LENGTH)
    if not word.isalpha():
        raise SlovoError("inflect.not_a_word", word=repr(typed)[1:-1])
    if gender and word_class not in (None, "noun"):
        raise SlovoError("inflect.gender_of_noun")
    word_class = "noun" if gender else word_class
    spellings = [word, word.capitalize()][:: -1 if typed.strip().istitle() else 1]
    for lemma in (*spellings, modern_infinitive(word)):
        of_class = word_class if lemma in spellings else word_class or "verb"
        if lemma in spellings or of_class == "verb":
            found = _in_family(judge.lexemes(lemma, rulesets), lemma, of_class, gender)
            # A surname is no answer to one who asks for the word that is spelt like it.
            is_meant = lemma == spellings[0] and not word_class
            if any(is_meant or not lexeme.is_only_named for lexeme in found.lexemes):
                return found
    checked = (judge.check(word, ruleset) for ruleset in rulesets if not word_class)
    readings = (reading for verdict in checked for reading in verdict.readings)
    if lemma := next((each.lemma for each in readings if each.lemma.lower() != word), ""):
        found = _in_family(judge.lexemes(lemma, rulesets), lemma, None, "")
        return found._replace(notes=[Message("inflect.a_form", word=word, lemma=lemma)])
    return _by_analogy(judge, word, word_class, gender)


def _in_family(
    family: list[Lexeme], lemma: str, word_class: WordClass | None, gender: Gender
) -> Found:
    own = [
        lexeme
        for lexeme in family
        if lexeme.lemma == lemma
        and word_class in (None, lexeme.word_class)
        and gender in ("", lexeme.gender)
    ]
    return Found(own, [lexeme for lexeme in family if lexeme.lemma != lemma], [])


def _by_analogy(judge: Judge, word: str, word_class: WordClass | None, gender: Gender) -> Found:
    notes = [Message("inflect.supposed", word=word)]
    assumed = not word_class or (word_class == "noun" and not gender)
    if not word_class:
        guesses = judge.guesses(word, limit=10)
        itself = (word, modern_infinitive(word))
        word_class = next(
            (guess.word_class for guess in guesses if guess.headword in itself), "noun"
        )
    analogies = Analogies.load(judge.edition.asset("analogies"))
    lexeme = inflect(Entry(word, word_class, gender=gender), analogies)
    if assumed:
        notes.append(Message("inflect.assumed"))
    return Found([lexeme], list(derive(lexeme)), notes, supposed=True)


def judged_paradigms(
    judge: Judge, lexemes: Sequence[Lexeme], rulesets: Sequence[Ruleset], supposed: bool
) -> list[JudgedParadigm]:
    words: dict[tuple[str, WordClass, Gender, Derivation], list[Lexeme]] = {}
    for lexeme in lexemes:
        key = lexeme.lemma, lexeme.word_class, lexeme.gender, lexeme.traits.derivation
        words.setdefault(key, []).append(lexeme)
    return [_judged(judge, alike, rulesets, supposed) for alike in words.values()]


def _judged(
    judge: Judge, alike: list[Lexeme], rulesets: Sequence[Ruleset], supposed: bool
) -> JudgedParadigm:
    analyses: dict[str, list[Analysis]] = {}
    for lexeme in alike:
        for form, tag in lexeme.paradigm.forms():
            analyses.setdefault(form, []).append(Analysis(lexeme.traits, tag))
    columns = [
        _by_rules_alone(analyses, ruleset)
        if supposed
        else _verdicts(judge, analyses, alike[0], ruleset)
        for ruleset in rulesets
    ]
    lines = []
    for (form, its_own), *standings in zip(analyses.items(), *columns, strict=True):
        tags = [each.tag._replace(strength=each.strength) for each in its_own]
        tags.sort(key=lambda tag: grammar_order(tag.features))
        # Clipped forms such as byls are in the edition mostly to be refused.
        whole = [tag for tag in tags if not tag.features.clipping]
        if whole or any(each.verdict == "valid" for each in standings):
            lines.append(Line(form, tuple(whole or tags), tuple(standings)))
    lines.sort(key=lambda line: (line.form != alike[0].lemma, grammar_order(line.tags[0].features)))
    sources = dict.fromkeys(source for lexeme in alike for source in lexeme.traits.sources)
    return JudgedParadigm(alike[0], tuple(sources), lines)


def _by_rules_alone(analyses: dict[str, list[Analysis]], ruleset: Ruleset) -> list[Standing]:
    """What would hold if the headword were found."""
    outcomes = (
        ruleset.outcome(form, map(ruleset.judge, its_own)) for form, its_own in analyses.items()
    )
    return [Standing(ruleset.id, outcome.verdict) for outcome in outcomes]


def _verdicts(
    judge: Judge, analyses: dict[str, list[Analysis]], lexeme: Lexeme, ruleset: Ruleset
) -> list[Standing]:
    standings = []
    for verdict in judge.check_many(analyses, ruleset):
        own = ruleset.outcome(verdict.form, map(ruleset.judge, analyses[verdict.word])).verdict
        borrowed = verdict.verdict == "valid" != own and verdict.lemma != lexeme.lemma
        standings.append(Standing(ruleset.id, verdict.verdict, verdict.lemma if borrowed else ""))
    return standings
