"""The headwords that MorfFlex alone has, and does not derive by rule from another."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lexicon.entries import Entry
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.evidence import Witness
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Lexeme, Paradigm, Tag
from scrapers.merge.open_data.derivatives import derivation_in
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import bare, retag, sound_spellings, with_traits
from scrapers.merge.open_data.soundness import Soundness
from scrapers.merge.open_data.trust import confirm_forms
from scrapers.morfflex import SOURCE, MorfFlex, Word
from scrapers.source_files import Rejected

_MISSPELT = re.compile("[^bdfmnptv]ě|[ľĺŕ]")  # kosišťě, zboľševizovat
_NEGATED = ("adverb", "abstract-noun", "verbal-noun")  # beside verbs and adjectives

Uninflected = tuple[Entry, Witness]
BareGroup = tuple[Lexeme, Sequence[str]]  # the first of some like lemmas, and all of them


class Group(NamedTuple):
    """Headwords that differ only in their first letters. `word` is the first of them."""

    word: Word
    lemmas: Sequence[str]


class SortedWords(NamedTuple):
    own: list[Word]
    derived: list[Group]
    bare: list[BareGroup]  # names, and what it gives no form of its own


def sort_words(morfflex: MorfFlex, rejected: list[Rejected]) -> SortedWords:
    """All its lemmas. This needs nothing from the other sources."""
    found = SortedWords([], [], [])
    for group in morfflex.groups():
        lemmas = group
        if group[0].islower() and _MISSPELT.search(" ".join(group)):
            rejected += (Rejected(SOURCE, x, "misspelt") for x in group if _MISSPELT.search(x))
            if not (lemmas := [lemma for lemma in group if not _MISSPELT.search(lemma)]):
                continue
        first, words = lemmas[0], morfflex.words(lemmas[0])
        if not words or not first.islower():
            entries = {word.entry.word_class: word.entry for word in words}.values()
            for entry in entries or [Entry(first, "unclassified", SOURCE)]:
                found.bare.append((with_traits(bare(entry), strength="doubtful"), lemmas))
            continue
        for place, word in enumerate(words):
            if derivation_in(word.entry):
                found.derived.append(Group(word, lemmas))
            else:
                found.own.extend(morfflex.words(lemma)[place] for lemma in lemmas)
    return found


def uninflected(word: Word, morfflex: MorfFlex) -> Uninflected:
    negated = derivation_in(word.entry) in _NEGATED
    return word.entry, Witness(*morfflex.endings(word), negated, accents=False)


def inflect_all(words: Iterable[Uninflected], analogies: bytes) -> list[Lexeme]:
    """It needs nothing from the merge, so it can run in another process."""
    learnt = Analogies.load(analogies)
    return [_lexeme(entry, witness, learnt) for entry, witness in words]


def add_morfflex_words(
    merged: MergedLexemes, words: Iterable[tuple[Word, Lexeme]], morfflex: MorfFlex
) -> None:
    soundness = Soundness(merged, morfflex)
    for word, lexeme in words:
        known = merged.find(lexeme.lemma, lexeme.word_class, lexeme.gender)
        if known is not None and known.traits.sources != (SOURCE,):
            continue
        lexeme = soundness.weighed(word, lexeme)
        if known is None or lexeme.traits.strength != "doubtful":
            merged.put(lexeme)


def bare_words(merged: MergedLexemes, groups: Sequence[BareGroup]) -> Iterator[Lexeme]:
    """Those that no other source has, each as its one form: enough to say what it is."""
    classless = {lemma for first, lemmas in groups if first.lemma.islower() for lemma in lemmas}
    mere_forms = merged.forms_among(classless, sound_spellings)  # moha, of moct
    for (_, word_class, gender, (_, pattern), traits, _), lemmas in groups:
        for lemma in lemmas:
            if not merged.homonyms(lemma) and lemma not in mere_forms:
                yield Lexeme(lemma, word_class, gender, Paradigm(lemma, pattern), traits)


def _lexeme(entry: Entry, witness: Witness, analogies: Analogies) -> Lexeme:
    if entry.word_class in ("abbreviation", "affix"):
        return bare(entry)
    lexeme = inflect(entry, analogies, witness, sparing=True)
    return retag(confirm_forms(lexeme, witness.cut, witness.endings), _ungraded)


def _ungraded(tag: Tag) -> Tag | None:
    """MorfFlex grades every adjective and adverb, so its degrees are kept apart: see degrees.py."""
    return None if tag.features.degree > 1 else tag
