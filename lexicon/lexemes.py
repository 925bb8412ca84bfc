"""A lexeme is a headword with all its forms: a stem, and a pattern shared with like words.

Patterns are why the build is quick. Python handles each lexeme once, and SQLite spells out
the millions of forms.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from lexicon.features import Derivation, Features, Gender, Strength, WordClass, weaker

Listed = Literal["", "held", "lacked"]


class Tag(NamedTuple):
    """One thing that a form can be."""

    features: Features
    strength: Strength = "derived"
    labels: frozenset[str] = frozenset()  # on this form alone


class Slot(NamedTuple):
    """One form of a pattern: prefix + stem + ending."""

    prefix: str
    ending: str
    tags: tuple[Tag, ...]


class Pattern:
    """The slots of a paradigm, in the order of a grammar. Hashed once, so it is a cheap key."""

    __slots__ = ("_hash", "slots")

    def __init__(self, slots: Iterable[Slot]) -> None:
        self.slots = tuple(slots)
        self._hash = hash(self.slots)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Pattern) and self.slots == other.slots)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.slots,)  # another process hashes strings differently


class Paradigm(NamedTuple):
    stem: str
    pattern: Pattern

    @classmethod
    def of(cls, forms: Iterable[tuple[str, Tag]]) -> "Paradigm":
        """Factor spelled-out forms into a stem and a pattern. Put the headword first."""
        tags: dict[str, dict[Tag, None]] = {}
        for form, tag in forms:
            tags.setdefault(form, {})[tag] = None
        stem = next(iter(tags), "")
        for form in tags:
            while stem not in form:
                stem = stem[:-1]
        slots = []
        for form, its_tags in tags.items():
            start = form.index(stem)
            slots.append(Slot(form[:start], form[start + len(stem) :], tuple(its_tags)))
        return cls(stem, shared(Pattern(slots)))

    def forms(self) -> Iterator[tuple[str, Tag]]:
        for prefix, ending, tags in self.pattern.slots:
            for tag in tags:
                yield prefix + self.stem + ending, tag


@lru_cache(maxsize=20_000)
def shared(pattern: Pattern) -> Pattern:
    """The one copy of equal patterns, which then compare by identity."""
    return pattern


def _unpickled(slots: tuple[Slot, ...]) -> Pattern:
    return shared(Pattern(slots))


class Traits(NamedTuple):
    """What holds for every form of a lexeme, and matters to a ruleset."""

    sources: tuple[str, ...]  # one dictionary, or the open data that witness the word
    strength: Strength = "attested"  # of the headword; no form is stronger
    derivation: Derivation = ""  # empty for a word in its own right
    labels: frozenset[str] = frozenset()
    replaced_by: frozenset[str] = frozenset()  # dictionaries with their own lexeme for this one
    absent_from: frozenset[str] = frozenset()  # dictionaries known to lack it and its base
    unlisted_in: frozenset[str] = frozenset()  # dictionaries known to lack it in its own right


class Lexeme(NamedTuple):
    lemma: str  # with its capitals; a verb has the modern infinitive
    word_class: WordClass
    gender: Gender
    paradigm: Paradigm
    traits: Traits
    base: str = ""  # the headword that it is derived from, if `traits.derivation` is set

    @property
    def family(self) -> str:
        """The headword that a dictionary would file it under."""
        return self.base or self.lemma

    @property
    def is_only_named(self) -> bool:
        """A little-known name, or a word of no known class. It has no paradigm to rule on."""
        is_one_form = len(self.paradigm.pattern.slots) == 1
        is_weak_name = self.traits.strength == "doubtful" and not self.lemma.islower()
        return (is_weak_name or self.word_class == "unclassified") and is_one_form

    def readings(self) -> Iterator["Reading"]:
        for form, tag in self.paradigm.forms():
            yield Reading(form.lower(), self.lemma, self.base, Analysis(self.traits, tag))


class Analysis(NamedTuple):
    """A reading without its spelling: all that a rule looks at. Many readings share one."""

    traits: Traits
    tag: Tag
    listed: Listed = ""  # what a closed list says of the headword; it is never stored

    @property
    def features(self) -> Features:
        return self.tag.features

    @property
    def strength(self) -> Strength:
        return weaker(self.traits.strength, self.tag.strength)

    @property
    def labels(self) -> frozenset[str]:
        return self.traits.labels | self.tag.labels


class Reading(NamedTuple):
    """One way to read a form: hradem as the instrumental singular of hrad."""

    form: str  # in lower case
    lemma: str
    base: str
    analysis: Analysis
