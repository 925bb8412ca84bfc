"""Derivatives and negations that a dictionary very likely lists: vážený, schopen, nešťastný.

Kris Kros admits these only if SSJČ has them. Majka has just the frequent words, so what it has
in its own right is our sign; data/everyday.toml holds what no sign shows.
"""

import re
from collections.abc import Iterable

from lexicon.inflection.models import grammar
from lexicon.lexemes import Lexeme, Tag
from lexicon.support.resources import table
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import retag, with_negation
from scrapers.morfflex import MorfFlex

_QUALITY = re.compile("([lmn]|[aií][vt])ý$")  # not of a relation, as daňový and evoluční are


def mark_everyday_words(
    merged: MergedLexemes, frequent: Iterable[Lexeme], morfflex: MorfFlex | None
) -> None:
    signs = _Signs(merged, frequent, morfflex)
    for lexeme in merged:
        if lexeme.traits.derivation == "adverb" and not lexeme.lemma.startswith("ne"):
            merged.put(lexeme := with_negation(lexeme))
        if lexeme.word_class in ("adjective", "adverb") and signs.is_frequent(lexeme):
            if signs.is_listed(lexeme):
                lexeme = retag(lexeme, _mark_affirmative)
            if signs.has_listed_negation(lexeme):
                lexeme = retag(lexeme, _mark_negated)
            merged.put(lexeme)
        elif lexeme.lemma.endswith("ost") and (adjective := signs.adjective_of(lexeme)):
            merged.put(_negated_quality(lexeme, adjective, signs))


def _negated_quality(noun: Lexeme, adjective: Lexeme, signs: "_Signs") -> Lexeme:
    """nevděčnost is a headword wherever nevděčný is."""
    if signs.is_frequent(adjective) and signs.has_listed_negation(adjective):
        return retag(with_negation(noun), _mark_negated)
    return noun if noun.lemma.startswith(("ne", "bez")) else with_negation(noun)


class _Signs:
    def __init__(
        self, merged: MergedLexemes, frequent: Iterable[Lexeme], morfflex: MorfFlex | None
    ) -> None:
        self._merged = merged
        self._morfflex = morfflex
        self._frequent = {lexeme[:2]: lexeme for lexeme in frequent if lexeme.lemma.islower()}
        self._lists = {name: frozenset(row.split()) for name, row in table("everyday").items()}
        self._short_forms = frozenset(table("grammar/derivation")["short_forms"].values())
        adverbs = (merged.find(*key) for key in self._frequent if key[1] == "adverb")
        self._with_adverb = {adverb.base for adverb in adverbs if adverb}

    def is_frequent(self, word: Lexeme) -> bool:
        named = word.lemma in self._short_forms or word.lemma in self._lists["verbal"]
        return named or word[:2] in self._frequent or "ne" + word.lemma in self._lists["negated"]

    def adjective_of(self, noun: Lexeme) -> Lexeme | None:
        """The one that a noun in -ost is made from."""
        root = noun.lemma.removesuffix("ost")
        if noun.gender != "f" or len(root) < 3:  # kost
            return None
        found = self._merged.find(f"{root}ý", "adjective")
        return found or self._merged.find(noun.base, "adjective")

    def is_listed(self, word: Lexeme) -> bool:
        kind = word.traits.derivation
        if word.lemma in self._lists["verbal"]:
            return True
        if kind == "participle-adjective":
            return word.lemma.endswith("lý") or not self._names_an_action(word.base)
        if kind == "short-form":  # not uzavřen, which is a passive
            return not self._merged.find(word.base, "verb")
        return kind == "possessive"

    def has_listed_negation(self, word: Lexeme) -> bool:
        negation = "ne" + word.lemma
        if negation in self._lists["negated"] or self._is_headword(negation, word):
            return True
        if word.word_class == "adverb" or word.traits.derivation == "short-form":
            # No source links přímo to přímý, and návratně is from návratný before návratní.
            name, find = word.base or re.sub("o$", "ý", word.lemma), self._merged.find
            base = find(re.sub("í$", "ý", name), "adjective") or find(name, "adjective")
            if not base or base.lemma == word.lemma:
                return False
            return self.is_frequent(base) and self.has_listed_negation(base)
        negative = word.lemma.startswith(("ne", "bez"))
        if negative or word.lemma in self._lists["never_negated"]:
            return False
        root = word.lemma[:-1]
        has_noun = (root + "ost", "noun") in self._frequent
        has_adverb = word.lemma in self._with_adverb or (root + "o", "adverb") in self._frequent
        if _QUALITY.search(word.lemma):
            return has_noun or has_adverb or word.lemma.endswith("telný")
        return has_noun and has_adverb and word.lemma.endswith("ní")

    def _is_headword(self, negation: str, word: Lexeme) -> bool:
        entries = (
            [found.entry for found in self._morfflex.words(negation)] if self._morfflex else []
        )
        return any(entry.word_class == word.word_class for entry in entries)

    def _names_an_action(self, verb: str) -> bool:
        """A prefixed imperfective verb: podávaný tells what is being done, not what a thing is."""
        found = self._frequent.get((verb, "verb"))
        tags = (tag for slot in found.paradigm.pattern.slots for tag in slot.tags) if found else ()
        imperfective = any(tag.features.verb_form == "present-transgressive" for tag in tags)
        return imperfective and max(grammar("verb").prefix_sizes(verb), default=0) > 1


def _mark_affirmative(tag: Tag) -> Tag:
    return tag if tag.features.negated else tag._replace(labels=tag.labels | {"everyday"})


def _mark_negated(tag: Tag) -> Tag:
    return tag._replace(labels=tag.labels | {"everyday"}) if tag.features.negated else tag
