"""Regular derivatives: adding those that no source has, and marking those that one does.

Kris Kros admits most of them only if SSJČ lists them, so a derivative that a source gives as a
headword must not pass for a word in its own right.
"""

import re

from lexicon.entries import Entry
from lexicon.features import STRENGTHS, Derivation
from lexicon.inflection.derivation import derive
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.lexemes import Lexeme
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_traits
from scrapers.morfflex import SOURCE as MORFFLEX
from scrapers.morfflex import MorfFlex

# What a word is, by its class and ending, once it is known to be derived.
_KINDS: list[tuple[str, re.Pattern[str], Derivation]] = [
    ("adjective", re.compile("(ův|in)$"), "possessive"),
    ("adjective", re.compile("(oucí|ící|ší)$"), "transgressive-adjective"),
    ("adjective", re.compile("(?<!tel)[ntl]ý$"), "participle-adjective"),
    ("noun", re.compile("[nt]í$"), "verbal-noun"),
    ("noun", re.compile("ost$"), "abstract-noun"),
    ("adverb", re.compile(""), "adverb"),
]
# These are marked only in a word that MorfFlex alone has. Any other stands in its own right.
_MORFFLEX_KINDS: list[tuple[str, re.Pattern[str], Derivation]] = [
    ("adjective", re.compile("telný$"), "potential-adjective"),
    ("adjective", re.compile("cí$"), "purpose-adjective"),
    ("noun", re.compile("(ka|ice|yně)$"), "feminine"),
    ("verb", re.compile("[áí]vat$"), "iterative"),
]
FROM_VERBS: frozenset[Derivation] = frozenset(
    {
        *("verbal-noun", "participle-adjective", "transgressive-adjective"),
        *("potential-adjective", "purpose-adjective", "iterative"),
    }
)
_SURELY_DERIVED = ("ův", "in", "oucí", "ící", "vší")


def derivation_in(entry: Entry) -> Derivation:
    """How MorfFlex makes the word from its parent. Empty if it is of no kind that we know."""
    for word_class, ending, kind in (*_KINDS, *_MORFFLEX_KINDS) if entry.parent else ():
        if word_class == entry.word_class and ending.search(entry.headword):
            return kind
    return ""


def add_derivatives(merged: MergedLexemes, morfflex: MorfFlex | None) -> None:
    for base in merged:
        if base.base or base.traits.derivation or not base.lemma.islower():
            continue
        for made in derive(base):
            if made.lemma.endswith("ší"):  # udělavší: hardly used, and seldom in a dictionary
                made = with_traits(made, strength="doubtful")
            known = merged.find(made.lemma, made.word_class, made.gender)
            if known is None:
                merged.put(made)
            elif known.base or _parent(known, morfflex) != "":
                merged.put(_joined(known, made))
    for lexeme in merged:
        if not (lexeme.base or lexeme.traits.derivation) and (
            marked := _marked(lexeme, merged, morfflex)
        ):
            merged.put(marked)


def _parent(lexeme: Lexeme, morfflex: MorfFlex | None) -> str | None:
    """What MorfFlex derives the word from: empty if from nothing, None if it lacks the word."""
    if morfflex is None or MORFFLEX not in lexeme.traits.sources:
        return None
    entries = (word.entry for word in morfflex.words(lexeme.lemma))
    parents = [entry.parent for entry in entries if entry.word_class == lexeme.word_class]
    return min(parents, default=None)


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
            if parent and kind in FROM_VERBS:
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
