"""An entry with the forms that its endings and brackets give."""

from collections.abc import Iterator, Sequence

from lexicon.entries import Entry, GivenForm
from lexicon.features import Features
from scrapers.ssjc.brackets import Brackets, read_brackets
from scrapers.ssjc.heads import Head
from scrapers.ssjc.hints import read_hints
from scrapers.ssjc.outline import Sense
from scrapers.ssjc.spelling import oblique_stem, on_stem, short_forms
from scrapers.ssjc.tokens import KNOWN_LABELS

_LONG_ADJECTIVES = ("ý", "í", "ův", "in")
_WITH_FORMS = ("noun", "adjective", "pronoun", "numeral", "verb", "adverb")
_HARMLESS = frozenset(("expressive", "colloquial", "bookish", "slang"))


def with_forms(entry: Entry, head: Head, brackets: Brackets, senses: Sequence[Sense] = ()) -> Entry:
    endings = head.grammar.endings
    is_short = entry.word_class == "adjective" and not entry.headword.endswith(_LONG_ADJECTIVES)
    if is_short and endings:
        return entry._replace(forms=short_forms(entry.headword, endings[0].spelling))
    hints: list[GivenForm] = []
    if entry.word_class == "noun":
        genitive = Features("noun", entry.gender, "pl" if entry.plural_only else "sg", case=2)
        hints += (ending._replace(features=genitive) for ending in endings)
    if entry.word_class in _WITH_FORMS:
        hints += _hints(entry, brackets)
        hints += _of_senses(entry, senses)
    if entry.word_class == "noun" and endings:
        stem = oblique_stem(entry.headword, endings[0].spelling)
        hints = [hint._replace(spelling=on_stem(hint.spelling, stem)) for hint in hints]
    return entry._replace(hints=tuple(dict.fromkeys(hints)))


def _hints(entry: Entry, brackets: Brackets) -> Iterator[GivenForm]:
    return read_hints(brackets.hints, entry.word_class, entry.gender, entry.plural_only)


def _of_senses(entry: Entry, senses: Sequence[Sense]) -> Iterator[GivenForm]:
    """A form of one sense stands beside the others'. Its label could ban theirs, so it is left."""
    for sense in senses:
        if sense.labels & KNOWN_LABELS <= _HARMLESS:
            hints = _hints(entry, read_brackets(sense.brackets, entry.headword))
            yield from (hint._replace(alternative=True) for hint in hints if not hint.labels)
