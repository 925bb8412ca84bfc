"""hunspell's flagged lines as lexemes: the inflector tags the forms that the flags make."""

from functools import cache

from lexicon.entries import Entry
from lexicon.features import Derivation
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.evidence import Witness
from lexicon.inflection.inflector import comparatives, inflect
from lexicon.lexemes import Lexeme, Paradigm, Pattern, Tag, Traits
from scrapers.hunspell import SOURCE, Dictionary, entries_of
from scrapers.merge.open_data.loose_words import LooseWords
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import affirmative_positive, bare, retag, spellings

_TRAITS = Traits((SOURCE,))
_COMPARATIVE = frozenset("EW")
_REGULAR_VERB = frozenset("AJB")
_NEGATING = frozenset("NW")
_NUMERAL_PREFIXES = "F"
_TAIL = 3  # long adjectives, adverbs and abstract nouns that end alike inflect alike
_LONG = 8

_witness = cache(Witness)
_traits = cache(Traits)


class HunspellWords:
    def __init__(self, dictionary: Dictionary, loose: LooseWords, analogies: Analogies) -> None:
        self._dictionary = dictionary
        self._loose = loose
        self._analogies = analogies
        self._alike: dict[tuple[object, ...], tuple[int, Pattern]] = {}
        self._near_forbidden = {form[:3] for form in dictionary.forbidden}
        # Comparatives have lines of their own, with nothing to link them to the positive.
        self._comparatives = {
            word: found
            for word, lines in dictionary.words.items()
            if word.endswith(("ý", "í")) and not word.endswith("jší") and "Y" in "".join(lines)
            if (found := [x for x in comparatives(word, "adjective") if x in dictionary.words])
        }

    def add_headwords(self, merged: MergedLexemes) -> None:
        linked = {form for forms in self._comparatives.values() for form in forms}
        for word, lines in self._dictionary.words.items():
            for flags in lines:
                if word in linked and not _COMPARATIVE.isdisjoint(flags):
                    continue
                for entry, own in entries_of(word, flags):
                    if word.islower():
                        self._add(merged, entry, own, flags)
                    elif entry.word_class == "noun":
                        merged.add(bare(entry))  # a name is refused in every case; one will do

    def add_compounds(self, merged: MergedLexemes) -> None:
        """Numerals such as dvaadvacet, which a prefix flag makes."""
        prefixes = self._dictionary.affixes.prefixes.get(_NUMERAL_PREFIXES, ())
        for word, lines in self._dictionary.words.items():
            for lexeme in merged.homonyms(word) if _NUMERAL_PREFIXES in lines[0] else ():
                stem, pattern = retag(lexeme, affirmative_positive).paradigm
                for prefix in prefixes:
                    paradigm = Paradigm(prefix + stem, pattern)
                    merged.add(Lexeme(prefix + word, *lexeme[1:3], paradigm, _TRAITS))

    def _add(self, merged: MergedLexemes, entry: Entry, own: str, flags: str) -> None:
        """To a paradigm that Majka has, add only the forms that hunspell spells out."""
        word = entry.headword
        known = merged.find(word, entry.word_class, entry.gender)
        cut, endings = self._dictionary.affixes.endings(word, own + "y" * ("y" in flags))
        negated = not _NEGATING.isdisjoint(flags)
        witness = _witness(cut, endings, negated)
        more: list[str] = []
        if entry.word_class == "adjective":
            more = self._comparatives.get(word, more)
            self._add_derived(merged, word, flags)
        elif entry.word_class == "verb" and _REGULAR_VERB.isdisjoint(own) and not known:
            more = self._loose.beginning(word[: max(len(word) - 3, 1)])
        if more or word[:3] in self._near_forbidden:
            forms = set(_forms(word, witness) + more) - self._dictionary.forbidden
            witness = Witness.of(word, forms, negated=negated)
        if known is None:
            merged.add(self._inflect(entry, witness))
        elif set(_forms(word, witness)).issubset(spellings(known)):
            merged.add(known._replace(traits=_TRAITS))
        else:
            merged.add(retag(self._inflect(entry, witness), _attested))
        if word.endswith("ismus") and "zmus" in "".join(witness.endings):
            _add_z_spelling(merged, entry)

    def _add_derived(self, merged: MergedLexemes, adjective: str, flags: str) -> None:
        """The adverbs and the nouns in -ost that the flags make of an adjective."""
        affixes = self._dictionary.affixes
        negated = not _NEGATING.isdisjoint(flags)
        comparable = [(word, "R") for word in self._comparatives.get(adjective, ())]
        comparable.append((adjective, "y" * ("y" in flags)))
        degrees = [form for word, flag in comparable for form, _ in affixes.forms(word, flag)]
        made: list[tuple[Entry, Derivation, Witness]] = []
        for flag in "ROKC":
            form, _ = next(affixes.forms(adjective, flag * (flag in flags)), ("", ""))
            if form.endswith("ost"):
                witness = _witness(*affixes.endings(form, "K"), negated)
                made.append((Entry(form, "noun", SOURCE, "f"), "abstract-noun", witness))
            elif form and flag in "RO":
                witness = Witness.of(form, degrees, negated=negated)
                made.append((Entry(form, "adverb", SOURCE), "adverb", witness))
        for entry, derivation, witness in made:
            # The flags are set wholesale, but only an adjective of quality has these in earnest.
            earnest = degrees or entry.headword.endswith(("sky", "cky"))
            traits = _traits((SOURCE,), "attested" if earnest else "doubtful", derivation)
            known = merged.find(entry.headword, entry.word_class, entry.gender)
            merged.add(Lexeme(*(known or self._inflect(entry, witness))[:4], traits, adjective))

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
