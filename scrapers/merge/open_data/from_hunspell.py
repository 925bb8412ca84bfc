"""hunspell's flagged lines as lexemes: the inflector tags the forms that the flags make."""

from collections.abc import Iterable

from lexicon.entries import Entry
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.evidence import Witness
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Lexeme, Paradigm, Pattern, Tag, Traits
from scrapers.hunspell import SOURCE, Dictionary
from scrapers.merge.open_data.hunspell_lines import Headword
from scrapers.merge.open_data.loose_words import LooseWords
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import (
    affirmative_positive,
    bare,
    retag,
    spellings,
    with_negation,
)

_TRAITS = Traits((SOURCE,))
_REGULAR_VERB = frozenset("AJB")
_NUMERAL_PREFIXES = "F"
_TAIL = 3  # long adjectives, adverbs and abstract nouns that end alike inflect alike
_LONG = 8


class HunspellWords:
    def __init__(self, dictionary: Dictionary, loose: LooseWords, analogies: Analogies) -> None:
        self._dictionary = dictionary
        self._loose = loose
        self._analogies = analogies
        self._alike: dict[tuple[object, ...], tuple[int, Pattern]] = {}
        self._near_forbidden = {form[:3] for form in dictionary.forbidden}

    def add_headwords(self, merged: MergedLexemes, headwords: Iterable[Headword]) -> None:
        for headword in headwords:
            entry = headword.entry
            if entry.headword.islower():
                self._add_derived(merged, headword)
                self._add(merged, headword)
            elif entry.word_class == "noun":
                merged.add(bare(entry))  # a name is refused in every case; one will do

    def add_compounds(self, merged: MergedLexemes) -> None:
        """Numerals such as dvaadvacet, which a prefix flag makes."""
        prefixes = self._dictionary.affixes.prefixes.get(_NUMERAL_PREFIXES, ())
        for word, lines in self._dictionary.words.items():
            for lexeme in merged.homonyms(word) if _NUMERAL_PREFIXES in lines[0] else ():
                plain = retag(lexeme, affirmative_positive)
                is_adjective = lexeme.word_class == "adjective"
                stem, pattern = (with_negation(plain) if is_adjective else plain).paradigm
                for prefix in prefixes:
                    paradigm = Paradigm(prefix + stem, pattern)
                    merged.add(Lexeme(prefix + word, *lexeme[1:3], paradigm, _TRAITS))

    def _add(self, merged: MergedLexemes, headword: Headword) -> None:
        """To a paradigm that Majka has, add only the forms that hunspell spells out."""
        entry, flags, witness, more, _ = headword
        word = entry.headword
        known = merged.find(word, entry.word_class, entry.gender)
        if entry.word_class == "verb" and _REGULAR_VERB.isdisjoint(flags) and not known:
            more = self._loose.beginning(word[: max(len(word) - 3, 1)])
        if more or word[:3] in self._near_forbidden:
            forms = set(_forms(word, witness) + more) - self._dictionary.forbidden
            witness = Witness.of(word, forms, negated=witness.negated)
        if known is None:
            merged.add(self._inflect(entry, witness))
        elif set(_forms(word, witness)).issubset(spellings(known)):
            merged.add(known._replace(traits=_TRAITS))
        else:
            merged.add(retag(self._inflect(entry, witness), _attested))
        if word.endswith("ismus") and "zmus" in "".join(witness.endings):
            _add_z_spelling(merged, entry)

    def _add_derived(self, merged: MergedLexemes, adjective: Headword) -> None:
        for entry, witness, traits in adjective.derived:
            known = merged.find(entry.headword, entry.word_class, entry.gender)
            lexeme = known or self._inflect(entry, witness)
            merged.add(Lexeme(*lexeme[:4], traits, adjective.entry.headword))

    def _inflect(self, entry: Entry, witness: Witness) -> Lexeme:
        word, word_class = entry.headword, entry.word_class
        regular = word_class in ("adjective", "adverb") or word.endswith(("í", "ost"))
        if len(word) < _LONG or not regular:
            return inflect(entry, self._analogies, witness, sparing=word_class != "verb")
        key = (word[-_TAIL:], word.startswith("ne"), word_class, entry.gender, witness)
        if key not in self._alike:
            stem, pattern = inflect(entry, self._analogies, witness, sparing=True).paradigm
            cut = len(word) - len(stem)
            if cut > _TAIL:
                return Lexeme(word, word_class, entry.gender, Paradigm(stem, pattern), _TRAITS)
            self._alike[key] = cut, pattern
        cut, pattern = self._alike[key]
        paradigm = Paradigm(word[: len(word) - cut], pattern)
        return Lexeme(word, word_class, entry.gender, paradigm, _TRAITS)


def _add_z_spelling(merged: MergedLexemes, entry: Entry) -> None:
    """realizmus, which hunspell makes from realismus and the inflector takes for another word."""
    lexeme = merged.find(entry.headword, entry.word_class, entry.gender)
    if lexeme and lexeme.paradigm.stem.endswith("ism"):
        stem, pattern = lexeme.paradigm
        merged.add(lexeme._replace(paradigm=Paradigm(stem[:-2] + "zm", pattern)))


def _forms(word: str, witness: Witness) -> list[str]:
    return [word[: len(word) - witness.cut] + ending for ending in witness.endings]


def _attested(tag: Tag) -> Tag | None:
    return tag if tag.strength == "attested" else None
