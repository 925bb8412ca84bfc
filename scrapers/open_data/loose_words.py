"""hunspell's lines that show no word class: uninflected words, and loose forms such as psa."""

import re
from bisect import bisect_left

from lexicon.entries import Entry
from lexicon.inflection import Analogies, Witness, inflect
from lexicon.lexemes import Traits
from scrapers.hunspell import SOURCE, Dictionary, kinds_of
from scrapers.morfflex import MorfFlex
from scrapers.open_data.paradigms import bare, spellings
from scrapers.open_data.stock import Stock

_NOISE = re.compile(r"[bcfhkmpsštv]+([mrsšz])\1+t?")  # brr, psst


class LooseWords:
    def __init__(self, dictionary: Dictionary) -> None:
        self._flags: dict[str, str] = {}
        forms: set[str] = set()
        for word, lines in dictionary.words.items():
            for flags in lines:
                if not kinds_of(word, flags):
                    self._flags[word] = self._flags.get(word, "") + flags
                elif "O" in flags:  # a participle that is spelt like a headword: bál
                    flags = "O"
                else:
                    continue
                if word.islower():
                    forms.add(word)
                    forms.update(form for form, _ in dictionary.affixes.forms(word, flags))
        self._forms = sorted(forms)

    def beginning(self, start: str) -> list[str]:
        """The loose forms that begin so: evidence for an irregular headword."""
        forms = self._forms
        return forms[bisect_left(forms, start) : bisect_left(forms, start + "\uffff")]

    def add_headwords(self, stock: Stock, morfflex: MorfFlex | None, analogies: Analogies) -> None:
        """Those that another source has as headwords, and that are no mere forms of others."""
        explained = self._explained(stock)
        for word, flags in self._flags.items():
            if word.endswith("."):
                stock.add(bare(Entry(word[:-1], "abbreviation", SOURCE)))
            elif known := stock.homonyms(word):
                for lexeme in known:
                    stock.add(lexeme._replace(traits=Traits((SOURCE,))))
            elif morfflex and word.islower() and word not in explained:
                for found in morfflex.words(word):
                    entry = found.entry._replace(source=SOURCE, labels=frozenset())
                    witness = None
                    if entry.word_class in ("noun", "verb") and not entry.indeclinable:
                        forms = self.beginning(word[: max(len(word) - 2, 1)])
                        witness = Witness.of(word, forms, negated="N" in flags)
                    stock.add(inflect(entry, analogies, witness, sparing=True))

    def add_leftovers(self, stock: Stock) -> None:
        """The words that nothing has explained: they exist, but we cannot say as what."""
        explained = self._explained(stock)
        for word in self._flags:
            if word not in explained and not word.endswith(".") and not stock.homonyms(word):
                noise = _NOISE.fullmatch(word)
                stock.add(bare(Entry(word, "interjection" if noise else "unclassified", SOURCE)))

    def _explained(self, stock: Stock) -> set[str]:
        words = set(self._flags)
        starts = {word[:length] for word in words for length in range(len(word) + 1)}
        likely = (lexeme for lexeme in stock if lexeme.paradigm.stem in starts)
        found = {form for lexeme in likely for form in spellings(lexeme)}
        return {word for word in words if word in found or word.removeprefix("ne") in found}
