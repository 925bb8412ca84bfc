"""Changes to whole paradigms. Each is worked out once for a pattern, not once for a word."""

from collections.abc import Callable
from functools import cache
from typing import Any

from lexicon.entries import Entry
from lexicon.features import STRENGTHS, Features
from lexicon.inflection.supplements import follower
from lexicon.lexemes import Lexeme, Paradigm, Pattern, Slot, Tag, Traits, shared

Retagging = Callable[[Tag], Tag | None]


def bare(entry: Entry) -> Lexeme:
    """The headword with no other form."""
    features = Features(entry.word_class)
    if entry.word_class == "noun":
        features = Features("noun", entry.gender, "pl" if entry.plural_only else "sg", case=1)
    paradigm = Paradigm(entry.headword, _one_form(features))
    traits = Traits((entry.source,), labels=entry.labels)
    return Lexeme(entry.headword, entry.word_class, entry.gender, paradigm, traits)


@cache
def _one_form(features: Features) -> Pattern:
    return Pattern([Slot("", "", (Tag(features, "attested"),))])


def with_traits(lexeme: Lexeme, **changes: Any) -> Lexeme:
    lemma, word_class, gender, paradigm, traits, base = lexeme
    return Lexeme(lemma, word_class, gender, paradigm, _changed(traits, **changes), base)


def with_label(lexeme: Lexeme, label: str) -> Lexeme:
    return with_traits(lexeme, labels=lexeme.traits.labels | {label})


@cache
def _changed(traits: Traits, **changes: Any) -> Traits:
    return traits._replace(**changes)


def retag(lexeme: Lexeme, change: Retagging) -> Lexeme:
    """Change each tag, and drop those for which `change` gives None."""
    stem, pattern = lexeme.paradigm
    return lexeme._replace(paradigm=Paradigm(stem, _retagged(pattern, change)))


@cache
def _retagged(pattern: Pattern, change: Retagging) -> Pattern:
    slots = (
        slot._replace(tags=tuple(dict.fromkeys(filter(None, map(change, slot.tags)))))
        for slot in pattern.slots
    )
    return shared(Pattern(slot for slot in slots if slot.tags))


def with_negation(lexeme: Lexeme) -> Lexeme:
    """The lexeme with ne- before each of its forms, unless it has negated ones already."""
    stem, pattern = lexeme.paradigm
    return lexeme._replace(paradigm=Paradigm(stem, _negated(pattern)))


@cache
def _negated(pattern: Pattern) -> Pattern:
    if any(tag.features.negated for slot in pattern.slots for tag in slot.tags):
        return pattern
    negated = (
        Slot(f"{prefix}ne", ending, tuple(follower(tag, negated=True) for tag in tags))
        for prefix, ending, tags in pattern.slots
        if prefix in ("", "nej")
    )
    return shared(Pattern((*pattern.slots, *negated)))


def union(one: Paradigm, other: Paradigm) -> Paradigm:
    """The forms of both. Where both have a reading, the stronger stands."""
    if one == other:
        return one
    stem = min(one.stem, other.stem, key=len)
    while not (one.stem.startswith(stem) and other.stem.startswith(stem)):
        stem = stem[:-1]
    rests = one.stem[len(stem) :], other.stem[len(stem) :]
    return Paradigm(stem, _united((one.pattern, other.pattern), rests))


@cache
def _united(patterns: tuple[Pattern, ...], rests: tuple[str, ...]) -> Pattern:
    cells: dict[str, tuple[str, str, dict[Features, Tag]]] = {}
    for pattern, rest in zip(patterns, rests, strict=True):
        for prefix, ending, tags in pattern.slots:
            spelling = f"{prefix} {rest}{ending}"
            best = cells.setdefault(spelling, (prefix, rest + ending, {}))[2]
            for tag in tags:
                best[tag.features] = min(best.get(tag.features, tag), tag, key=_weakness)
    slots = (Slot(prefix, ending, tuple(best.values())) for prefix, ending, best in cells.values())
    return shared(Pattern(slots))


def _weakness(tag: Tag) -> int:
    return STRENGTHS.index(tag.strength)


def spellings(lexeme: Lexeme) -> list[str]:
    stem, pattern = lexeme.paradigm
    return [prefix + stem + ending for prefix, ending, _ in pattern.slots]


def sound_spellings(word: Lexeme) -> list[str]:
    stem, pattern = word.paradigm
    if word.traits.strength == "doubtful":
        return []
    return [prefix + stem + ending for prefix, ending in _sound_slots(pattern)]


@cache
def _sound_slots(pattern: Pattern) -> list[tuple[str, str]]:
    return [slot[:2] for slot in pattern.slots if any(x.strength != "doubtful" for x in slot.tags)]


def affirmative_positive(tag: Tag) -> Tag | None:
    return None if tag.features.negated or tag.features.degree > 1 else tag
