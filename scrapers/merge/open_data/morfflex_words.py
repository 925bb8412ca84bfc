"""Bringing MorfFlex's million lemmas into the merge, with a second process to inflect them."""

from collections.abc import Container, Iterator
from concurrent.futures import Executor, Future
from itertools import chain

from lexicon.lexemes import Lexeme
from scrapers.merge.open_data.degrees import missing_degrees
from scrapers.merge.open_data.from_morfflex import (
    add_morfflex_words,
    bare_words,
    inflect_all,
    sort_words,
    uninflected,
)
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.wholesale import add_wholesale
from scrapers.morfflex import MorfFlex, Word
from scrapers.source_files import Rejected


class MorfFlexWords:
    """Call the steps in the order they stand."""

    _own: Future[list[Lexeme]]
    _derived: Future[list[Lexeme]]

    def __init__(self, morfflex: MorfFlex, rejected: list[Rejected]) -> None:
        self._morfflex = morfflex
        self._words = sort_words(morfflex, rejected)
        self._new: list[Word] = []
        self._known: list[Word] = []
        self._analogies = b""

    def start_inflecting(self, worker: Executor, known: Container[str], analogies: bytes) -> None:
        """Other sources have the `known` lemmas, so few of those will need MorfFlex's forms."""
        self._analogies = analogies
        for word in self._words.own:
            (self._known if word.entry.headword in known else self._new).append(word)
        own = [uninflected(word, self._morfflex) for word in self._new]
        self._own = worker.submit(inflect_all, own, analogies)
        derived = [uninflected(group.word, self._morfflex) for group in self._words.derived]
        self._derived = worker.submit(inflect_all, derived, analogies)

    def add_own(self, merged: MergedLexemes) -> None:
        """The words that it does not derive by rule."""
        homonyms = [word for word in self._known if not _is_merged(word, merged)]
        lexemes = inflect_all([uninflected(w, self._morfflex) for w in homonyms], self._analogies)
        words = zip(homonyms + self._new, lexemes + self._own.result(), strict=True)
        add_morfflex_words(merged, words, self._morfflex)

    def add_rest(self, merged: MergedLexemes) -> Iterator[Lexeme]:
        """Merges the derivatives that dictionaries list. Gives the others, degrees and names."""
        groups = zip(self._words.derived, self._derived.result(), strict=True)
        return chain(
            add_wholesale(merged, groups, self._morfflex),
            missing_degrees(merged, self._morfflex),
            bare_words(merged, self._words.bare),
        )


def _is_merged(word: Word, merged: MergedLexemes) -> bool:
    entry = word.entry
    return merged.find(entry.headword, entry.word_class, entry.gender) is not None
