"""Abbreviations, and the symbols of units that the sources mix up with them."""

import re

from lexicon.entries import Entry
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import bare
from scrapers.morfflex import SOURCE, MorfFlex

_METRIC = re.compile("(k|h|dk|d|c|m)[mgl]")
_UNSAYABLE = re.compile("[^aeiouyrl]+[rl]?")  # it has no syllable, so it cannot be a word


def sort_out_abbreviations(merged: MergedLexemes, morfflex: MorfFlex | None) -> None:
    for word in sorted(morfflex.abbreviations()) if morfflex else ():
        if not (word.isalpha() and word.islower()):
            continue
        if known := merged.take(word, "unclassified"):
            lexeme = bare(Entry(word, "abbreviation"))
            merged.add(lexeme._replace(traits=known.traits))
        elif len(word) > 1 and _UNSAYABLE.fullmatch(word) and not merged.homonyms(word):
            merged.add(bare(Entry(word, "abbreviation", SOURCE)))
    for lexeme in merged:
        if lexeme.word_class == "abbreviation" and _METRIC.fullmatch(lexeme.lemma):
            merged.take(lexeme.lemma, "abbreviation")
            merged.add(bare(Entry(lexeme.lemma, "symbol"))._replace(traits=lexeme.traits))
