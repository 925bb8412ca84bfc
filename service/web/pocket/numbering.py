"""Tables for the page, whose rows point to each other by number."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


class Numbering(dict[T, int]):
    """Gives each new key the next number, so its keys are a table for the page."""

    def __missing__(self, key: T) -> int:
        self[key] = len(self)
        return self[key]


def as_steps(lists: Iterable[Sequence[int]]) -> list[list[int]]:
    """Each number as the step from the one before it. Most steps are 1, so they compress well."""
    stepped, last = [], 0
    for numbers in lists:
        stepped.append([n - before for before, n in zip([last, *numbers], numbers, strict=False)])
        last = numbers[-1] if numbers else last
    return stepped
