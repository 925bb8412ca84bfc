"""Labels that follow a word's root: vulgar words, and those that are newer than SSJČ."""

import re
from collections.abc import Container, Iterable
from itertools import groupby

from lexicon.support.resources import table
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_label


def mark_styles(merged: MergedLexemes, offensive: Container[str]) -> None:
    """`offensive` has the words that hunspell marks so. A derivative takes its base's label."""
    styles = _Styles(offensive)
    for lexeme in merged:
        if lexeme.lemma.islower():
            for label in {*styles.of(lexeme.lemma), *styles.of(lexeme.family)}:
                lexeme = with_label(lexeme, label)
                merged.put(lexeme)


class _Styles:
    def __init__(self, offensive: Container[str]) -> None:
        vulgar, modern = table("vulgar"), table("modern")
        prefixes = _any_of(table("grammar/verb")["prefixes"].split())
        self._offensive = offensive
        self._rude = {
            label: re.compile(f"(?:ne)?{prefixes}{{0,2}}(?:{'|'.join(patterns)})").fullmatch
            for label, patterns in vulgar["labels"].items()
        }
        self._decent = re.compile("|".join(vulgar["decent"])).fullmatch
        first_parts = _any_of(modern["first_parts"].split())
        roots, words = (_any_of(modern[kind].split()) for kind in ("roots", "words"))
        self._modern = re.compile(f"{first_parts}?{roots}|{words}$").match
        self._old = re.compile(_any_of(modern["old"].split())).match
        self._known: dict[str, list[str]] = {}

    def of(self, word: str) -> list[str]:
        if word not in self._known:
            rude = [label for label, fits in self._rude.items() if fits(word)]
            if rude and self._decent(word):
                rude = []
            labels = rude[:1] or ["vulgar"] * (word in self._offensive)
            self._known[word] = labels + ["modern"] * bool(
                self._modern(word) and not self._old(word)
            )
        return self._known[word]


def _any_of(words: Iterable[str]) -> str:
    """A regular expression. Grouped by first letter, it is ten times as quick."""
    groups = groupby(sorted(words), key=lambda word: word[0])
    branches = (f"{first}(?:{'|'.join(word[1:] for word in group)})" for first, group in groups)
    return f"(?:{'|'.join(branches)})"
