"""What hunspell's flagged lines say by themselves. It is worked out before Majka has been read."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lexicon.entries import Entry
from lexicon.features import Derivation
from lexicon.inflection.evidence import Witness
from lexicon.inflection.inflector import comparatives
from lexicon.lexemes import Traits
from scrapers.hunspell import SOURCE, Dictionary, entries_of

_COMPARATIVE = frozenset("EW")
_NEGATING = frozenset("NW")

_witness = cache(Witness)
_traits = cache(Traits)


class Derived(NamedTuple):
    """An adverb or a noun in -ost that the flags make of an adjective."""

    entry: Entry
    witness: Witness
    traits: Traits


class Headword(NamedTuple):
    entry: Entry
    flags: str  # those that inflect it
    witness: Witness
    comparatives: list[str]
    derived: list[Derived]


def read_headwords(dictionary: Dictionary) -> Iterator[Headword]:
    # Comparatives have lines of their own, with nothing to link them to the positive.
    graded = {
        word: found
        for word, lines in dictionary.words.items()
        if word.endswith(("ý", "í")) and not word.endswith("jší") and "Y" in "".join(lines)
        if (found := [x for x in comparatives(word, "adjective") if x in dictionary.words])
    }
    linked = {form for forms in graded.values() for form in forms}
    for word, lines in dictionary.words.items():
        for flags in lines:
            if word in linked and not _COMPARATIVE.isdisjoint(flags):
                continue
            for entry, own in entries_of(word, flags):
                endings = dictionary.affixes.endings(word, own + "y" * ("y" in flags))
                witness = _witness(*endings, not _NEGATING.isdisjoint(flags))
                if entry.word_class == "adjective" and word.islower():
                    more = graded.get(word, [])
                    derived = list(_derived(dictionary, word, flags, more))
                    yield Headword(entry, own, witness, more, derived)
                else:
                    yield Headword(entry, own, witness, [], [])


def _derived(
    dictionary: Dictionary, adjective: str, flags: str, its_comparatives: list[str]
) -> Iterator[Derived]:
    affixes = dictionary.affixes
    negated = not _NEGATING.isdisjoint(flags)
    comparable = [(word, "R") for word in its_comparatives]
    comparable.append((adjective, "y" * ("y" in flags)))
    degrees = [form for word, flag in comparable for form, _ in affixes.forms(word, flag)]
    for flag in "ROKC":
        form, _ = next(affixes.forms(adjective, flag * (flag in flags)), ("", ""))
        derivation: Derivation
        if form.endswith("ost"):
            entry, derivation = Entry(form, "noun", SOURCE, "f"), "abstract-noun"
            witness = _witness(*affixes.endings(form, "K"), negated)
        elif form and flag in "RO":
            entry, derivation = Entry(form, "adverb", SOURCE), "adverb"
            witness = Witness.of(form, degrees, negated=negated)
        else:
            continue
        # The flags are set wholesale, but only an adjective of quality has these in earnest.
        earnest = degrees or form.endswith(("sky", "cky"))
        traits = _traits((SOURCE,), "attested" if earnest else "doubtful", derivation)
        yield Derived(entry, witness, traits)
