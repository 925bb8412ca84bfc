"""Whether an entry and a lexeme with one headword are the same word. Sources differ on classes."""

from collections.abc import Iterable, Sequence

from lexicon.entries import Entry
from lexicon.lexemes import Lexeme
from scrapers.pages import Listing

UNINFLECTED = frozenset(
    ("adverb", "preposition", "conjunction", "particle", "interjection", "abbreviation", "symbol")
)
_MASCULINE = ("ma", "mi")


def is_same(listing: Listing, lexeme: Lexeme) -> bool:
    entry = listing.entry
    if entry.word_class != lexeme.word_class or is_phrase_part(entry):
        return False
    if listing.animacy_guessed:
        return lexeme.gender in _MASCULINE
    return entry.word_class != "noun" or entry.gender in ("", lexeme.gender)


def may_be_same(entry: Entry, lexeme: Lexeme) -> bool:
    """False only where no grammar would confuse the two."""
    classes = {entry.word_class, lexeme.word_class}
    if is_phrase_part(entry):
        return False
    if len(classes) == 1 or "unclassified" in classes:
        return True
    if "verb" in classes or "affix" in classes:
        return False
    return not ("noun" in classes and classes & UNINFLECTED)


def is_phrase_part(entry: Entry) -> bool:
    return "phrase-only" in entry.labels


def is_missing(word: str, lexemes: Iterable[Lexeme], listings: Sequence[Listing]) -> bool:
    """Whether the listings lack the word altogether, or in a class that it is known to have."""
    entries = [listing.entry for listing in listings if not is_phrase_part(listing.entry)]
    return not entries or any(
        not any(may_be_same(entry, lexeme) for entry in entries)
        for lexeme in lexemes
        if lexeme.lemma == word
    )
