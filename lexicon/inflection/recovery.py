"""Recovering headwords from bare words, where several of them fit one paradigm."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Set
from itertools import chain
from statistics import fmean

from lexicon.entries import Entry, GivenForm
from lexicon.features import WordClass
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.guess import Guess, guess_headwords
from lexicon.inflection.inflector import inflect
from lexicon.inflection.models import grammar, spell
from lexicon.inflection.sounds import sound_pattern
from lexicon.lexemes import Lexeme, Traits
from lexicon.sources import INFERRED

FEWEST_WORDS = 2
_GUESSES = 8  # for each word
_POSSESSIVE = ("ův", "in")
# The ending of a word, and the class and ending of the only headword that it could well have.
# An adjective in -á would bring its -ý and -é, which are as long.
_TELLING = (
    (sound_pattern("á$"), "verb", "at"),
    (sound_pattern("áš$"), "verb", "at"),
    (sound_pattern("uj$"), "verb", "ovat"),
    (sound_pattern("[kphscž]l$"), "verb", "nout"),
    (sound_pattern("ův$"), "adjective", "ův"),
    (sound_pattern("in$"), "adjective", "in"),
)


def recover_headwords(
    words: Set[str], agrees: Callable[[Lexeme], bool], guesses: bytes, analogies: Analogies
) -> list[Lexeme]:
    """The headwords that explain the most of these words, each word once.

    `agrees` says whether the words' source has all that it would have of such a lexeme.
    """
    ordered = sorted(words)
    candidates: list[tuple[Lexeme, set[str]]] = []  # each with the words that it would explain
    for entry in chain(_guessed(ordered, guesses), _nouns(ordered, words)):
        lexeme = inflect(entry, analogies, sparing=True)
        stem, pattern = lexeme.paradigm
        own = {prefix + stem + ending for prefix, ending, _ in pattern.slots} & words
        lexeme = lexeme._replace(traits=_traits(lexeme))
        if _suffice(own, lexeme.lemma, lexeme.word_class) and agrees(lexeme):
            candidates.append((lexeme, own))
    # The sort is stable, so the likelier of two equal candidates comes first.
    candidates.sort(key=lambda candidate: -len(candidate[1]))
    recovered, explained = [], set[str]()
    for lexeme, own in candidates:
        if _suffice(own - explained, lexeme.lemma, lexeme.word_class):
            recovered.append(lexeme)
            explained |= own
    return recovered


def _suffice(words: Collection[str], headword: str, word_class: WordClass) -> bool:
    """It takes several words, or one whose ending tells its paradigm."""
    if len(words) >= FEWEST_WORDS:
        return True
    return any(
        word_class == told and ending.search(word) and headword.endswith(headword_ending)
        for word in words
        for ending, told, headword_ending in _TELLING
    )


def _traits(lexeme: Lexeme) -> Traits:
    """A possessive is marked as one, since some games admit it only if a dictionary does."""
    is_possessive = lexeme.word_class == "adjective" and lexeme.lemma.endswith(_POSSESSIVE)
    return Traits((INFERRED,), "doubtful", "possessive" if is_possessive else "")


def _guessed(words: list[str], table: bytes) -> Iterator[Entry]:
    """Those that enough words point to, the likeliest first."""
    places: dict[Guess, dict[str, int]] = defaultdict(dict)
    for word in words:
        guessed = guess_headwords(word, table, _GUESSES)
        if word.endswith(_POSSESSIVE):
            guessed.insert(0, Guess(word, "adjective", ""))
        for place, guess in enumerate(guessed):
            places[guess].setdefault(word, place)
    for guess in sorted(places, key=lambda guess: fmean(places[guess].values())):
        headword, word_class, gender = guess
        if _suffice(places[guess], headword, word_class):
            yield Entry(headword, word_class, INFERRED, gender)


def _nouns(ordered: list[str], words: Set[str]) -> Iterator[Entry]:
    """Each word with each other word that some model would make its plural."""
    tables = grammar("noun")
    for word in ordered:
        entries: dict[Entry, None] = {}
        for model in tables.candidates(word, ""):
            for cell, forms in () if model.plural_only else spell(model, word):
                if plural := next((f for f in cell.features if f[2:4] == ("pl", 1)), None):
                    for form in (each for each in forms if each in words and each != word):
                        given = (GivenForm(form, plural),)
                        entries[Entry(word, "noun", INFERRED, model.gender, forms=given)] = None
        yield from sorted(entries, key=lambda entry: entry.gender != tables.usual_gender(word))
