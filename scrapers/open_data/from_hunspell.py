"""hunspell's lines as lexemes: the inflector tags the forms that the flags make."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from lexicon.entries import Entry
from lexicon.features import Derivation
from lexicon.inflection import Analogies, Witness, comparatives, inflect
from lexicon.lexemes import Lexeme, Traits
from scrapers.hunspell import SOURCE, Dictionary, entries_of
from scrapers.open_data.paradigms import bare, spellings
from scrapers.open_data.stock import Stock

_TRAITS = Traits((SOURCE,))
_NEGATING = frozenset("NW")


class HunspellWords:
    def __init__(self, dictionary: Dictionary, analogies: Analogies) -> None:
        self._dictionary = dictionary
        self._analogies = analogies
        self._entries: list[tuple[Entry, str, str]] = []  # with their own flags, and the line's
        self._names: list[Entry] = []
        self._loose: dict[str, str] = {}  # lines that show no headword, with their flags
        for word, lines in dictionary.words.items():
            for flags in lines:
                found = list(entries_of(word, flags))
                if not word.islower():
                    self._names += (entry for entry, _ in found)
                elif found:
                    self._entries += ((entry, own, flags) for entry, own in found)
                if not found or (word.islower() and set(flags) & set("OX")):
                    self._loose[word] = self._loose.get(word, "") + flags
        self._flagged = {entry.headword for entry, _, _ in self._entries} & self._loose.keys()
        self._loose_forms = sorted(
            {word for word in self._loose if word.islower()}.union(
                form
                for word, flags in self._loose.items()
                for form, _ in dictionary.affixes.forms(word, flags)
            )
        )

    def add_headwords(self, stock: Stock) -> None:
        linked = {
            form
            for entry, _, _ in self._entries
            if entry.word_class == "adjective"
            for form in self._comparatives(entry.headword)
        }
        for entry, own, flags in self._entries:
            if entry.word_class == "adjective" and entry.headword in linked and "W" in flags:
                continue
            lexeme = self._inflect(entry, self._witness(entry, own, flags))
            stock.add(lexeme)
            if entry.word_class == "adjective":
                for derived in self._derived(entry.headword, flags):
                    stock.add(derived)

    def _inflect(self, entry: Entry, witness: Witness | None) -> Lexeme:
        sparing = entry.word_class != "verb"
        return inflect(entry, self._analogies, witness, sparing=sparing)

    def _comparatives(self, word: str) -> list[str]:
        return [form for form in comparatives(word, "adjective") if form in self._dictionary.words]

    def _witness(self, entry: Entry, own: str, flags: str) -> Witness:
        word = entry.headword
        negated = not _NEGATING.isdisjoint(flags)
        cut, endings = self._dictionary.affixes.endings(word, own + "y" * ("y" in flags))
        more: list[str] = []
        if entry.word_class == "adjective":
            more = self._comparatives(word)
        elif entry.word_class == "verb" and not set(own) & set("AJB"):
            more = self._loose_like(word[: max(len(word) - 3, 1)])
        if not more:
            return _witness(cut, endings, negated)
        forms = [word[: len(word) - cut] + ending for ending in endings]
        return Witness.of(word, forms + more, negated=negated)

    def _loose_like(self, start: str) -> list[str]:
        forms = self._loose_forms
        return forms[bisect_left(forms, start) : bisect_left(forms, start + "\uffff")]

    def _derived(self, adjective: str, flags: str) -> Iterator[Lexeme]:
        """The adverbs and the nouns in -ost that the flags make of an adjective."""
        affixes = self._dictionary.affixes
        negated = not _NEGATING.isdisjoint(flags)
        degrees = [
            form for word in self._comparatives(adjective) for form, _ in affixes.forms(word, "R")
        ]
        degrees += (form for form, _ in affixes.forms(adjective, "y" * ("y" in flags)))
        for form, _ in affixes.forms(adjective, "".join(flag for flag in "ROKC" if flag in flags)):
            derivation: Derivation
            if form.endswith("ost"):
                entry, derivation = Entry(form, "noun", SOURCE, "f"), "abstract-noun"
                witness = _witness(*affixes.endings(form, "K"), negated)
            elif "ost" not in form[-6:] or len(form) <= len(adjective) + 1:
                entry, derivation = Entry(form, "adverb", SOURCE), "adverb"
                witness = Witness.of(form, [form, *degrees], negated=negated)
            else:
                continue
            traits = _TRAITS._replace(derivation=derivation)
            yield self._inflect(entry, witness)._replace(traits=traits, base=adjective)

    def add_unflagged(self, stock: Stock, classify: Callable[[str], list[Entry]]) -> None:
        """Lines that show no class: loose forms (psa), or headwords that another source knows."""
        spelled = _spelled(stock, self._loose)
        for word, flags in self._loose.items():
            if word.endswith("."):
                stock.add(bare(Entry(word[:-1], "abbreviation", SOURCE)))
            elif not word.islower():
                continue
            elif known := stock.homonyms(word):
                for lexeme in known if word not in self._flagged else ():
                    stock.add(lexeme._replace(traits=_TRAITS))
            elif word not in spelled:
                for entry in classify(word):
                    forms = [word, *self._loose_like(word[: max(len(word) - 2, 1)])]
                    witness = Witness.of(word, forms, negated="N" in flags)
                    irregular = entry.word_class in ("noun", "verb") and not entry.indeclinable
                    entry = entry._replace(source=SOURCE, labels=frozenset())
                    stock.add(self._inflect(entry, witness if irregular else None))

    def add_leftovers(self, stock: Stock) -> None:
        """Names, and the words that nothing has explained: they exist, but we cannot say as what."""
        for entry in self._names:
            if entry.word_class == "noun":
                stock.add(bare(entry))
        spelled = _spelled(stock, self._loose)
        for word in self._loose:
            if word not in spelled and not word.endswith(".") and not stock.homonyms(word):
                stock.add(bare(Entry(word, "unclassified", SOURCE)))

    def is_offensive(self, word: str) -> bool:
        flag = self._dictionary.affixes.offensive
        return bool(flag) and any(flag in flags for flags in self._dictionary.words.get(word, ()))


def _spelled(stock: Stock, words: Iterable[str]) -> set[str]:
    """Which of the words are forms of a lexeme."""
    wanted = set(words)
    return {form for lexeme in stock for form in wanted.intersection(spellings(lexeme))}


@cache
def _witness(cut: int, endings: frozenset[str], negated: bool) -> Witness:
    return Witness(cut, endings, negated)
