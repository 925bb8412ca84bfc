"""hunspell's lines that show no word class: uninflected words, and loose forms such as psa."""

import re
from bisect import bisect_left

from lexicon.entries import Entry
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.evidence import Witness
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Traits
from scrapers.hunspell import SOURCE, Dictionary, kinds_of
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import bare, spellings
from scrapers.morfflex import MorfFlex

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

    def add_headwords(
        self, merged: MergedLexemes, morfflex: MorfFlex | None, analogies: Analogies
    ) -> None:
        """Those that another source has as headwords, and that are no mere forms of others."""
        explained = self._explained(merged)
        for word, flags in self._flags.items():
            if word.endswith("."):
                merged.add(bare(Entry(word[:-1], "abbreviation", SOURCE)))
            elif known := merged.homonyms(word):
                for lexeme in known:
                    merged.add(lexeme._replace(traits=Traits((SOURCE,))))
            elif morfflex and word.islower() and word not in explained:
                for found in morfflex.words(word):
                    entry = found.entry._replace(source=SOURCE, labels=frozenset())
                    witness = None
                    if entry.word_class in ("noun", "verb") and not entry.indeclinable:
                        forms = self.beginning(word[: max(len(word) - 2, 1)])
                        witness = Witness.of(word, forms, negated="N" in flags)
                    merged.add(inflect(entry, analogies, witness, sparing=True))

    def add_leftovers(self, merged: MergedLexemes) -> None:
        """The words that nothing has explained: they exist, but we cannot say as what."""
        explained = self._explained(merged)
        for word in self._flags:
            if word not in explained and not word.endswith(".") and not merged.homonyms(word):
                noise = _NOISE.fullmatch(word)
                merged.add(bare(Entry(word, "interjection" if noise else "unclassified", SOURCE)))

    def _explained(self, merged: MergedLexemes) -> set[str]:
        words = set(self._flags)
        starts = {word[:length] for word in words for length in range(len(word) + 1)}
        likely = (lexeme for lexeme in merged if lexeme.paradigm.stem in starts)
        found = {form for lexeme in likely for form in spellings(lexeme)}
        return {word for word in words if word in found or word.removeprefix("ne") in found}
