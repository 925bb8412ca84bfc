"""Tags that a ruleset cannot tell apart, such as the oblique cases. It judges each group once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from lexicon.lexemes import Tag
from rules.words.conditions import Fact
from rules.words.ranks import form_marks


class TagGroups:
    def __init__(self, choices: Iterable[frozenset[Fact]]) -> None:
        """`choices` are the sets of facts of which a rule, or a kind of evidence, wants one."""
        self._met: dict[Fact, int] = defaultdict(int)  # a bit for each set that has the fact
        for number, facts in enumerate(choices):
            for fact in facts:
                self._met[fact] |= 1 << number

    def group_of(self, tag: Tag) -> Hashable:
        met = 0
        for fact in zip(tag.features._fields, tag.features, strict=True):
            met |= self._met.get(fact, 0)
        return met, form_marks(tag.features), tag.strength, tag.labels
