"""Words in ne- that are words of their own, though the sources file them under another: nelze."""

from collections.abc import Collection

from lexicon.lexemes import Lexeme, Paradigm, Tag
from scrapers import majka, morfflex
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import affirmative_positive, retag, with_traits

_UNINFLECTED = ("adverb", "particle")


def add_negative_headwords(merged: MergedLexemes, negated_singly: Collection[str]) -> None:
    """`negated_singly` has the uninflected words that hunspell negates one by one, not by rule."""
    for word in negated_singly:
        if word.endswith("ě") and not merged.homonyms("ne" + word):
            continue  # the line is a transgressive's: sedě
        for lexeme in merged.homonyms(word):
            if lexeme.word_class in _UNINFLECTED and not lexeme.base and _is_sound(lexeme):
                _add(merged, _negative(lexeme))
    for adjective in merged:
        if adjective.word_class != "adjective" or adjective.base or adjective.lemma[:2] != "ne":
            continue
        if not _is_sound(adjective):
            adjective = _witnessed(adjective, merged)
            merged.put(adjective)
        if _is_sound(adjective):
            _add_adverb(merged, adjective)


def _witnessed(adjective: Lexeme, merged: MergedLexemes) -> Lexeme:
    """MorfFlex lists no mere negation, and Majka has the same forms under smírný: that is two."""
    affirmative = merged.find(adjective.lemma[2:], "adjective")
    if adjective.traits.sources == (morfflex.SOURCE,) and _is_negated_by_majka(affirmative):
        return with_traits(adjective, sources=(majka.SOURCE, morfflex.SOURCE), strength="attested")
    return adjective


def _add_adverb(merged: MergedLexemes, adjective: Lexeme) -> None:
    """nesmírně comes from nesmírný, and only looks like the negation of smírně."""
    for ending in "ěe":
        affirmative = merged.find(adjective.lemma[2:-1] + ending, "adverb")
        if affirmative and _is_negated_by_majka(affirmative):
            adverb = _negative(affirmative)
            _add(merged, with_traits(adverb, derivation="adverb")._replace(base=adjective.lemma))


def _negative(word: Lexeme) -> Lexeme:
    stem, pattern = retag(retag(word, affirmative_positive), _unclipped).paradigm
    return word._replace(lemma="ne" + word.lemma, paradigm=Paradigm("ne" + stem, pattern))


def _add(merged: MergedLexemes, word: Lexeme) -> None:
    known = merged.find(word.lemma, word.word_class)
    if not known or not _is_sound(known):
        merged.put(word)


def _is_sound(word: Lexeme) -> bool:
    return word.traits.strength != "doubtful"


def _is_negated_by_majka(word: Lexeme | None) -> bool:
    if word is None or majka.SOURCE not in word.traits.sources:
        return False
    return any(tag.features.negated for _, tag in word.paradigm.forms())


def _unclipped(tag: Tag) -> Tag | None:
    return None if tag.features.clipping else tag
