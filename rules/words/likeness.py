"""What, beside their readings and spelling, makes a decider judge two forms differently."""

from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import repeat
from typing import NamedTuple

from lexicon.edition.counts import OTHER_LENGTH
from lexicon.edition.lexeme_file import Profile


class Likeness(NamedTuple):
    """It does not speak for the decider's `amended_forms`: each of those is like no other."""

    lengths: Set[int]  # at which a list decides, or is evidence
    listed: Set[str]
    marks: Mapping[str, tuple[Profile, ...]]  # the readings that lists add or move, at any length

    def keys(self, forms: Sequence[str]) -> Iterator[tuple[int, bool]]:
        """Forms with one key, the same readings and `marks` have one outcome, unless misspelt."""
        own = {length: length for length in self.lengths}
        lengths = map(own.get, map(len, forms), repeat(OTHER_LENGTH))
        return zip(lengths, map(self.listed.__contains__, forms), strict=True)
