"""Closed lists. A list alone decides the lengths that it covers, counted with CH as two."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol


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


class ListWords(Protocol):
    """Where the lists' words are kept."""

    def holds(self, list_id: int, forms: Iterable[str]) -> set[str]: ...

    def glosses(self, list_id: int, forms: Iterable[str]) -> dict[str, str]: ...

    def words(self, list_id: int) -> Iterator[str]: ...
