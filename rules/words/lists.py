"""Closed lists. A list alone decides the lengths that it covers, counted with CH as two."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, Protocol

from lexicon.lexemes import Listed

ANY_LENGTH = range(1, 1_000)
# PLUS admits all that KLASIK does, so the words of a KLASIK list count under it too.
_NARROWER = {"cas-plus": "cas"}


class ClosedList(NamedTuple):
    id: int
    name: str
    ruleset: str
    shortest: int
    longest: int
    word_count: int
    origin: str  # the file or address that it came from
    imported_at: str
    checksum: str

    @property
    def lengths(self) -> range:
        return range(self.shortest, self.longest + 1)


def covering(lists: Sequence[ClosedList], rulesets: Iterable[str]) -> dict[int, ClosedList]:
    """The list that decides each length: of the last ruleset that has one, the last of `lists`."""
    own = (closed for ruleset in rulesets for closed in lists if closed.ruleset == ruleset)
    return {length: closed for closed in own for length in closed.lengths}


def narrower_than(lineage: Iterable[str]) -> list[str]:
    """The rulesets whose listed words are valid for one that follows these."""
    return [_NARROWER[name] for name in lineage if name in _NARROWER]


class GlossStore(Protocol):
    """Where the meanings of words are kept, those from lists included."""

    def of(self, forms: Iterable[str]) -> dict[str, str]: ...

    def all(self) -> dict[str, str]: ...

    def exist(self) -> bool: ...


class ListWords(Protocol):
    """Where the lists' words are kept."""

    def holds(self, list_id: int, forms: Iterable[str]) -> set[str]: ...

    @property
    def glosses(self) -> GlossStore: ...

    def words(self, list_id: int) -> Iterator[str]: ...


class Testimony(NamedTuple):
    """What a list says of a headword, as a verdict cites it."""

    listed: Listed
    name: str  # of the list
    forms: tuple[str, ...]
    is_other_game: bool


class Coverage(dict[int, ClosedList]):
    """The list for each length that has one."""

    def __init__(self, lists: Mapping[int, ClosedList], words: ListWords) -> None:
        super().__init__(lists)
        self._words = words

    def listed(self, forms: Sequence[str]) -> set[str]:
        return set().union(*(self._words.holds(*asked) for asked in self._by_list(forms)))

    def words(self, lengths: range = ANY_LENGTH) -> Iterator[Iterator[str]]:
        """For each list, in Czech order, its words of those lengths that it covers."""

        def words(closed: ClosedList) -> Iterator[str]:
            own = {n for n in closed.lengths if n in lengths and self.get(n) == closed}
            return (word for word in self._words.words(closed.id) if len(word) in own)

        return map(words, {closed for n, closed in self.items() if n in lengths})

    def all_words(self) -> Iterator[str]:
        return chain.from_iterable(self.words())

    def checksums(self, lengths: range = ANY_LENGTH) -> list[tuple[int, str]]:
        return [(n, closed.checksum) for n, closed in sorted(self.items()) if n in lengths]

    def without(self, lengths: Container[int]) -> "Coverage":
        return Coverage({n: each for n, each in self.items() if n not in lengths}, self._words)

    def _by_list(self, forms: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
        for closed in set(self.values()):
            own = {n for n, other in self.items() if other == closed}
            if asked := [form for form in forms if len(form) in own]:
                yield closed.id, asked
