"""What, beside their readings and spelling, makes a decider judge two forms differently."""

from collections.abc import Iterator, Sequence, Set
from itertools import repeat
from typing import NamedTuple

from lexicon.edition.counts import OTHER_LENGTH


class Likeness(NamedTuple):
    """It does not speak for the decider's `amended_forms`: each of those is like no other."""

    lengths: Set[int]  # at which a list decides, or is evidence
    listed: Set[str]

    def keys(self, forms: Sequence[str]) -> Iterator[tuple[int, bool]]:
        """Forms with one key and the same readings have one outcome, unless misspelt."""
        own = {length: length for length in self.lengths}
        lengths = map(own.get, map(len, forms), repeat(OTHER_LENGTH))
        return zip(lengths, map(self.listed.__contains__, forms), strict=True)
