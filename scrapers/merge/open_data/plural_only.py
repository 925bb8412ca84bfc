"""Nouns whose headword is a plural: plavky. Their reading comes before that of plavka."""

from functools import cache

from lexicon.lexemes import Pattern
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_label


def mark_plural_only(merged: MergedLexemes) -> None:
    for word in merged:
        is_plural = word.word_class == "noun" and _lacks_singular(word.paradigm.pattern)
        if is_plural and word.lemma.islower():
            merged.put(with_label(word, "plural-only"))


@cache
def _lacks_singular(pattern: Pattern) -> bool:
    return all(tag.features.number == "pl" for slot in pattern.slots for tag in slot.tags)
