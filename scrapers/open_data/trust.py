"""How far a headword can be trusted to stand in the official dictionaries."""

from lexicon.features import Strength
from scrapers.morfflex import SOURCE as MORFFLEX
from scrapers.morfflex import MorfFlex
from scrapers.open_data.stock import Stock

_UNSURE_STYLES = frozenset({"obsolete", "dialect", "old-spelling"})


def weigh(stock: Stock, morfflex: MorfFlex | None, is_offensive) -> None:
    for lexeme in stock:
        if not lexeme.lemma.islower():
            continue
        sources, labels = lexeme.traits.sources, lexeme.traits.labels
        strength: Strength = lexeme.traits.strength
        if morfflex and sources != (MORFFLEX,):
            same = [
                word.entry.labels
                for word in morfflex.words(lexeme.lemma)
                if word.entry.word_class == lexeme.word_class
            ]
            if same:
                sources += (MORFFLEX,)
                labels = min(same, key=lambda found: (len(found), sorted(found)))
        if is_offensive(lexeme.lemma):
            labels |= {"vulgar"}
        if sources == (MORFFLEX,):
            strength = "doubtful"
        stock.revise(lexeme, sources=sources, labels=labels, strength=strength)
