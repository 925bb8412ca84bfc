"""Abbreviations, and the symbols of units that the sources mix up with them."""

import re

from lexicon.entries import Entry
from scrapers.morfflex import SOURCE, MorfFlex
from scrapers.open_data.paradigms import bare
from scrapers.open_data.stock import Stock

_METRIC = re.compile("(k|h|dk|d|c|m)[mgl]")
_UNSAYABLE = re.compile("[^aeiouyrl]+[rl]?")  # it has no syllable, so it cannot be a word


def sort_out_abbreviations(stock: Stock, morfflex: MorfFlex | None) -> None:
    for word in sorted(morfflex.abbreviations()) if morfflex else ():
        if not (word.isalpha() and word.islower()):
            continue
        if known := stock.take(word, "unclassified"):
            lexeme = bare(Entry(word, "abbreviation"))
            stock.add(lexeme._replace(traits=known.traits))
        elif len(word) > 1 and _UNSAYABLE.fullmatch(word) and not stock.homonyms(word):
            stock.add(bare(Entry(word, "abbreviation", SOURCE)))
    for lexeme in stock:
        if lexeme.word_class == "abbreviation" and _METRIC.fullmatch(lexeme.lemma):
            stock.take(lexeme.lemma, "abbreviation")
            stock.add(bare(Entry(lexeme.lemma, "symbol"))._replace(traits=lexeme.traits))
