"""The degrees that MorfFlex alone gives: štěbetavější, hněději.

It grades nearly every adjective and adverb, so they are doubtful, and serve only to name the word.
Those of a merged word are a derivative of it, which the edition need not spell out.
"""

from collections.abc import Iterator
from functools import cache

from lexicon.features import Features, WordClass
from lexicon.inflection.expansion import expand
from lexicon.inflection.inflector import comparatives
from lexicon.lexemes import Lexeme, Paradigm, Pattern, Tag
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import union, with_negation, with_traits
from scrapers.morfflex import SOURCE, MorfFlex, Word, plain

_GRADED = ("adjective", "adverb")


def missing_degrees(merged: MergedLexemes, morfflex: MorfFlex) -> Iterator[Lexeme]:
    """The comparative of each word that has none yet."""
    seen: set[str] = set()  # hezce and hezky share theirs
    for lexeme in merged:
        if lexeme.word_class not in _GRADED or not _may_lack_degrees(lexeme):
            continue
        found = (_degrees(lexeme, word, morfflex) for word in morfflex.words(lexeme.lemma))
        made = next(filter(None, found), None)
        if made and made.lemma not in seen and not merged.homonyms(made.lemma):
            seen.add(made.lemma)
            yield with_traits(made, sources=(SOURCE,), strength="doubtful", derivation="degree")


def with_degrees(lexeme: Lexeme, word: Word, morfflex: MorfFlex) -> Lexeme:
    """For a word that is not spelled out anyway, so its own pattern can hold them."""
    degrees = _degrees(lexeme, word, morfflex) if lexeme.word_class in _GRADED else None
    return lexeme._replace(paradigm=union(lexeme.paradigm, degrees.paradigm)) if degrees else lexeme


def _may_lack_degrees(lexeme: Lexeme) -> bool:
    traits = lexeme.traits
    is_gradable = traits.derivation != "possessive" and SOURCE in traits.sources
    return is_gradable and not _is_graded(lexeme.paradigm.pattern)


def _degrees(lexeme: Lexeme, word: Word, morfflex: MorfFlex) -> Lexeme | None:
    """Our rules spell the comparative, and MorfFlex confirms it."""
    lemma, word_class = lexeme[:2]
    if word.entry.word_class != word_class:
        return None
    cut, endings = morfflex.endings(word)
    for form in comparatives(lemma, word_class) if _has_comparative(endings) else ():
        if plain(form[len(lemma) - cut :]) in endings:
            paradigm = Paradigm(form[:-1], _pattern(word_class, form[-1]))
            degrees = Lexeme(form, word_class, "", paradigm, lexeme.traits, lemma)
            return degrees if lemma.startswith("ne") else with_negation(degrees)
    return None


@cache
def _pattern(word_class: WordClass, ending: str) -> Pattern:
    """Of every comparative with this last letter, and of its superlative."""
    forms = expand(f"š{ending}", Features(word_class, degree=2), "")
    stem, pattern = Paradigm.of((form, Tag(features, "doubtful")) for form, features in forms)
    return Pattern(slot._replace(ending=stem[1:] + slot.ending) for slot in pattern.slots)


@cache
def _has_comparative(endings: frozenset[str]) -> bool:
    """A quick test, which spares most words the spelling of theirs."""
    return any(ending.endswith(("si", "ciho", "ji")) for ending in endings)


@cache
def _is_graded(pattern: Pattern) -> bool:
    return any(tag.features.degree > 1 for slot in pattern.slots for tag in slot.tags)
