"""Recovering headwords from bare words, by the paradigms that they fit."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Set
from itertools import chain
from statistics import fmean

from lexicon.entries import Entry, GivenForm
from lexicon.features import WordClass
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.guess import Guess, guess_headwords
from lexicon.inflection.inflector import inflect
from lexicon.inflection.models import grammar, spell
from lexicon.inflection.sounds import sound_pattern
from lexicon.lexemes import Lexeme, Tag, Traits
from lexicon.sources import INFERRED

FEWEST_WORDS = 2
_GUESSES = 8  # for each word
_LONE_GUESSES = 2  # a lone word must be a noun by one of the first so many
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
# Other soft endings are mostly those of imperatives: zaplať, rozvaž, vytvoř.
_LIKE_A_NOUN = sound_pattern("([bdfghklmnprstvxz]|[aáé]ř|[aáií]č|oš)$")
_LIKE_A_VERB = sound_pattern("^ne|(ct|íst|ám|[iáě]l)$")
_MAYBE_PERSON = sound_pattern("([řčš]|[áií]k)$")
_SHORTENED = sound_pattern("C+át$")  # a prefix changes such a verb: hnát, odehnat

_VerbsWith = Callable[[list[str]], Iterable[Lexeme]]


def recover_headwords(
    words: Set[str],
    agrees: Callable[[Lexeme], bool],
    verbs_with: _VerbsWith,
    guesses: bytes,
    analogies: Analogies,
) -> list[Lexeme]:
    """The headwords that explain the most of these words, each word once.

    `agrees` says whether the words' source has what it would have of such a lexeme.
    `verbs_with` gives the known verbs that have any of some forms.
    """
    ordered = sorted(words)
    prefixed = _prefixed_verbs(ordered, verbs_with)

    def inflected(entries: Iterable[Entry]) -> Iterator[tuple[Lexeme, set[str]]]:
        """Each with the words that it would explain."""
        for entry in entries:
            lexeme = inflect(entry, analogies, sparing=True)
            stem, pattern = lexeme.paradigm
            own = {prefix + stem + ending for prefix, ending, _ in pattern.slots} & words
            yield lexeme._replace(traits=_traits(lexeme)), own

    def suffice(own: Set[str], lexeme: Lexeme) -> bool:
        if lexeme.word_class == "verb" and lexeme.lemma in prefixed:
            return bool(own)
        return _suffice(own, lexeme.lemma, lexeme.word_class)

    entries = chain(prefixed.values(), _guessed(ordered, guesses), _nouns(ordered, words))
    candidates = [(x, own) for x, own in inflected(entries) if suffice(own, x) and agrees(x)]
    # The sort is stable, so the likelier of two equal candidates comes first.
    candidates.sort(key=lambda candidate: -len(candidate[1]))
    recovered, explained = [], set[str]()
    for lexeme, own in candidates:
        if suffice(own - explained, lexeme):
            recovered.append(lexeme)
            explained |= own
    # A word that has a fellow after all, as zakop has zakopu, is rather of a verb.
    lone = inflected(_lone_nouns(sorted(words - explained), guesses))
    return recovered + [x for x, own in lone if len(own) == 1 and x.gender != "f" and agrees(x)]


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


def _lone_nouns(words: list[str], table: bytes) -> Iterator[Entry]:
    """Words that end as a masculine noun does, and are guessed to be one."""
    for word in words:
        has_prefix = any(size > 1 for size in grammar("verb").prefix_sizes(word))
        if _LIKE_A_NOUN.search(word) and not _LIKE_A_VERB.search(word) and not has_prefix:
            guessed = guess_headwords(word, table, _LONE_GUESSES)
            if any(guess[:2] == (word, "noun") for guess in guessed):
                yield Entry(word, "noun", INFERRED, "" if _MAYBE_PERSON.search(word) else "mi")


def _prefixed_verbs(words: list[str], verbs_with: _VerbsWith) -> dict[str, Entry]:
    """By headword, those of better known verbs first: zabav is of zabavit, as bav is of bavit."""
    prefixes: dict[str, list[str]] = defaultdict(list)  # by what follows them
    for word in words:
        for size in grammar("verb").prefix_sizes(word):
            prefixes[word[size:]].append(word[:size])
    entries: dict[str, Entry] = {}
    for verb in sorted(verbs_with([*prefixes]), key=lambda verb: -len(verb.traits.sources)):
        if _SHORTENED.match(verb.lemma):
            continue
        forms = [(form, tag.features) for form, tag in verb.paradigm.forms() if _takes_prefix(tag)]
        for prefix in sorted({each for form, _ in forms for each in prefixes.get(form, ())}):
            given = tuple(GivenForm(prefix + form, features) for form, features in forms)
            entry = Entry(prefix + verb.lemma, "verb", INFERRED, aspect="perfective", forms=given)
            entries.setdefault(entry.headword, entry)
    return entries


def _takes_prefix(tag: Tag) -> bool:
    features = tag.features
    is_plain = not features.negated and not features.clipping and tag.strength != "doubtful"
    return is_plain and features.verb_form in ("infinitive", "present", "imperative", "past")
