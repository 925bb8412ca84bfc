"""Regular derivatives: adding those that no source has, and marking those that one does.

Kris Kros admits most of them only if SSJČ lists them, so a derivative that a source gives as a
headword must not pass for a word in its own right.
"""

import re

from lexicon.features import STRENGTHS, Derivation
from lexicon.inflection.derivation import derive
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.lexemes import Lexeme, Tag
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import retag, with_traits
from scrapers.morfflex import SOURCE as MORFFLEX
from scrapers.morfflex import MorfFlex

# Every verb gives several derivatives. Those that are unlikely to be played are kept only if short.
MAX_LETTERS_WEAK = 6
MAX_LETTERS_ALL_FORMS = 7

# What a word is, by its class and ending, once it is known to be derived.
_KINDS: list[tuple[str, re.Pattern[str], Derivation]] = [
    ("adjective", re.compile("(ův|in)$"), "possessive"),
    ("adjective", re.compile("(oucí|ící|ší)$"), "transgressive-adjective"),
    ("adjective", re.compile("(?<!tel)[ntl]ý$"), "participle-adjective"),
    ("noun", re.compile("[nt]í$"), "verbal-noun"),
    ("noun", re.compile("ost$"), "abstract-noun"),
    ("adverb", re.compile(""), "adverb"),
]
_SURELY_DERIVED = ("ův", "in", "oucí", "ící", "vší")


def add_derivatives(merged: MergedLexemes, morfflex: MorfFlex | None) -> None:
    for base in merged:
        if base.base or not base.lemma.islower():
            continue
        for made in derive(base):
            if made.lemma.endswith("ší"):  # udělavší: hardly used, and seldom in a dictionary
                made = with_traits(made, strength="doubtful")
            known = merged.find(made.lemma, made.word_class, made.gender)
            if known is None:
                _add(merged, made)
            elif known.base or _parent(known, morfflex) != "":
                merged.put(_joined(known, made))
    for lexeme in merged:
        if not lexeme.base and (marked := _marked(lexeme, merged, morfflex)):
            merged.put(marked)


def _parent(lexeme: Lexeme, morfflex: MorfFlex | None) -> str | None:
    """What MorfFlex derives the word from: empty if from nothing, None if it lacks the word."""
    if morfflex is None or MORFFLEX not in lexeme.traits.sources:
        return None
    entries = (word.entry for word in morfflex.words(lexeme.lemma))
    parents = [entry.parent for entry in entries if entry.word_class == lexeme.word_class]
    return min(parents, default=None)


def _add(merged: MergedLexemes, made: Lexeme) -> None:
    weak = made.traits.strength == "doubtful" or made.traits.sources == (MORFFLEX,)
    if len(made.lemma) <= MAX_LETTERS_WEAK or not weak:
        merged.add(made if len(made.lemma) <= MAX_LETTERS_ALL_FORMS else retag(made, _unless_rare))


def _joined(known: Lexeme, made: Lexeme) -> Lexeme:
    """A source's word, now known to be derived. It is as sound as the sounder of the two."""
    if known.traits.sources == (MORFFLEX,) and made.traits.strength != "doubtful":
        return made
    strength = min(known.traits.strength, made.traits.strength, key=STRENGTHS.index)
    labels = known.traits.labels | (made.traits.labels & {"vulgar"})
    joined = with_traits(known, derivation=made.traits.derivation, strength=strength, labels=labels)
    return joined._replace(base=known.base or made.base)


def _marked(lexeme: Lexeme, merged: MergedLexemes, morfflex: MorfFlex | None) -> Lexeme | None:
    """A derivative that our own rules did not make, as MorfFlex or its ending shows it."""
    lemma = lexeme.lemma
    for word_class, ending, kind in _KINDS:
        if word_class == lexeme.word_class and ending.search(lemma):
            parent = _parent(lexeme, morfflex)
            if parent and kind.endswith(("-adjective", "verbal-noun")):
                parent = modern_infinitive(parent)
                if not parent.endswith("t"):
                    return None
            sure = word_class == "adjective" and lemma.endswith(_SURELY_DERIVED)
            if parent or (sure and (parent is None or kind == "possessive")):
                return with_traits(lexeme, derivation=kind)._replace(base=parent or "")
            return None
    if lexeme.word_class == "adjective" and (base := _long_form(lemma, merged)):
        return with_traits(lexeme, derivation="short-form")._replace(base=base.family)
    return None


def _long_form(short: str, merged: MergedLexemes) -> Lexeme | None:
    """zdravý for zdráv, and mocný for mocen; rád has none."""
    if short.endswith(("ý", "í")):
        return None
    stems = (short, short[:-2] + short[-1], re.sub("á(?=.$)", "a", short))
    return next(filter(None, (merged.find(stem + "ý", "adjective") for stem in stems)), None)


def _unless_rare(tag: Tag) -> Tag | None:
    return None if tag.features.negated and tag.features.case > 1 else tag
