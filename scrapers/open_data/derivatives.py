"""Regular derivatives: adding those that no source has, and marking those that one does."""

from collections.abc import Callable

from lexicon.inflection import derive
from lexicon.lexemes import Lexeme, Tag
from scrapers.open_data.paradigms import retag
from scrapers.open_data.stock import Stock

MAX_LETTERS_DOUBTFUL = 6


def add_derivatives(stock: Stock, in_own_right: Callable[[Lexeme], bool]) -> None:
    for base in stock:
        if base.traits.derivation or not base.lemma.islower():
            continue
        for made in derive(base):
            known = stock.find(made.lemma, made.word_class, made.gender)
            if known is None:
                if _worth_keeping(made):
                    stock.add(retag(made, _basic) if len(made.lemma) > 7 else made)
            elif known.traits.derivation:
                if known.traits.strength == "doubtful" != made.traits.strength:
                    stock.put(made)
            elif not in_own_right(known):
                traits = known.traits._replace(derivation=made.traits.derivation)
                stock.put(known._replace(traits=traits, base=made.base))


def _worth_keeping(made: Lexeme) -> bool:
    weak = made.traits.strength == "doubtful" or made.lemma.endswith("ší")
    return not weak or len(made.lemma) <= MAX_LETTERS_DOUBTFUL


def _basic(tag: Tag) -> Tag | None:
    return None if tag.features.negated and tag.features.case > 1 else tag
