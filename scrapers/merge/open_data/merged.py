"""The lexemes gathered so far: one for each lemma, word class and noun gender."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain

from lexicon.features import STRENGTHS, Gender, WordClass
from lexicon.lexemes import Lexeme
from scrapers.merge.open_data.paradigms import union


class MergedLexemes:
    def __init__(self) -> None:
        self._by_lemma: dict[str, tuple[Lexeme, ...]] = {}

    def __iter__(self) -> Iterator[Lexeme]:
        """What is there now; the lexemes may be changed meanwhile."""
        return iter([*chain.from_iterable(self._by_lemma.values())])

    def lemmas(self) -> Iterator[str]:
        return (lemma for lemma, homonyms in self._by_lemma.items() if homonyms)

    def homonyms(self, lemma: str) -> tuple[Lexeme, ...]:
        return self._by_lemma.get(lemma, ())

    def find(self, lemma: str, word_class: WordClass, gender: Gender = "") -> Lexeme | None:
        for lexeme in self._by_lemma.get(lemma, ()):
            if lexeme.word_class == word_class and lexeme.gender == gender:
                return lexeme
        return None

    def forms_among(
        self, words: Collection[str], forms_of: Callable[[Lexeme], list[str]]
    ) -> set[str]:
        """Those of the words that are a form of some lexeme, or the negation of one."""
        starts = {word[:length] for word in words for length in range(len(word) + 1)}
        likely = (lexeme for lexeme in self if lexeme.paradigm.stem in starts)
        found = {form for lexeme in likely for form in forms_of(lexeme)}
        return {word for word in words if word in found or word.removeprefix("ne") in found}

    def add(self, lexeme: Lexeme) -> None:
        """Add the lexeme, or join it to the one that another source gave."""
        if known := self.find(lexeme.lemma, lexeme.word_class, lexeme.gender):
            old, new = known.traits, lexeme.traits
            traits = old._replace(
                sources=tuple(dict.fromkeys(old.sources + new.sources)),
                strength=min(old.strength, new.strength, key=STRENGTHS.index),
                labels=old.labels | new.labels,
            )
            lexeme = known._replace(paradigm=union(known.paradigm, lexeme.paradigm), traits=traits)
        self.put(lexeme)

    def take(self, lemma: str, word_class: WordClass) -> Lexeme | None:
        """Remove a lexeme that has no gender, and give it."""
        if found := self.find(lemma, word_class):
            self.remove(found)
        return found

    def remove(self, lexeme: Lexeme) -> None:
        homonyms = self._by_lemma[lexeme.lemma]
        self._by_lemma[lexeme.lemma] = tuple(x for x in homonyms if x[1:3] != lexeme[1:3])

    def put(self, lexeme: Lexeme) -> None:
        """Add the lexeme, in place of any that is there."""
        homonyms = self._by_lemma.get(lexeme.lemma, ())
        if not homonyms or (len(homonyms) == 1 and homonyms[0][1:3] == lexeme[1:3]):
            self._by_lemma[lexeme.lemma] = (lexeme,)
        else:
            others = (other for other in homonyms if other[1:3] != lexeme[1:3])
            self._by_lemma[lexeme.lemma] = (*others, lexeme)
