"""Whether the dictionaries have a headword that MorfFlex alone has, by the look of it.

What MorfFlex took from dictionaries has a verb's aspect, a field of science, relatives or a
native look. What it took from running text, such as brands and new loans, mostly has not.
"""

import re
from bisect import bisect_left

from lexicon.features import Derivation
from lexicon.inflection.models import grammar
from lexicon.lexemes import Lexeme
from lexicon.support.resources import table
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_traits
from scrapers.morfflex import MorfFlex, Word

_SHORTEST_LAST_PART = 4


class Soundness:
    def __init__(self, merged: MergedLexemes, morfflex: MorfFlex) -> None:
        """`merged` has the words of the other sources."""
        self._merged = merged
        self._morfflex = morfflex
        self._others = sorted(merged.lemmas())
        compounds = table("compounds")
        self._is_free = re.compile("|".join(compounds["free"])).fullmatch
        self._free_part, self._part = (
            re.compile(f"(?:{'|'.join(compounds[key].split())})(.{{{_SHORTEST_LAST_PART},}})").match
            for key in ("free_parts", "parts")
        )

    def weighed(self, word: Word, lexeme: Lexeme) -> Lexeme:
        """The word's lexeme, doubtful unless it looks like a dictionary's."""
        if derivation := self._made_freely(word):
            return with_traits(lexeme, strength="doubtful", derivation=derivation)
        return lexeme if self._is_sound(word) else with_traits(lexeme, strength="doubtful")

    def _made_freely(self, word: Word) -> Derivation:
        lemma, word_class = word.entry[:2]
        if word_class == "verb":
            bases = (self._merged.find(base, "verb") for base in self._unprefixed(word))
            is_common = any(base and len(base.traits.sources) > 1 for base in bases)
            return "prefixed-verb" if is_common and not word.entry.labels else ""
        if word_class in ("noun", "adjective", "adverb") and not word.is_term:
            is_free = self._is_free(lemma) or self._has_last_part(self._free_part(lemma))
            return "compound" if is_free else ""
        return ""

    def _is_sound(self, word: Word) -> bool:
        entry = word.entry
        if entry.parent or word.name:
            return False
        if entry.word_class == "noun" and entry.labels <= {"bookish"}:
            return self._is_sound_noun(word)
        if entry.word_class == "verb":
            return bool(entry.aspect) and not entry.labels and not self._unprefixed(word)
        return entry.word_class == "interjection" and not entry.labels

    def _is_sound_noun(self, word: Word) -> bool:
        lemma = word.entry.headword
        if any(other.entry.word_class == "adjective" for other in self._morfflex.words(lemma)):
            return False  # the first part of compounds, let loose: mikro
        if word.is_term or self._morfflex.words(lemma.title()):
            return word.is_term
        if self._has_last_part(self._part(lemma)):
            return False
        return len(lemma) <= 4 or not lemma.isascii() or self._begins_other(lemma.rstrip("aeěíoy"))

    def _unprefixed(self, word: Word) -> list[str]:
        """modelovat for zmodelovat. Every prefix makes a perfective of such a verb."""
        verb = word.entry.headword
        if word.entry.aspect != "perfective" or not verb.endswith("ovat"):
            return []
        rests = (verb[size:] for size in grammar("verb").prefix_sizes(verb))
        return [rest for rest in rests if self._morfflex.words(rest)]

    def _has_last_part(self, found: re.Match[str] | None) -> bool:
        return found is not None and bool(self._morfflex.words(found[1]))

    def _begins_other(self, stem: str) -> bool:
        at = bisect_left(self._others, stem)
        return bool(stem) and at < len(self._others) and self._others[at].startswith(stem)
