"""hunspell's lines that show no word class: uninflected words, and loose forms such as psa."""

import re
from bisect import bisect_left
from collections.abc import Callable

from lexicon.entries import Entry
from lexicon.features import WordClass
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.evidence import Witness
from lexicon.inflection.inflector import inflect
from lexicon.inflection.sounds import attach
from lexicon.lexemes import Lexeme, Traits
from lexicon.support.resources import table
from scrapers.hunspell import SOURCE, Dictionary, kinds_of
from scrapers.merge.open_data.loose_forms import add_loose_forms
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import bare, sound_spellings, spellings
from scrapers.morfflex import MorfFlex

_NOISE = re.compile(r"[bcfhkmpsštv]+([mrsšz])\1+t?")  # brr, psst
_SHORTEST_FORM = 3  # shorter lines are abbreviations: vs is not from ves
_MULTIPLE = re.compile(".{3,}kráte?")  # dvakráte


class LooseWords:
    def __init__(self, dictionary: Dictionary) -> None:
        self._affixes = dictionary.affixes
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

    def add_forms(self, merged: MergedLexemes, analogies: Analogies) -> None:
        """The forms that no sound paradigm has, to the headwords that could have them."""
        unexplained = set(self._flags) - self._explained(merged, sound_spellings)
        lines = []
        for word in sorted(unexplained):
            if len(word) < _SHORTEST_FORM or _is_sound_headword(word, merged):
                continue
            if "O" in self._flags[word] and _is_short_form(word, merged):
                merged.add(inflect(Entry(word, "adjective", SOURCE), analogies, sparing=True))
            else:
                lines.append(word)
        affixes = self._affixes
        made = (form for word in lines for form, _ in affixes.forms(word, self._flags[word]))
        add_loose_forms(merged, {*lines, *made})

    def negated(self) -> list[str]:
        """The words that may take ne-."""
        return [word for word, flags in self._flags.items() if "N" in flags]

    def add_leftovers(self, merged: MergedLexemes) -> None:
        """The words that nothing has explained: they exist, but we cannot say as what."""
        small_words = set(" ".join(table("closed-classes")["usual"].values()).split())
        explained = self._explained(merged)
        for word in self._flags:
            is_left = word not in explained or word in small_words
            if is_left and not word.endswith(".") and not merged.homonyms(word):
                merged.add(bare(Entry(word, _class_by_shape(word), SOURCE)))

    def _explained(
        self, merged: MergedLexemes, forms_of: Callable[[Lexeme], list[str]] = spellings
    ) -> set[str]:
        return merged.forms_among(self._flags, forms_of)


def _class_by_shape(word: str) -> WordClass:
    if _NOISE.fullmatch(word):
        return "interjection"
    return "numeral" if _MULTIPLE.fullmatch(word) else "unclassified"


def _is_short_form(word: str, merged: MergedLexemes) -> bool:
    """churav and dostupen are; povit and zamžen are passives."""
    adjectives = (attach(word, ending) for ending in ("ý", "-ý"))
    found = next((each for each in adjectives if merged.find(each, "adjective")), "")
    return bool(found) and not found.endswith(("tý", "ený", "ěný", "aný"))


def _is_sound_headword(word: str, merged: MergedLexemes) -> bool:
    return any(lexeme.traits.strength != "doubtful" for lexeme in merged.homonyms(word))
